package dev.badak.compiler.jvm;

import dev.badak.compiler.ir.Block;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Operation;
import dev.badak.runtime.Entry;
import java.util.ArrayList;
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

    /** For code that serves every realm. It lies beyond the parameters. */
    static final int AGENT = 3 + Entry.MAX_ARITY;

    private static final int NONE = -1;

    private final Graph graph;
    private final Trees trees;
    private final int[] slots;
    private final @Nullable Node[] nodes;
    private final BitSet[] liveIn;

    /** Union-find over phis and their inputs, and the slot that each such web took first. */
    private final int[] webs;

    private final int[] preferred;

    /** With shared exits, the webs that some exit needs. Their variables keep one type, and hold nothing else. */
    private final BitSet sharedWebs = new BitSet();

    private final List<Variable> shared = new ArrayList<>();
    private final BitSet privateSlots = new BitSet();
    private final BitSet sharedSlots = new BitSet();
    private int firstAfterParameters = 1;

    record Variable(Class<?> type, int slot) {}

    Locals(Graph graph, Trees trees, boolean sharesExits) {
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
        for (Node leaf : sharesExits ? trees.allLeaves() : List.<Node>of()) {
            sharedWebs.set(webOf(leaf.id));
        }
        for (Block block : graph.blocks) {
            assign(block);
        }
    }

    int slotOf(Node node) {
        return slots[node.id];
    }

    static Class<?> kindOf(Node node) {
        return node.javaClass.isPrimitive() ? node.javaClass : Object.class;
    }

    int firstAfterParameters() {
        return firstAfterParameters;
    }

    /** Empty unless exits are shared. */
    List<Variable> sharedVariables() {
        return shared;
    }

    int sharedPositionOf(Node node) {
        return sharedPosition(slotOf(node), node);
    }

    private int sharedPosition(int slot, Node node) {
        for (int i = 0; i < shared.size(); i++) {
            if (shared.get(i).slot == slot && shared.get(i).type == kindOf(node)) {
                return i;
            }
        }
        return NONE;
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
        taken.set(AGENT);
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
            if (roots.get(i).is(Operation.PARAMETER)) {
                firstAfterParameters++;
                if (!trees.isUsed(roots.get(i)) && !sharedWebs.isEmpty()) {
                    // It has a reference in it on entry, and so cannot be given a first value of another type.
                    privateSlots.set(firstAfterParameters - 1);
                }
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
        int end = slot + (node.javaClass == double.class ? 2 : 1);
        if (sharedWebs.get(web) && !sharedSlots.get(slot)) {
            shared.add(new Variable(kindOf(node), slot));
        }
        (sharedWebs.get(web) ? sharedSlots : privateSlots).set(slot, end);
        slots[node.id] = slot;
        nodes[node.id] = node;
        mark(taken, node.id, true);
    }

    private boolean isFree(BitSet taken, int slot, Node node) {
        if (isSet(taken, slot, node)) {
            return false;
        }
        if (!isSet(sharedSlots, slot, node)) {
            return !sharedWebs.get(webOf(node.id)) || !isSet(privateSlots, slot, node);
        }
        return sharedWebs.get(webOf(node.id)) && sharedPosition(slot, node) != NONE;
    }

    private static boolean isSet(BitSet slots, int slot, Node node) {
        return slots.get(slot) || (node.javaClass == double.class && slots.get(slot + 1));
    }

    private void mark(BitSet taken, int id, boolean value) {
        Node node = Objects.requireNonNull(nodes[id]);
        taken.set(slots[id], slots[id] + (node.javaClass == double.class ? 2 : 1), value);
    }
}
