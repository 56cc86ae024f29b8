package dev.badak.compiler.ir;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks what every pass has to keep true. With assertions on, it runs after each one. */
public final class GraphVerifier {
    private GraphVerifier() {}

    public static void verify(Graph graph, String afterPass) {
        BitSet defined = new BitSet();
        for (Block block : graph.blocks) {
            for (Node phi : block.phis) {
                defined.set(phi.id);
            }
            for (Node node : block.nodesAndEnd()) {
                String fault = faultIn(node, block, defined);
                if (fault != null) {
                    throw new IllegalStateException("after " + afterPass + ", " + node.operation + " " + node + " in "
                            + block + " " + fault + "\n" + GraphPrinter.print(graph));
                }
                defined.set(node.id);
            }
        }
    }

    private static @Nullable String faultIn(Node node, Block block, BitSet defined) {
        if (node.block != block || node.isReplaced()) {
            return "does not belong there";
        }
        if (node.effect().canFail() && (node.state == null || node.speculation == null)) {
            return "can fail, but has no state";
        }
        List<Node> uses = new ArrayList<>(Arrays.asList(node.inputs));
        if (node.state != null) {
            node.state.addLeaves(uses);
        }
        for (Node use : uses) {
            Node value = use.resolved();
            if (!value.isConstant() && !(defined.get(value.id) && value.block().dominates(block))) {
                return "uses " + value + ", which does not dominate it";
            }
        }
        if (node.is(Operation.GOTO)) {
            List<Node> phis = block.successors.get(0).phis;
            for (int i = 0; i < phis.size() && phis.size() == node.inputs.length; i++) {
                Class<?> given = node.input(i).javaClass;
                if (given != phis.get(i).javaClass
                        && (given.isPrimitive() || phis.get(i).javaClass.isPrimitive())) {
                    return "passes " + node.input(i) + " to " + phis.get(i);
                }
            }
            return phis.size() == node.inputs.length ? null : "does not match the phis";
        }
        return null;
    }
}
