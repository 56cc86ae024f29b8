package dev.badak.compiler.exit;

import dev.badak.bytecode.Bytecode;
import dev.badak.bytecode.Instruction;
import dev.badak.compiler.ir.FrameState;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Speculation;
import dev.badak.compiler.support.ArrayLoop;
import dev.badak.compiler.support.Values;
import dev.badak.interpreter.Body;
import dev.badak.interpreter.Continuation;
import dev.badak.interpreter.Interpreter;
import dev.badak.runtime.Closure;
import dev.badak.runtime.JSException;
import dev.badak.runtime.Linkage;
import dev.badak.values.Undefined;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One place where compiled code gives its activation back to the interpreter. All guards with one state share it. */
@SuppressWarnings("NullAway") // The callee and a kept accumulator are never the hole.
public final class Exit {
    private static final int NO_FRAME = -1;

    /** The guesses whose failure leads here. */
    public final List<Speculation> speculations = new ArrayList<>(2);

    private final ExitOwner owner;

    /** Outermost first. */
    private final List<Layout> layouts = new ArrayList<>(1);

    /** Whether the code has an activation on the agent's stack. */
    private final boolean activates;

    /**
     * @param original the leaf that is a frame with the other registers in it, or {@link #NO_FRAME}
     * @param positions for each recipe, its place in {@link FrameState#values}
     */
    private record Layout(
            Body body, int pc, FrameState.Resumption resumption, int original, int[] positions, Recipe[] recipes) {}

    private record Activation(Layout layout, Closure callee, Object[] frame, Object accumulator) {}

    public Exit(ExitOwner owner, FrameState innermost, Map<Node, Integer> leaves, boolean activates) {
        this.owner = owner;
        this.activates = activates;
        Map<Node, Recipe> virtuals = new HashMap<>(0);
        for (FrameState state = innermost; state != null; state = state.caller) {
            int[] positions = new int[state.values.length];
            List<Recipe> recipes = new ArrayList<>();
            int original = NO_FRAME;
            for (int i = 0; i < state.values.length; i++) {
                Recipe recipe = state.values[i] == null ? null : Recipe.of(state.values[i], leaves, virtuals);
                if (state.caller == null && recipe instanceof Recipe.Leaf leaf && leaf.register == i) {
                    original = leaf.position;
                } else if (recipe != null
                        && (i != Bytecode.UNDEFINED || state.resumption == FrameState.Resumption.ARRAY_LOOP)) {
                    positions[recipes.size()] = i;
                    recipes.add(recipe);
                }
            }
            layouts.add(
                    0,
                    new Layout(
                            state.origin.body(),
                            state.origin.pc(),
                            state.resumption,
                            original,
                            Arrays.copyOf(positions, recipes.size()),
                            recipes.toArray(new Recipe[0])));
        }
    }

    public boolean isBorder() {
        return speculations.get(0).isBorder();
    }

    /** The function's result. A region gives a {@link Continuation} instead, so that the Java stack does not grow. */
    public Object take(Object[] leaves) {
        Map<Recipe, Object> built = new HashMap<>(0);
        Activation[] activations = new Activation[layouts.size()];
        for (int i = 0; i < activations.length; i++) {
            Layout layout = layouts.get(i);
            activations[i] = layout.resumption == FrameState.Resumption.ARRAY_LOOP
                    ? new Activation(layout, null, produceAll(layout, leaves, built), Undefined.VALUE)
                    : rebuild(layout, leaves, built);
        }
        Linkage linkage = activations[0].callee.linkage;
        if (activates) {
            linkage.agent.leaveInnermost();
        }
        owner.exited(this, linkage);
        return owner.isRegion() ? unwind(activations, 0) : finish(activations, 0);
    }

    private static Object[] produceAll(Layout layout, Object[] leaves, Map<Recipe, Object> built) {
        Object[] values = new Object[layout.recipes.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = layout.recipes[i].produce(leaves, built);
        }
        return values;
    }

    private static Activation rebuild(Layout layout, Object[] leaves, Map<Recipe, Object> built) {
        Object[] frame = layout.original == NO_FRAME
                ? new Object[layout.body.bytecode.registerCount]
                : ((Object[]) leaves[layout.original]).clone();
        frame[Bytecode.UNDEFINED] = Undefined.VALUE;
        Object accumulator = Undefined.VALUE;
        Closure callee = null;
        for (int i = 0; i < layout.positions.length; i++) {
            Object value = layout.recipes[i].produce(leaves, built);
            if (layout.positions[i] < frame.length) {
                frame[layout.positions[i]] = value;
            } else if (layout.positions[i] == frame.length) {
                accumulator = value;
            } else {
                callee = (Closure) value;
            }
        }
        if (frame[Bytecode.SCOPE] == null) {
            frame[Bytecode.SCOPE] = callee.scope;
        }
        return new Activation(layout, callee, frame, accumulator);
    }

    private Object finish(Activation[] activations, int depth) {
        if (activations[depth].layout.resumption == FrameState.Resumption.ARRAY_LOOP) {
            Object answer = depth + 1 < activations.length ? finish(activations, depth + 1) : null;
            return ArrayLoop.Position.of(activations[depth].frame).finish(answer);
        }
        return Interpreter.proceed(
                activations[depth].layout.body, activations[depth].callee, unwind(activations, depth));
    }

    /** Finishes the calls inside an activation, and says where it goes on. */
    private Continuation unwind(Activation[] activations, int depth) {
        Activation activation = activations[depth];
        Layout layout = activation.layout;
        if (depth == activations.length - 1) {
            Continuation.Cause cause = isBorder() ? Continuation.Cause.RESUMPTION : Continuation.Cause.SETBACK;
            return new Continuation(activation.frame, layout.pc, activation.accumulator, cause);
        }
        Linkage linkage = activation.callee.linkage;
        int level = linkage.agent.enter(layout.body.id(), linkage.realm);
        Object result;
        try {
            linkage.agent.pc = layout.pc;
            result = finish(activations, depth + 1);
        } catch (JSException | StackOverflowError thrown) {
            return Interpreter.handle(layout.body, activation.frame, layout.pc, JSException.of(thrown));
        } finally {
            linkage.agent.leave(level);
        }
        Object accumulator = switch (layout.resumption) {
            case KEEP_ACCUMULATOR -> activation.accumulator;
            case CONSTRUCT -> Values.constructed(result, activation.accumulator);
            case TAKE_RESULT, REPEAT, ARRAY_LOOP -> result;
        };
        int[] code = layout.body.bytecode.code;
        if (Instruction.fusedStore(code, layout.pc) != Instruction.NO_REGISTER) {
            activation.frame[Instruction.fusedStore(code, layout.pc)] = accumulator;
        }
        return new Continuation(
                activation.frame, Instruction.next(code, layout.pc), accumulator, Continuation.Cause.SETBACK);
    }

    @Override
    public String toString() {
        Set<String> reasons = new LinkedHashSet<>();
        for (Speculation speculation : speculations) {
            reasons.add(speculation.reason() + " at " + speculation.origin());
        }
        return String.join(", or ", reasons);
    }
}
