package dev.badak.compiler.ir;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** Shows a circuit, for {@code --dump ir} and for tests. */
public final class GraphPrinter {
    private GraphPrinter() {}

    public static String print(Graph graph) {
        StringBuilder text = new StringBuilder();
        for (Block block : graph.blocks) {
            text.append(block).append(block.phis.isEmpty() ? "" : list(block.phis));
            text.append(block.headed != null ? ": loop\n" : ":\n");
            for (Node node : block.nodesAndEnd()) {
                text.append("  ").append(describe(node));
                if (node == block.end() && !block.successors.isEmpty()) {
                    text.append(" -> ").append(block.successors.toString().replaceAll("[\\[\\]]", ""));
                }
                text.append('\n');
            }
        }
        return text.toString();
    }

    private static String describe(Node node) {
        StringBuilder text = new StringBuilder(node.javaClass == void.class ? "" : node + " = ");
        text.append(node.operation.name().toLowerCase(Locale.ROOT));
        Object detail = node.detail;
        if (detail != null) {
            text.append(' ');
            text.append(
                    detail instanceof Class<?> type
                            ? type.getSimpleName()
                            : detail instanceof int[] keys ? Arrays.toString(keys) : detail);
        }
        if (node.inputs.length > 0) {
            text.append(' ').append(list(Arrays.asList(node.inputs)));
        }
        if (node.speculation != null) {
            Origin origin = node.speculation.origin();
            text.append("  ; ").append(node.speculation.reason()).append(" at ").append(origin);
        }
        return text.toString();
    }

    private static String list(List<Node> nodes) {
        StringJoiner text = new StringJoiner(", ", "(", ")");
        for (Node node : nodes) {
            text.add(node.resolved().toString());
        }
        return text.toString();
    }
}
