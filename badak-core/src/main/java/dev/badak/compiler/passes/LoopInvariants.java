package dev.badak.compiler.passes;

import dev.badak.compiler.ir.Block;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Loop;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Operation;
import dev.badak.compiler.ir.Speculation;
import dev.badak.feedback.Seen;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Moves loads, checks and arithmetic that every turn of a loop repeats to before the loop. */
final class LoopInvariants {
    private LoopInvariants() {}

    static boolean run(Graph graph) {
        boolean changed = false;
        for (int i = graph.loops.size() - 1; i >= 0; i--) {
            changed |= hoistFrom(graph.loops.get(i));
        }
        return changed;
    }

    private static boolean hoistFrom(Loop loop) {
        if (loop.isVetoed(Seen.DISTRUSTED)) {
            return false;
        }
        Set<Object> written = loop.writtenMemory();
        boolean changed = false;
        for (Block block : loop.blocks) {
            if (block.loop != loop || !block.dominates(loop.latch())) {
                continue;
            }
            List<Node> kept = new ArrayList<>(block.nodes.size());
            for (Node node : block.nodes) {
                if (isInvariant(node, loop, written)) {
                    hoist(node, loop);
                    changed = true;
                } else {
                    kept.add(node);
                }
            }
            block.nodes = kept;
        }
        return changed;
    }

    private static boolean isInvariant(Node node, Loop loop, @Nullable Set<Object> written) {
        List<?> read = node.memory();
        if (!node.effect().isRepeatable()
                || (!read.isEmpty() && (written == null || !Collections.disjoint(written, read)))) {
            return false;
        }
        for (int i = 0; i < node.inputs.length; i++) {
            if (loop.contains(node.input(i).block)) {
                return false;
            }
        }
        return true;
    }

    private static void hoist(Node node, Loop loop) {
        // Ahead of the tests that protected it, even a plain load may find null or the wrong class.
        boolean mayFail = node.effect().canFail();
        for (int i = 0; i < node.inputs.length; i++) {
            mayFail |= !node.input(i).javaClass.isPrimitive() && !node.is(Operation.SAME);
        }
        if (mayFail) {
            Speculation original = node.speculation;
            loop.speculateOnEntry(node, original == null ? "hoisted" : original.reason());
        }
        loop.preheader().append(node);
    }
}
