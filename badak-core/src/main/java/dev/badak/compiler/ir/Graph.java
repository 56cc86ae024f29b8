package dev.badak.compiler.ir;

import dev.badak.compiler.support.Validity;
import dev.badak.feedback.Seen;
import dev.badak.values.Numbers;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The circuit of one compilation. */
public final class Graph {
    public final Block entry = new Block();

    /** After {@link #order}, the reachable blocks, each after its dominator, and each loop's header before its body. */
    public List<Block> blocks = new ArrayList<>();

    /** Outer loops first. */
    public final List<Loop> loops = new ArrayList<>();

    /** Becomes false when the compiled code has to stop. It is true on entry. */
    public final Validity validity;

    /** Set for a region whose registers may be checked on entry. */
    public @Nullable RegionEntry regionEntry;

    private final Map<Object, Node> primitives = new HashMap<>();
    private final IdentityHashMap<@Nullable Object, Node> references = new IdentityHashMap<>();
    private final Map<Object, Node> boxedNumbers = new HashMap<>();
    private int nodeCount;

    public Graph(Validity validity) {
        this.validity = validity;
    }

    /** Above the id of every node. */
    public int nodeCount() {
        return nodeCount;
    }

    public Node newNode(Operation operation, @Nullable Object detail, Node... inputs) {
        return new Node(nodeCount++, operation, detail, inputs);
    }

    public Node newPhi(Class<?> javaClass, int types) {
        Node phi = newNode(Operation.PHI, null);
        phi.javaClass = javaClass;
        phi.types = types;
        return phi;
    }

    public Node constant(int value) {
        return primitive(value, int.class);
    }

    public Node constant(double value) {
        return primitive(value, double.class);
    }

    public Node constant(boolean value) {
        return primitive(value, boolean.class);
    }

    private Node primitive(Object value, Class<?> type) {
        Node node = primitives.get(value);
        if (node == null) {
            node = newNode(Operation.CONSTANT, value);
            node.javaClass = type;
            node.types = Node.typesOf(type);
            primitives.put(value, node);
        }
        return node;
    }

    /** A constant reference: a value, an internal object or the hole. */
    public Node reference(@Nullable Object value) {
        Node node = Numbers.isNumber(value) ? boxedNumbers.get(value) : references.get(value);
        if (node == null) {
            node = newNode(Operation.CONSTANT, value);
            node.javaClass = value == null ? Object.class : Node.nameable(value.getClass());
            node.types = typesOf(value);
            if (value != null && Numbers.isNumber(value)) {
                boxedNumbers.put(value, node);
            } else {
                references.put(value, node);
            }
        }
        return node;
    }

    private static int typesOf(@Nullable Object value) {
        if (value == null) {
            return Node.HOLE;
        }
        int type = Seen.typeOf(value);
        return type == Seen.BIG_INT && !(value instanceof BigInteger) ? Node.INTERNAL : type;
    }

    /** Drops what is unreachable, and works out the order, the dominators and the loops. */
    public void order() {
        blocks = reversePostorder();
        Set<Block> reachable = new HashSet<>(blocks);
        loops.clear();
        for (int i = 0; i < blocks.size(); i++) {
            Block block = blocks.get(i);
            block.index = i;
            block.loop = null;
            block.predecessors.retainAll(reachable);
        }
        for (Block block : blocks) {
            block.dominator = commonDominator(block);
            if (block.headed != null && block.predecessors.size() < 2) {
                block.headed = null;
            }
            if (block.headed != null) {
                findBody(block.headed);
            }
        }
    }

    private List<Block> reversePostorder() {
        List<Block> postorder = new ArrayList<>();
        Map<Block, Integer> nextSuccessor = new HashMap<>();
        ArrayDeque<Block> path = new ArrayDeque<>();
        path.push(entry);
        nextSuccessor.put(entry, entry.successors.size());
        for (Block block; (block = path.peek()) != null; ) {
            // Last successor first, so that the first ends up right after the block.
            int remaining = Objects.requireNonNull(nextSuccessor.get(block));
            if (remaining == 0) {
                postorder.add(path.pop());
                continue;
            }
            nextSuccessor.put(block, remaining - 1);
            Block successor = block.successors.get(remaining - 1);
            if (nextSuccessor.putIfAbsent(successor, successor.successors.size()) == null) {
                path.push(successor);
            }
        }
        Collections.reverse(postorder);
        return postorder;
    }

    private static @Nullable Block commonDominator(Block block) {
        Block common = null;
        for (Block predecessor : block.predecessors) {
            Block other = predecessor;
            if (other.index >= block.index) {
                continue;
            }
            while (common != null && other != null && common != other) {
                if (common.index > other.index) {
                    common = common.dominator;
                } else {
                    other = other.dominator;
                }
            }
            common = other;
        }
        return common;
    }

    private void findBody(Loop loop) {
        loops.add(loop);
        loop.parent = loop.header.loop;
        loop.header.loop = loop;
        ArrayDeque<Block> pending = new ArrayDeque<>();
        pending.push(loop.latch());
        for (Block block; (block = pending.poll()) != null; ) {
            if (block.loop != loop) {
                block.loop = loop;
                pending.addAll(block.predecessors);
            }
        }
        loop.blocks.clear();
        for (Block block : blocks.subList(loop.header.index, blocks.size())) {
            if (block.loop == loop) {
                loop.blocks.add(block);
            }
        }
    }
}
