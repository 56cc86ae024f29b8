package dev.badak.compiler.exit;

import dev.badak.bytecode.Bytecode;
import dev.badak.bytecode.Instruction;
import dev.badak.compiler.ir.FrameState;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Speculation;
import dev.badak.compiler.support.Values;
import dev.badak.interpreter.Body;
import dev.badak.interpreter.Continuation;
import dev.badak.interpreter.Interpreter;
import dev.badak.runtime.Agent;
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
import org.jspecify.annotations.Nullable;

/** One place where compiled code gives its activation back to the interpreter. All guards with one state share it. */
@SuppressWarnings("NullAway") // The callee and a kept accumulator are never the hole.
public final class Exit {
    /** The guesses whose failure leads here. */
    public final List<Speculation> speculations = new ArrayList<>(2);

    private final ExitOwner owner;

    /** Outermost first. */
    private final List<Layout> layouts = new ArrayList<>(1);

    /** Set if the code has an activation on this agent's stack. */
    private final @Nullable Agent agent;

    /** {@code recipes} is indexed as {@link FrameState#values} is. */
    private record Layout(Body body, int pc, FrameState.Resumption resumption, int[] positions, Recipe[] recipes) {}

    private record Activation(Layout layout, Closure callee, Object[] frame, Object accumulator) {}

    public Exit(ExitOwner owner, FrameState innermost, List<Node> leaves, @Nullable Agent agent) {
        this.owner = owner;
        this.agent = agent;
        Map<Node, Recipe> virtuals = new HashMap<>(0);
        for (FrameState state = innermost; state != null; state = state.caller) {
            int[] positions = new int[state.values.length];
            List<Recipe> recipes = new ArrayList<>();
            for (int i = 0; i < state.values.length; i++) {
                if (state.values[i] != null && i != Bytecode.UNDEFINED) {
                    positions[recipes.size()] = i;
                    recipes.add(Recipe.of(state.values[i], leaves, virtuals));
                }
            }
            layouts.add(
                    0,
                    new Layout(
                            state.origin.body(),
                            state.origin.pc(),
                            state.resumption,
                            Arrays.copyOf(positions, recipes.size()),
                            recipes.toArray(new Recipe[0])));
        }
    }

    /** Whether the code merely ends here, with the rest of the function left to another region. */
    public boolean isBorder() {
        return speculations.get(0).reason().equals(Speculation.TOO_LARGE);
    }

    /** The function's result. A region gives a {@link Continuation} instead, so that the Java stack does not grow. */
    public Object take(Object[] leaves) {
        if (agent != null) {
            agent.leaveInnermost();
        }
        Map<Recipe, Object> built = new HashMap<>(0);
        Activation[] activations = new Activation[layouts.size()];
        for (int i = 0; i < activations.length; i++) {
            activations[i] = rebuild(layouts.get(i), leaves, built);
        }
        owner.exited(this);
        return owner.isRegion() ? unwind(activations, 0) : finish(activations, 0);
    }

    private static Activation rebuild(Layout layout, Object[] leaves, Map<Recipe, Object> built) {
        Object[] frame = new Object[layout.body.bytecode.registerCount];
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
            case TAKE_RESULT, REPEAT -> result;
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
