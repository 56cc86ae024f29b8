package dev.badak.compiler.passes;

import dev.badak.compiler.ir.Block;
import dev.badak.compiler.ir.FrameState;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Loop;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Operation;
import dev.badak.compiler.ir.RegionEntry;
import dev.badak.compiler.ir.Simplifier;
import dev.badak.compiler.ir.Speculation;
import dev.badak.feedback.Seen;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the representation of phis. One whose inputs are all numbers, or all booleans, carries them unboxed. A value
 * of unknown type that enters a loop is checked once on entry, if the loop would check it anyway.
 */
final class PhiUnboxing extends Simplifier {
    private final Map<Node, Class<?>> representations = new HashMap<>();

    /** The checks that unbox each value. */
    private final Map<Node, List<Node>> unboxings = new HashMap<>();

    private Block current;

    private PhiUnboxing(Graph graph) {
        super(graph);
        this.current = graph.entry;
    }

    static boolean run(Graph graph) {
        PhiUnboxing pass = new PhiUnboxing(graph);
        pass.findUnboxings();
        pass.infer();
        return pass.rewrite();
    }

    private void findUnboxings() {
        for (Block block : graph.blocks) {
            for (Node node : block.nodes) {
                if (node.is(Operation.UNBOX_INT)
                        || node.is(Operation.UNBOX_NUMBER)
                        || node.is(Operation.UNBOX_BOOLEAN)) {
                    unboxings.putIfAbsent(node.input(0), new ArrayList<>(2));
                    unboxings.get(node.input(0)).add(node);
                }
            }
        }
    }

    private void infer() {
        for (boolean changed = true; changed; ) {
            changed = false;
            for (Block block : graph.blocks) {
                for (int i = 0; i < block.phis.size(); i++) {
                    Node phi = block.phis.get(i);
                    Class<?> chosen = representations.get(phi);
                    for (int p = 0; p < block.predecessors.size() && !phi.javaClass.isPrimitive(); p++) {
                        chosen = join(chosen, offered(block, phi, p, block.phiInput(i, p)));
                    }
                    changed |= chosen != null && representations.put(phi, chosen) != chosen;
                }
            }
        }
    }

    private static @Nullable Class<?> join(@Nullable Class<?> a, @Nullable Class<?> b) {
        if (a == null || b == null || a == b) {
            return a == null ? b : a;
        }
        boolean numbers = (a == int.class || a == double.class) && (b == int.class || b == double.class);
        return numbers ? double.class : Object.class;
    }

    /** The representation in which an input can be had, or null if that is not known yet. */
    private @Nullable Class<?> offered(Block block, Node phi, int predecessor, Node input) {
        Class<?> own = input.is(Operation.PHI) ? representations.get(input) : unboxed(input).javaClass;
        if (own == null || own.isPrimitive()) {
            return own;
        }
        if (offersNumber(input)) {
            return typesOnEntry(input) == Seen.INT ? int.class : double.class;
        }
        Node check = checkBefore(input, block.predecessors.get(predecessor));
        if (check != null && (unboxings.containsKey(phi) || block.headed == null)) {
            return check.javaClass;
        }
        Class<?> wanted = null;
        for (Node use : unboxings.getOrDefault(phi, List.of())) {
            wanted = wanted == int.class ? wanted : use.javaClass;
        }
        Loop loop = block.headed;
        boolean checkable = loop != null && predecessor == 0 && !loop.isVetoed(Seen.DISTRUSTED) && !input.isConstant();
        return checkable && wanted != null && (input.types & Node.typesOf(wanted)) != 0 ? wanted : Object.class;
    }

    /** Whether the value is a register that has held a number whenever the region was to be entered. */
    private boolean offersNumber(Node value) {
        return typesOnEntry(value) != 0 && (typesOnEntry(value) & ~Seen.NUMBER) == 0;
    }

    private int typesOnEntry(Node value) {
        RegionEntry entry = graph.regionEntry;
        return entry != null && FrameState.isRegister(value)
                ? entry.registerTypes()[value.slot().index()]
                : 0;
    }

    /** Right after the register's load. Value numbering merges the repeats. */
    private Node checkOnEntry(Node register) {
        FrameState state = Objects.requireNonNull(graph.regionEntry).state();
        Operation operation = typesOnEntry(register) == Seen.INT ? Operation.UNBOX_INT : Operation.UNBOX_NUMBER;
        Node check = graph.newNode(operation, null, register);
        check.state = state;
        check.speculation = new Speculation(state.origin, "another type enters a region", Seen.MIXED_ENTRY);
        check.block = graph.entry;
        graph.entry.nodes.add(graph.entry.nodes.indexOf(register) + 1, check);
        return check;
    }

    private @Nullable Node checkBefore(Node value, Block block) {
        Node found = null;
        for (Node check : unboxings.getOrDefault(value, List.of())) {
            if (check.block().dominates(block) && (found == null || check.javaClass == int.class)) {
                found = check;
            }
        }
        return found;
    }

    private boolean rewrite() {
        List<Block> changed = new ArrayList<>();
        Set<Node> fresh = new HashSet<>();
        for (Block block : graph.blocks) {
            List<Node> boxes = new ArrayList<>();
            for (int i = 0; i < block.phis.size(); i++) {
                Class<?> chosen = representations.get(block.phis.get(i));
                if (chosen != null && chosen.isPrimitive()) {
                    Node phi = graph.newPhi(chosen, Node.typesOf(chosen));
                    Node box = graph.newNode(Operation.BOX, null, phi);
                    phi.block = block;
                    box.block = block;
                    block.phis.set(i, phi).replaceWith(box);
                    boxes.add(box);
                    fresh.add(phi);
                }
            }
            if (!boxes.isEmpty()) {
                block.nodes.addAll(0, boxes);
                changed.add(block);
            }
        }
        for (Block block : changed) {
            for (Block predecessor : block.predecessors) {
                current = predecessor;
                Node[] inputs = predecessor.end().inputs;
                for (int i = 0; i < inputs.length; i++) {
                    if (fresh.contains(block.phis.get(i))) {
                        inputs[i] = convert(inputs[i].resolved(), block.phis.get(i).javaClass, block);
                    }
                }
            }
        }
        return !changed.isEmpty();
    }

    private Node convert(Node input, Class<?> wanted, Block target) {
        Node primitive = unboxed(input);
        if (!primitive.javaClass.isPrimitive()) {
            Node check = checkBefore(input, current);
            if (check != null && join(check.javaClass, wanted) == wanted) {
                primitive = check;
            } else if (offersNumber(input)) {
                primitive = checkOnEntry(input);
            } else {
                Operation operation = wanted == int.class
                        ? Operation.UNBOX_INT
                        : wanted == double.class ? Operation.UNBOX_NUMBER : Operation.UNBOX_BOOLEAN;
                Loop loop = Objects.requireNonNull(target.headed);
                primitive = insert(
                        loop.speculateOnEntry(graph.newNode(operation, null, input), "another type enters a loop"));
            }
        }
        return primitive.javaClass == wanted
                ? primitive
                : insert(graph.newNode(Operation.INT_TO_DOUBLE, null, primitive));
    }

    @Override
    protected Node insert(Node node) {
        Node simplified = simplify(node);
        return simplified == node ? current.append(node) : simplified;
    }
}
