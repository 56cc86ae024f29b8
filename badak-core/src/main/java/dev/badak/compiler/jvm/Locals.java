package dev.badak.compiler.jvm;

import dev.badak.compiler.ir.Block;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Operation;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gives each value a local variable. In SSA form one walk in dominance order is enough. A phi and its inputs get the same
 * variable where they can, which saves the moves between them.
 */
final class Locals {
    /** Takes the place of {@code this}, which generated code never needs. */
    static final int LEVEL = 0;

    private static final int NONE = -1;

    private final Graph graph;
    private final Trees trees;
    private final int[] slots;
    private final @Nullable Node[] nodes;
    private final BitSet[] liveIn;

    /** Union-find over phis and their inputs, and the slot that each such web took first. */
    private final int[] webs;

    private final int[] preferred;

    Locals(Graph graph, Trees trees) {
        this.graph = graph;
        this.trees = trees;
        this.slots = new int[graph.nodeCount()];
        this.nodes = new Node[graph.nodeCount()];
        this.liveIn = new BitSet[graph.blocks.size()];
        this.webs = new int[graph.nodeCount()];
        this.preferred = new int[graph.nodeCount()];
        Arrays.fill(slots, NONE);
        Arrays.fill(webs, NONE);
        Arrays.fill(preferred, NONE);
        findWebs();
        findLiveness();
        for (Block block : graph.blocks) {
            assign(block);
        }
    }

    int slotOf(Node node) {
        return slots[node.id];
    }

    private int webOf(int id) {
        int root = id;
        while (webs[root] != NONE) {
            root = webs[root];
        }
        return root;
    }

    private void findWebs() {
        for (Block block : graph.blocks) {
            liveIn[block.index] = new BitSet();
            for (int i = 0; i < block.phis.size(); i++) {
                for (int p = 0; p < block.predecessors.size(); p++) {
                    Node input = block.phiInput(i, p);
                    int web = webOf(block.phis.get(i).id);
                    if (!input.isConstant() && webOf(input.id) != web) {
                        webs[webOf(input.id)] = web;
                    }
                }
            }
        }
    }

    private void findLiveness() {
        boolean changed;
        do {
            changed = false;
            for (int b = graph.blocks.size() - 1; b >= 0; b--) {
                Block block = graph.blocks.get(b);
                BitSet live = liveOut(block);
                List<Node> roots = trees.rootsOf(block);
                for (int i = roots.size() - 1; i >= 0; i--) {
                    live.clear(roots.get(i).id);
                    trees.addReads(roots.get(i), live);
                }
                for (Node phi : block.phis) {
                    live.clear(phi.id);
                }
                changed |= !live.equals(liveIn[b]);
                liveIn[b] = live;
            }
        } while (changed && !graph.loops.isEmpty());
    }

    private BitSet liveOut(Block block) {
        BitSet live = new BitSet();
        for (Block successor : block.successors) {
            live.or(liveIn[successor.index]);
        }
        return live;
    }

    private void assign(Block block) {
        BitSet taken = new BitSet();
        taken.set(LEVEL);
        BitSet incoming = liveIn[block.index];
        for (int id = incoming.nextSetBit(0); id >= 0; id = incoming.nextSetBit(id + 1)) {
            mark(taken, id, true);
        }
        for (Node phi : block.phis) {
            place(phi, taken);
        }
        List<Node> roots = trees.rootsOf(block);
        BitSet[] lastReads = new BitSet[roots.size()];
        BitSet live = liveOut(block);
        for (int i = roots.size() - 1; i >= 0; i--) {
            lastReads[i] = new BitSet();
            trees.addReads(roots.get(i), lastReads[i]);
            lastReads[i].andNot(live);
            live.or(lastReads[i]);
        }
        for (int i = 0; i < roots.size(); i++) {
            for (int id = lastReads[i].nextSetBit(0); id >= 0; id = lastReads[i].nextSetBit(id + 1)) {
                mark(taken, id, false);
            }
            if (trees.isUsed(roots.get(i))) {
                place(roots.get(i), taken);
            }
        }
    }

    private void place(Node node, BitSet taken) {
        int web = webOf(node.id);
        int slot = node.is(Operation.PARAMETER) ? 1 + (Integer) node.detail() : preferred[web];
        if (slot == NONE || !isFree(taken, slot, node)) {
            slot = 0;
            while (!isFree(taken, slot, node)) {
                slot++;
            }
        }
        if (preferred[web] == NONE || node.is(Operation.PHI)) {
            preferred[web] = slot;
        }
        slots[node.id] = slot;
        nodes[node.id] = node;
        mark(taken, node.id, true);
    }

    private static boolean isFree(BitSet taken, int slot, Node node) {
        return !taken.get(slot) && (node.javaClass != double.class || !taken.get(slot + 1));
    }

    private void mark(BitSet taken, int id, boolean value) {
        Node node = Objects.requireNonNull(nodes[id]);
        taken.set(slots[id], slots[id] + (node.javaClass == double.class ? 2 : 1), value);
    }
}
