package dev.badak.compiler.passes;

import dev.badak.compiler.ir.Block;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Loop;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Operation;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Speculation;
import dev.badak.compiler.support.Values;
import dev.badak.feedback.Seen;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * Takes the interrupt poll out of counted loops that call nothing, where it would keep HotSpot from unrolling and
 * vectorising. A check on entry bounds the number of turns instead; a loop that fails it keeps its poll next time.
 */
final class LoopPolls {
    private static final int MAX_STEP = 1 << 15;
    private static final Routine IS_SHORT = Routine.pure(Values.class, "isShortLoop");

    private LoopPolls() {}

    static boolean run(Graph graph) {
        boolean changed = false;
        for (Loop loop : graph.loops) {
            if (!loop.isVetoed(Seen.OVERFLOW) && isInnermostWithoutCalls(loop)) {
                for (Block block : loop.blocks) {
                    if (block.end().is(Operation.BRANCH)
                            && block.dominates(loop.latch())
                            && bound(graph, loop, block)) {
                        removePoll(loop);
                        changed = true;
                        break;
                    }
                }
            }
        }
        return changed;
    }

    private static boolean isInnermostWithoutCalls(Loop loop) {
        for (Block block : loop.blocks) {
            if (block.loop != loop) {
                return false;
            }
        }
        return loop.writtenMemory() != null;
    }

    /** Adds the check, if this block's branch leaves the loop when a counter reaches a fixed limit. */
    private static boolean bound(Graph graph, Loop loop, Block block) {
        boolean staysIfTrue = loop.contains(block.successors.get(0));
        Node test = block.end().input(0);
        if (staysIfTrue == loop.contains(block.successors.get(1))) {
            return false;
        }
        if (test.is(Operation.NOT)) {
            test = test.input(0);
            staysIfTrue = !staysIfTrue;
        }
        if (!test.is(Operation.INT_LESS)) {
            return false;
        }
        Node lower = test.input(staysIfTrue ? 0 : 1);
        Node upper = test.input(staysIfTrue ? 1 : 0);
        Node from = loop.contains(lower.block) ? startOf(lower, loop, 1) : lower;
        Node to = loop.contains(upper.block) ? startOf(upper, loop, -1) : upper;
        if (from == null || to == null || (from == lower && to == upper)) {
            return false;
        }
        if (from.isConstant() && to.isConstant()) {
            return Values.isShortLoop(from.intValue(), to.intValue());
        }
        Node isShort = loop.preheader().append(graph.newNode(Operation.INVOKE, IS_SHORT, from, to));
        Node guard = loop.preheader().append(graph.newNode(Operation.GUARD, null, isShort));
        guard.state = loop.entryState.copy();
        guard.speculation = new Speculation(loop.origin, "a long loop", Seen.OVERFLOW);
        return true;
    }

    /** The first value of the counter that a value is, or is next to, if it moves in the given direction. */
    private static @Nullable Node startOf(Node value, Loop loop, int direction) {
        for (int i = 0; i < loop.header.phis.size(); i++) {
            Node phi = loop.header.phis.get(i);
            Node next = loop.header.phiInput(i, 1);
            if ((value == phi || value == next) && Integer.signum(stepFrom(phi, next)) == direction) {
                return loop.header.phiInput(i, 0);
            }
        }
        return null;
    }

    /** The small constant by which {@code next} differs from the phi, or 0. */
    static int stepFrom(Node phi, Node next) {
        boolean adds = next.is(Operation.INT_ADD) || next.is(Operation.EXACT_ADD);
        if ((!adds && !next.is(Operation.INT_SUBTRACT) && !next.is(Operation.EXACT_SUBTRACT))
                || next.input(0) != phi
                || !next.input(1).isIntConstant()) {
            return 0;
        }
        int amount = next.input(1).intValue();
        return amount < -MAX_STEP || amount > MAX_STEP ? 0 : adds ? amount : -amount;
    }

    private static void removePoll(Loop loop) {
        for (Iterator<Node> nodes = loop.latch().nodes.iterator(); nodes.hasNext(); ) {
            if (nodes.next().is(Operation.POLL)) {
                nodes.remove();
            }
        }
    }
}
