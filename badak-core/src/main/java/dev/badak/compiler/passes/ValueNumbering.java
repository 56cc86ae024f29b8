package dev.badak.compiler.passes;

import dev.badak.compiler.ir.Allocation;
import dev.badak.compiler.ir.ArrayKind;
import dev.badak.compiler.ir.Block;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Operation;
import dev.badak.compiler.ir.Simplifier;
import dev.badak.compiler.ir.Slot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Simplifies each node, and reuses any earlier one that computes or checks the same thing. It forwards stores to loads,
 * uses what guards and branches have established, and cuts off the paths that cannot be taken.
 */
final class ValueNumbering extends Simplifier {
    private final Map<Expression, List<Node>> computed = new HashMap<>();
    private final Map<Node, List<Fact>> facts = new HashMap<>();
    private final Map<Block, KnownMemory> memoryAtEnd = new HashMap<>();
    private KnownMemory memory = new KnownMemory();
    private Block block;
    private boolean cutEdges;

    /** From this block's current point on, and wherever it dominates, a value is this constant. */
    private record Fact(Block block, Node constant) {}

    private ValueNumbering(Graph graph) {
        super(graph);
        this.block = graph.entry;
    }

    static boolean run(Graph graph) {
        ValueNumbering pass = new ValueNumbering(graph);
        for (Block block : graph.blocks) {
            if (pass.enter(block)) {
                pass.visit();
            }
        }
        if (pass.cutEdges) {
            graph.order();
        }
        return true;
    }

    private boolean enter(Block next) {
        block = next;
        KnownMemory merged = null;
        for (Block predecessor : next.predecessors) {
            KnownMemory incoming = memoryAtEnd.get(predecessor);
            if (incoming != null && merged != null) {
                merged.intersect(incoming);
            } else if (incoming != null) {
                merged = predecessor.successors.size() == 1 ? incoming : new KnownMemory(incoming);
            }
        }
        if (next == graph.entry) {
            memory.rememberSlot(Slot.VALID, graph.reference(graph.validity), graph.constant(true));
            return true;
        }
        if (merged == null) {
            return false;
        }
        memory = merged;
        if (next.headed != null) {
            Set<Object> written = next.headed.writtenMemory();
            if (written == null) {
                memory.forgetAll();
            } else {
                memory.forget(written, null);
            }
        }
        return true;
    }

    private void visit() {
        List<Node> original = block.nodes;
        block.nodes = new ArrayList<>(original.size());
        for (Node node : original) {
            substituteFacts(node);
            if (node.is(Operation.GUARD) && node.inputs[0].constant() == Boolean.FALSE) {
                replaceEnd(node.become(Operation.EXIT));
                return;
            }
            Node result = insert(node);
            if (result != node) {
                node.replaceWith(result);
            }
        }
        visitEnd(block.end());
        memoryAtEnd.put(block, memory);
    }

    private void visitEnd(Node end) {
        if (!end.is(Operation.BRANCH) && !end.is(Operation.SWITCH)) {
            end.resolveInputs();
            return;
        }
        substituteFacts(end);
        Node input = end.inputs[0];
        if (input.isConstant()) {
            int position = input.detail == Boolean.TRUE ? 0 : 1;
            if (end.detail instanceof int[] keys) {
                int found = Arrays.binarySearch(keys, input.intValue());
                position = found >= 0 ? found : keys.length;
            }
            replaceEnd(graph.newNode(Operation.GOTO, null), block.successors.get(position));
        } else if (end.is(Operation.BRANCH)) {
            learn(input, true, block.successors.get(0));
            learn(input, false, block.successors.get(1));
        }
    }

    private void replaceEnd(Node end, Block... targets) {
        block.disconnectSuccessors();
        block.endWith(end, targets);
        cutEdges = true;
    }

    private void substituteFacts(Node node) {
        node.resolveInputs();
        for (int i = 0; i < node.inputs.length; i++) {
            for (Fact fact : facts.getOrDefault(uncast(node.inputs[i]), List.of())) {
                if (fact.block.dominates(block)) {
                    node.inputs[i] = fact.constant;
                }
            }
        }
    }

    private void learn(Node condition, boolean truth, Block from) {
        addFact(condition, from, graph.constant(truth));
        if (condition.is(Operation.NOT)) {
            learn(condition.input(0), !truth, from);
        } else if (truth && condition.is(Operation.SAME) && condition.input(1).constant() != null) {
            addFact(uncast(condition.input(0)), from, condition.input(1));
        }
    }

    private void addFact(Node value, Block from, Node constant) {
        facts.putIfAbsent(value, new ArrayList<>(2));
        facts.get(value).add(new Fact(from, constant));
    }

    @Override
    protected Node insert(Node node) {
        Node simplified = simplify(node);
        if (simplified != node) {
            return simplified;
        }
        Node earlier = node.effect().isRepeatable() ? findOrRemember(node) : null;
        if (earlier != null) {
            return earlier;
        }
        block.append(node);
        if (node.is(Operation.GUARD)) {
            learn(node.inputs[0], true, block);
        }
        applyEffects(node);
        return node;
    }

    private @Nullable Node findOrRemember(Node node) {
        Expression expression = Expression.of(node);
        if (!node.memory().isEmpty()) {
            Node known = memory.find(expression);
            if (known == null) {
                memory.remember(expression, node, node.memory());
            }
            return known == null ? null : known.resolved();
        }
        List<Node> candidates = computed.get(expression);
        if (candidates == null) {
            candidates = new ArrayList<>(2);
            computed.put(expression, candidates);
        }
        for (int i = candidates.size() - 1; i >= 0; i--) {
            Node candidate = candidates.get(i);
            if (candidate.block().dominates(block) && (!node.is(Operation.CAST) || serves(candidate, node))) {
                return candidate;
            }
        }
        candidates.add(node);
        return null;
    }

    /** Whether an earlier cast can stand for a later one. If both leave to the same place, it is made to. */
    private boolean serves(Node earlier, Node later) {
        if (earlier.block == block
                && earlier.state == later.state
                && earlier.javaClass.isAssignableFrom(later.javaClass)) {
            earlier.detail = later.detail;
            earlier.javaClass = later.javaClass;
        }
        return later.javaClass.isAssignableFrom(earlier.javaClass);
    }

    private void applyEffects(Node node) {
        if (node.effect().changesAllMemory()) {
            memory.forgetAll();
        } else if (node.effect().writes()) {
            memory.forget(node.memory(), node.is(Operation.STORE) ? uncast(node.inputs[0]) : null);
        }
        if (node.is(Operation.STORE)) {
            memory.rememberSlot(node.slot(), node.inputs[0], node.inputs[1]);
        } else if (node.is(Operation.STORE_ELEMENT) && ((ArrayKind) node.detail()).isLossless()) {
            Expression read = new Expression(Operation.LOAD_ELEMENT, node.detail, node.inputs[0], node.inputs[1]);
            memory.remember(read, node.inputs[2], node.memory());
        } else if (node.isAllocation()) {
            for (int i = 0; i < node.inputs.length; i++) {
                Slot slot = node.detail instanceof Allocation allocation
                        ? allocation.slots().get(i)
                        : node.detail == ArrayKind.SLOTS && i < 32 ? Slot.scope(i) : null;
                if (slot != null) {
                    memory.rememberSlot(slot, node, node.inputs[i]);
                }
            }
        }
    }
}
