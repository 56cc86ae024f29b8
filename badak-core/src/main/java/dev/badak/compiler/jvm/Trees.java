package dev.badak.compiler.jvm;

import dev.badak.compiler.ir.Block;
import dev.badak.compiler.ir.FrameState;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Operation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Groups each block's nodes into expression trees, without changing their order. A node inside a tree stays on the
 * operand stack, and only the roots get local variables.
 */
final class Trees {
    private final int[] useCounts;
    private final BitSet inner = new BitSet();
    private final Map<FrameState, List<Node>> leaves = new HashMap<>();

    /** For each block, with its terminator last. */
    private final List<List<Node>> roots = new ArrayList<>();

    Trees(Graph graph) {
        useCounts = new int[graph.nodeCount()];
        for (Block block : graph.blocks) {
            for (Node node : block.nodesAndEnd()) {
                node.resolveInputs();
                for (Node input : node.inputs) {
                    useCounts[input.id]++;
                }
                if (node.state != null) {
                    leavesOf(node.state);
                }
            }
        }
        for (Block block : graph.blocks) {
            List<Node> stack = new ArrayList<>();
            for (Node node : block.nodesAndEnd()) {
                absorbInputs(node, stack);
                stack.add(node);
            }
            roots.add(stack);
        }
    }

    List<Node> leavesOf(FrameState state) {
        List<Node> known = leaves.get(state);
        if (known == null) {
            Set<Node> distinct = new LinkedHashSet<>();
            state.addLeaves(distinct);
            known = new ArrayList<>(distinct);
            for (Node leaf : known) {
                // A handler finds the operand stack empty, so the value needs a variable.
                useCounts[leaf.id] += 2;
            }
            leaves.put(state, known);
        }
        return known;
    }

    List<Node> allLeaves() {
        List<Node> all = new ArrayList<>();
        for (List<Node> some : leaves.values()) {
            all.addAll(some);
        }
        return all;
    }

    private void absorbInputs(Node user, List<Node> earlier) {
        for (int i = user.inputs.length - 1; i >= 0 && !earlier.isEmpty(); i--) {
            Node input = user.inputs[i];
            if (input == earlier.get(earlier.size() - 1)
                    && useCounts[input.id] == 1
                    && !input.is(Operation.PARAMETER)
                    && !input.is(Operation.CAUGHT)
                    && depthOf(input) < 64) {
                inner.set(input.id);
                earlier.remove(earlier.size() - 1);
            }
        }
    }

    private int depthOf(Node node) {
        int deepest = 0;
        for (Node input : node.inputs) {
            deepest = isInner(input) ? Math.max(deepest, depthOf(input)) : deepest;
        }
        return deepest + 1;
    }

    List<Node> rootsOf(Block block) {
        return roots.get(block.index);
    }

    boolean isInner(Node node) {
        return inner.get(node.id);
    }

    boolean isUsed(Node node) {
        return useCounts[node.id] > 0;
    }

    /** Adds the variables that a tree reads, or that one of its guards' handlers would. */
    void addReads(Node node, BitSet reads) {
        for (Node input : node.inputs) {
            if (isInner(input)) {
                addReads(input, reads);
            } else if (!input.isConstant()) {
                reads.set(input.id);
            }
        }
        if (node.state != null) {
            for (Node leaf : leavesOf(node.state)) {
                reads.set(leaf.id);
            }
        }
    }
}
