package dev.badak.compiler.passes;

import dev.badak.compiler.ir.Block;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Operation;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Removes the phis that can have only one value, and narrows the class and types of the others. */
final class RedundantPhis {
    private RedundantPhis() {}

    static boolean run(Graph graph) {
        boolean changed = false;
        while (removeSome(graph)) {
            changed = true;
        }
        narrow(graph);
        return changed;
    }

    private static boolean removeSome(Graph graph) {
        boolean removed = false;
        for (Block block : graph.blocks) {
            if (block.phis.isEmpty()) {
                continue;
            }
            BitSet redundant = new BitSet();
            for (int i = 0; i < block.phis.size(); i++) {
                Node only = onlyInput(block, i);
                if (only != null) {
                    block.phis.get(i).replaceWith(only);
                    redundant.set(i);
                }
            }
            block.removePhis(redundant);
            removed |= !redundant.isEmpty();
        }
        return removed;
    }

    private static @Nullable Node onlyInput(Block block, int position) {
        Node only = null;
        for (int p = 0; p < block.predecessors.size(); p++) {
            Node input = block.phiInput(position, p);
            if (input != block.phis.get(position) && input != only) {
                if (only != null) {
                    return null;
                }
                only = input;
            }
        }
        return only;
    }

    /** Starts from nothing and widens, so that a loop's phi is not spoiled by its own back edge. */
    private static void narrow(Graph graph) {
        Map<Node, Class<?>> classes = new HashMap<>();
        for (Block block : graph.blocks) {
            for (Node phi : block.phis) {
                phi.types = phi.javaClass.isPrimitive() ? phi.types : 0;
            }
        }
        for (boolean changed = true; changed; ) {
            changed = false;
            for (Block block : graph.blocks) {
                for (int i = 0; i < block.phis.size(); i++) {
                    changed |= !block.phis.get(i).javaClass.isPrimitive() && widen(block, i, classes);
                }
            }
        }
    }

    private static boolean widen(Block block, int position, Map<Node, Class<?>> classes) {
        Node phi = block.phis.get(position);
        int types = phi.types;
        Class<?> before = classes.get(phi);
        Class<?> common = before;
        for (int p = 0; p < block.predecessors.size(); p++) {
            Node input = block.phiInput(position, p);
            types |= input.types;
            Class<?> given = input.is(Operation.PHI) ? classes.get(input) : input.javaClass;
            if (given != null) {
                common = common == null ? given : Node.commonSuperclass(common, given);
            }
        }
        boolean changed = types != phi.types || common != before;
        phi.types = types;
        if (common != null) {
            classes.put(phi, common);
            phi.javaClass = common;
        }
        return changed;
    }
}
