package dev.badak.compiler.passes;

import dev.badak.compiler.ir.Block;
import dev.badak.compiler.ir.FrameState;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Operation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Removes the nodes and phis whose values nothing needs. */
final class DeadCode {
    private final BitSet live = new BitSet();
    private final ArrayDeque<Node> pending = new ArrayDeque<>();
    private final Set<FrameState> states = new HashSet<>();

    private DeadCode() {}

    /** With {@code keepsLoopStates}, what a check at a loop's entry would need stays, since a later pass may add one. */
    static boolean run(Graph graph, boolean keepsLoopStates) {
        DeadCode pass = new DeadCode();
        for (Block block : graph.blocks) {
            for (Node node : block.nodesAndEnd()) {
                if (!node.effect().isRemovable() && !node.is(Operation.GOTO)) {
                    pass.pending.add(node);
                }
            }
            if (keepsLoopStates && block.headed != null) {
                block.headed.entryState.addLeaves(pass.pending);
            }
        }
        pass.mark();
        for (Block block : graph.blocks) {
            pass.sweep(block);
        }
        return true;
    }

    private void mark() {
        for (Node next; (next = pending.poll()) != null; ) {
            Node node = next.resolved();
            if (live.get(node.id)) {
                continue;
            }
            live.set(node.id);
            Collections.addAll(pending, node.inputs);
            if (node.state != null && states.add(node.state)) {
                node.state.addLeaves(pending);
            }
            if (node.is(Operation.PHI)) {
                int position = node.block().phis.indexOf(node);
                for (int p = 0; p < node.block().predecessors.size(); p++) {
                    pending.add(node.block().phiInput(position, p));
                }
            }
        }
    }

    private void sweep(Block block) {
        BitSet deadPhis = new BitSet();
        for (int i = 0; i < block.phis.size(); i++) {
            deadPhis.set(i, !live.get(block.phis.get(i).id));
        }
        block.removePhis(deadPhis);
        List<Node> kept = new ArrayList<>(block.nodes.size());
        for (Node node : block.nodes) {
            if (live.get(node.id)) {
                kept.add(node);
            }
        }
        block.nodes = kept;
    }
}
