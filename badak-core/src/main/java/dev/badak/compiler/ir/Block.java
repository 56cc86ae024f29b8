package dev.badak.compiler.ir;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A basic block. Only a GOTO leads to a block with several predecessors, so no edge is critical. */
public final class Block {
    /** The position in {@link Graph#blocks}, once that is in order. */
    public int index;

    public final List<Block> predecessors = new ArrayList<>(2);
    public final List<Block> successors = new ArrayList<>(2);

    /** A phi has no inputs of its own: the GOTO of each predecessor has them, at the phi's position. */
    public List<Node> phis = new ArrayList<>(0);

    public List<Node> nodes = new ArrayList<>();
    public @Nullable Block dominator;

    /** Set on a loop's header, whose first predecessor enters the loop and whose second is the back edge. */
    public @Nullable Loop headed;

    /** The innermost loop that the block is in. */
    public @Nullable Loop loop;

    private @Nullable Node end;

    public Node end() {
        return Objects.requireNonNull(end);
    }

    public void endWith(Node terminator, Block... targets) {
        end = terminator;
        terminator.block = this;
        for (Block target : targets) {
            successors.add(target);
            target.predecessors.add(this);
        }
    }

    public Node append(Node node) {
        node.block = this;
        nodes.add(node);
        return node;
    }

    public Node addPhi(Node phi) {
        phi.block = this;
        phis.add(phi);
        return phi;
    }

    /** What the phi at a position receives from a predecessor. */
    public Node phiInput(int position, int predecessor) {
        return predecessors.get(predecessor).end().input(position);
    }

    /** Drops the phis at the marked positions, and their inputs. */
    public void removePhis(BitSet positions) {
        if (positions.isEmpty()) {
            return;
        }
        for (Block predecessor : predecessors) {
            predecessor.end().inputs =
                    without(Arrays.asList(predecessor.end().inputs), positions).toArray(Node.NO_INPUTS);
        }
        phis = without(phis, positions);
    }

    private static List<Node> without(List<Node> all, BitSet positions) {
        List<Node> kept = new ArrayList<>(all.size());
        for (int i = 0; i < all.size(); i++) {
            if (!positions.get(i)) {
                kept.add(all.get(i));
            }
        }
        return kept;
    }

    public void disconnectSuccessors() {
        for (Block successor : successors) {
            successor.predecessors.remove(this);
        }
        successors.clear();
    }

    public boolean dominates(Block other) {
        Block ancestor = other;
        while (ancestor != null && ancestor.index > index) {
            ancestor = ancestor.dominator;
        }
        return ancestor == this;
    }

    /** The nodes, and then the terminator. */
    public List<Node> nodesAndEnd() {
        List<Node> all = new ArrayList<>(nodes.size() + 1);
        all.addAll(nodes);
        all.add(end());
        return all;
    }

    @Override
    public String toString() {
        return "B" + index;
    }
}
