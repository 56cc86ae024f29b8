package dev.badak.compiler.passes;

import dev.badak.compiler.ir.Allocation;
import dev.badak.compiler.ir.Block;
import dev.badak.compiler.ir.FrameState;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Loop;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Operation;
import dev.badak.compiler.ir.Slot;
import dev.badak.compiler.ir.VirtualObject;
import dev.badak.runtime.Elements;
import dev.badak.runtime.JSObject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Removes the allocations that only loads, stores and frame states use. Their slots become SSA values, and a frame state
 * keeps a recipe from which deoptimisation builds the object after all.
 */
final class ScalarReplacement {
    private final Graph graph;

    /** For each allocation that does not escape, the variable of each of its slots. */
    private final Map<Node, List<Variable>> objects = new LinkedHashMap<>();

    private final List<Variable> variables = new ArrayList<>();
    private final Map<Block, Node[]> valuesAtEnd = new HashMap<>();
    private final Map<Block, List<Variable>> loopPhis = new HashMap<>();
    private final Map<FrameState, FrameState> rewritten = new HashMap<>();
    private Node[] values = Node.NO_INPUTS;

    private static final class Variable {
        final Node object;
        final Slot slot;
        final int number;
        final List<Block> storedIn = new ArrayList<>(0);

        Variable(Node object, Slot slot, int number) {
            this.object = object;
            this.slot = slot;
            this.number = number;
        }
    }

    private ScalarReplacement(Graph graph) {
        this.graph = graph;
    }

    static boolean run(Graph graph) {
        ScalarReplacement pass = new ScalarReplacement(graph);
        pass.findCandidates();
        if (pass.objects.isEmpty()) {
            return false;
        }
        pass.declareVariables();
        for (Block block : graph.blocks) {
            pass.enter(block);
            pass.rewrite(block);
        }
        return true;
    }

    private void findCandidates() {
        for (Block block : graph.blocks) {
            for (Node node : block.nodesAndEnd()) {
                node.resolveInputs();
                if (node.isAllocation()) {
                    objects.put(node, new ArrayList<>());
                }
                for (int i = goesWithObject(node) ? 1 : 0; i < node.inputs.length; i++) {
                    objects.remove(node.inputs[i]);
                }
                if (isAccess(node) && !fits(node.slot(), node.inputs[0])) {
                    objects.remove(node.inputs[0]);
                }
            }
        }
    }

    /** Whether the node uses its first input in a way that lets that be replaced. */
    private static boolean goesWithObject(Node node) {
        return isAccess(node) || node.detail == Allocation.SAMPLE;
    }

    private static boolean isAccess(Node node) {
        return node.is(Operation.LOAD) || node.is(Operation.STORE);
    }

    /** False only in code that a guard will never let run. */
    private static boolean fits(Slot slot, Node object) {
        return slot.owner().isAssignableFrom(object.javaClass)
                && (slot.field() != null || slot.index() < object.inputs.length);
    }

    private void declareVariables() {
        for (Block block : graph.blocks) {
            for (Node node : block.nodes) {
                if (isAccess(node) && objects.containsKey(node.inputs[0])) {
                    Variable variable = variableOf(node.inputs[0], node.slot());
                    if (node.is(Operation.STORE)) {
                        variable.storedIn.add(block);
                    }
                }
            }
        }
    }

    private Variable variableOf(Node object, Slot slot) {
        List<Variable> own = Objects.requireNonNull(objects.get(object));
        for (Variable variable : own) {
            if (variable.slot.isSamePlace(slot)) {
                return variable;
            }
        }
        Variable added = new Variable(object, slot, variables.size());
        own.add(added);
        variables.add(added);
        return added;
    }

    private void enter(Block block) {
        if (block.predecessors.isEmpty()) {
            values = new Node[variables.size()];
            return;
        }
        values = valuesAt(block.predecessors.get(0)).clone();
        Loop loop = block.headed;
        List<Variable> merged = new ArrayList<>(0);
        if (loop != null) {
            loop.entryState = rewrite(loop.entryState);
            loopPhis.put(block, merged);
        }
        for (int i = 0; i < variables.size() && block.predecessors.size() > 1; i++) {
            Variable variable = variables.get(i);
            if (variable.object.block != block && variable.object.block().dominates(block) && varies(variable, block)) {
                Class<?> type = variable.slot.type().isPrimitive() ? variable.slot.type() : Object.class;
                values[i] = block.addPhi(graph.newPhi(type, Node.typesOf(type)));
                merged.add(variable);
            }
        }
        for (Block predecessor : loop != null ? List.of(loop.preheader()) : block.predecessors) {
            pass(merged, predecessor);
        }
    }

    private Node[] valuesAt(Block block) {
        return Objects.requireNonNull(valuesAtEnd.get(block));
    }

    private boolean varies(Variable variable, Block merge) {
        for (Block block : merge.headed != null ? variable.storedIn : merge.predecessors) {
            if (merge.headed != null
                    ? merge.headed.contains(block)
                    : valuesAt(block)[variable.number] != values[variable.number]) {
                return true;
            }
        }
        return false;
    }

    private void pass(List<Variable> merged, Block predecessor) {
        Node end = predecessor.end();
        int count = end.inputs.length;
        end.inputs = Arrays.copyOf(end.inputs, count + merged.size());
        for (Variable variable : merged) {
            end.inputs[count++] = valuesAt(predecessor)[variable.number];
        }
    }

    private void rewrite(Block block) {
        List<Node> kept = new ArrayList<>(block.nodes.size());
        for (Node node : block.nodes) {
            List<Variable> own = objects.get(node);
            if (own != null) {
                for (Variable variable : own) {
                    values[variable.number] = initialValue(node, variable.slot);
                }
            } else if (!goesWithObject(node) || !objects.containsKey(node.inputs[0])) {
                node.state = node.state == null ? null : rewrite(node.state);
                kept.add(node);
            } else if (node.is(Operation.LOAD)) {
                node.replaceWith(values[variableOf(node.inputs[0], node.slot()).number]);
            } else if (node.is(Operation.STORE)) {
                values[variableOf(node.inputs[0], node.slot()).number] = node.inputs[1];
            }
        }
        block.nodes = kept;
        Node end = block.end();
        end.state = end.state == null ? null : rewrite(end.state);
        valuesAtEnd.put(block, values);
        List<Variable> carried = end.is(Operation.GOTO) ? loopPhis.get(block.successors.get(0)) : null;
        if (carried != null) {
            pass(carried, block);
        }
    }

    private Node initialValue(Node object, Slot slot) {
        int position = object.detail instanceof Allocation allocation
                ? allocation.slots().indexOf(slot)
                : slot.index();
        if (position >= 0) {
            return object.inputs[position];
        }
        if (slot.type().isPrimitive()) {
            return slot.type() == int.class ? graph.constant(0) : graph.constant(false);
        }
        return graph.reference(
                slot == Slot.OVERFLOW ? JSObject.NO_VALUES : slot == Slot.ELEMENTS ? Elements.NONE : null);
    }

    /** No store to an object in a state comes between the state's users, since that would be a side effect. */
    private FrameState rewrite(FrameState state) {
        FrameState result = rewritten.get(state);
        if (result == null) {
            result = snapshot(state, new HashMap<>());
            rewritten.put(state, result);
        }
        return result;
    }

    private FrameState snapshot(FrameState state, Map<Node, Node> recipes) {
        FrameState caller = state.caller == null ? null : snapshot(state.caller, recipes);
        @Nullable Node[] copy = state.values.clone();
        for (int i = 0; i < copy.length; i++) {
            Node value = copy[i];
            copy[i] = value == null ? null : snapshot(value.resolved(), recipes);
        }
        return new FrameState(state.origin, state.resumption, copy, caller);
    }

    private Node snapshot(Node value, Map<Node, Node> recipes) {
        List<Variable> own = objects.get(value);
        if (own == null && !value.is(Operation.VIRTUAL)) {
            return value;
        }
        Node recipe = recipes.get(value);
        if (recipe == null) {
            List<Node> parts = new ArrayList<>(Arrays.asList(value.inputs));
            List<Slot> slots = new ArrayList<>();
            for (Variable variable : own == null ? List.<Variable>of() : own) {
                if (!variable.storedIn.isEmpty()) {
                    slots.add(variable.slot);
                    parts.add(values[variable.number]);
                }
            }
            recipe = graph.newNode(
                    Operation.VIRTUAL,
                    own == null ? value.detail : new VirtualObject(value.detail(), slots),
                    parts.toArray(Node.NO_INPUTS));
            recipes.put(value, recipe);
            for (int i = 0; i < recipe.inputs.length; i++) {
                recipe.inputs[i] = snapshot(recipe.input(i), recipes);
            }
        }
        return recipe;
    }
}
