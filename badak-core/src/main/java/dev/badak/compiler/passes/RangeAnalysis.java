package dev.badak.compiler.passes;

import dev.badak.compiler.ir.Block;
import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Operation;
import dev.badak.compiler.ir.Range;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the range of each integer, and drops the checks that cannot fail within it. */
final class RangeAnalysis {
    private final Map<Node, Range> ranges = new HashMap<>();
    private final Map<Node, List<Bound>> bounds = new HashMap<>();

    /** Wherever the block dominates, a value lies in this range. */
    private record Bound(Block block, Range range) {}

    private RangeAnalysis() {}

    static boolean run(Graph graph) {
        RangeAnalysis pass = new RangeAnalysis();
        for (Block block : graph.blocks) {
            pass.visit(block);
        }
        return true;
    }

    private void visit(Block block) {
        for (int i = 0; i < block.phis.size(); i++) {
            if (block.phis.get(i).javaClass == int.class) {
                ranges.put(block.phis.get(i), rangeOfPhi(block, i));
            }
        }
        List<Node> kept = new ArrayList<>(block.nodes.size());
        for (Node node : block.nodes) {
            if (node.is(Operation.GUARD)) {
                learn(node.input(0), true, block, block);
            } else if (node.javaClass == int.class) {
                analyse(node, block);
            }
            if (!node.isReplaced()) {
                kept.add(node);
            }
        }
        block.nodes = kept;
        if (block.end().is(Operation.BRANCH)) {
            learn(block.end().input(0), true, block, block.successors.get(0));
            learn(block.end().input(0), false, block, block.successors.get(1));
        }
    }

    private Range rangeOfPhi(Block block, int position) {
        Range range = rangeOf(block.phiInput(position, 0), block.predecessors.get(0));
        if (block.headed == null) {
            for (int p = 1; p < block.predecessors.size(); p++) {
                range = range.union(rangeOf(block.phiInput(position, p), block.predecessors.get(p)));
            }
            return range;
        }
        // A counter that is checked for overflow never passes its start in the other direction.
        Node next = block.phiInput(position, 1);
        int step = next.effect() == Effect.EXACT ? LoopPolls.stepFrom(block.phis.get(position), next) : 0;
        return step == 0 ? Range.ANY : range.including(step > 0 ? Integer.MAX_VALUE : Integer.MIN_VALUE);
    }

    private Range rangeOf(Node node, Block at) {
        if (node.isIntConstant()) {
            return new Range(node.intValue(), node.intValue());
        }
        Range range = ranges.getOrDefault(node, Range.ANY);
        for (Bound bound : bounds.getOrDefault(node, List.of())) {
            long low = Math.max(range.low(), bound.range.low());
            long high = Math.min(range.high(), bound.range.high());
            if (low <= high && bound.block.dominates(at)) {
                range = new Range(low, high);
            }
        }
        return range;
    }

    private void learn(Node condition, boolean truth, Block at, Block from) {
        if (condition.is(Operation.NOT)) {
            learn(condition.input(0), !truth, at, from);
        } else if (condition.is(Operation.INT_LESS)) {
            Node lower = condition.input(truth ? 0 : 1);
            Node upper = condition.input(truth ? 1 : 0);
            int gap = truth ? 1 : 0;
            bound(lower, from, new Range(Integer.MIN_VALUE, rangeOf(upper, at).high() - gap));
            bound(upper, from, new Range(rangeOf(lower, at).low() + gap, Integer.MAX_VALUE));
        }
    }

    private void bound(Node node, Block from, Range range) {
        bounds.putIfAbsent(node, new ArrayList<>(2));
        bounds.get(node).add(new Bound(from, range));
    }

    private void analyse(Node node, Block block) {
        Range a = node.inputs.length > 0 ? rangeOf(node.input(0), block) : Range.ANY;
        Range b = node.inputs.length > 1 ? rangeOf(node.input(1), block) : Range.ANY;
        Range result = Range.of(node, a, b);
        ranges.put(node, result.fitted(node));
        boolean mayBeNegativeZero = (a.low() < 0 && b.contains(0)) || (b.low() < 0 && a.contains(0));
        Operation plain = switch (node.operation) {
            case EXACT_ADD -> Operation.INT_ADD;
            case EXACT_SUBTRACT -> Operation.INT_SUBTRACT;
            case BOUNDED_MULTIPLY -> Operation.INT_MULTIPLY;
            case EXACT_MULTIPLY -> mayBeNegativeZero ? null : Operation.INT_MULTIPLY;
            default -> null;
        };
        if (plain != null && result.fitsInt()) {
            node.become(plain, node.inputs);
        } else if (plain == Operation.INT_MULTIPLY) {
            node.become(Operation.BOUNDED_MULTIPLY, node.inputs);
        } else if ((node.is(Operation.UNSIGNED_TO_INT) && a.low() >= 0)
                || (isIdentityAtZero(node) && b.isConstant() && b.low() == 0)) {
            node.replaceWith(node.input(0));
        }
    }

    private static boolean isIdentityAtZero(Node node) {
        return node.is(Operation.INT_OR) || node.is(Operation.SHIFT_RIGHT) || node.is(Operation.SHIFT_RIGHT_UNSIGNED);
    }
}
