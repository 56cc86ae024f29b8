package dev.badak.compiler.passes;

import dev.badak.compiler.ir.ArrayKind;
import dev.badak.compiler.ir.Block;
import dev.badak.compiler.ir.FrameState;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Operation;
import dev.badak.compiler.ir.Range;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Drops the overflow checks of results that are only ever cut to 32 bits, as in {@code (a + b) | 0}. */
final class Truncation {
    /** Leaves room for the sums that a product may go into, below the 2⁵³ where doubles stop being exact. */
    private static final long MAX_PRODUCT = 1L << 40;

    private Truncation() {}

    static boolean run(Graph graph) {
        BitSet observed = new BitSet();
        Set<FrameState> states = new HashSet<>();
        List<Node> leaves = new ArrayList<>();
        for (Block block : graph.blocks) {
            for (Node node : block.nodesAndEnd()) {
                if (node.state != null && states.add(node.state)) {
                    node.state.addLeaves(leaves);
                }
            }
            Collections.addAll(leaves, block.end().inputs);
        }
        for (Node leaf : leaves) {
            observed.set(leaf.resolved().id);
        }
        // A product was made to wrap on the strength of its factors' sizes, which a term that overflowed would exceed.
        BitSet factors = new BitSet();
        // Backwards, so that every use of a node has been seen before the node.
        for (int b = graph.blocks.size() - 1; b >= 0; b--) {
            List<Node> nodes = graph.blocks.get(b).nodes;
            for (int i = nodes.size() - 1; i >= 0; i--) {
                Node node = nodes.get(i);
                if (!observed.get(node.id)) {
                    wrap(node, graph);
                }
                boolean isFactor =
                        factors.get(node.id) && (node.is(Operation.INT_ADD) || node.is(Operation.INT_SUBTRACT));
                for (int k = 0; k < node.inputs.length; k++) {
                    if (isFactor || !truncates(node, k)) {
                        observed.set(node.input(k).id);
                    }
                    if (isFactor || node.is(Operation.INT_MULTIPLY)) {
                        factors.set(node.input(k).id);
                    }
                }
            }
        }
        return true;
    }

    private static void wrap(Node node, Graph graph) {
        switch (node.operation) {
            case EXACT_ADD -> node.become(Operation.INT_ADD, node.inputs);
            case EXACT_SUBTRACT -> node.become(Operation.INT_SUBTRACT, node.inputs);
            case UNSIGNED_TO_INT -> node.become(Operation.INT_OR, node.inputs[0], graph.constant(0));
            case EXACT_MULTIPLY -> {
                Range product = Range.of(node, Range.ofExpression(node.input(0)), Range.ofExpression(node.input(1)));
                node.become(
                        product.magnitude() < MAX_PRODUCT ? Operation.INT_MULTIPLY : Operation.BOUNDED_MULTIPLY,
                        node.inputs);
            }
            default -> {}
        }
    }

    private static boolean truncates(Node user, int position) {
        return switch (user.operation) {
            case INT_ADD, INT_SUBTRACT, INT_AND, INT_OR, INT_XOR, SHIFT_LEFT, SHIFT_RIGHT, SHIFT_RIGHT_UNSIGNED -> true;
            case STORE_ELEMENT -> position == 2 && user.detail != ArrayKind.INT_ELEMENTS;
            default -> false;
        };
    }
}
