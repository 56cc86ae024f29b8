package dev.badak.interpreter;

import dev.badak.bytecode.Bytecode;
import dev.badak.feedback.Seen;
import dev.badak.runtime.Agent;
import dev.badak.runtime.Closure;
import dev.badak.runtime.JSException;
import dev.badak.runtime.Linkage;
import dev.badak.values.OutOfLine;
import dev.badak.values.Undefined;
import org.jspecify.annotations.Nullable;

/** Runs one activation to its end: through the dispatch loop, its exception handlers, and any compiled regions. */
public final class Interpreter {
    /** Words of bytecode that a warm function runs between polls. */
    public static final int BUDGET = 20_000;

    private Interpreter() {}

    static Object start(Body body, Closure callee, @Nullable Object[] frame) {
        if (callee.linkage.budget < 0) {
            Optimizer optimizer = renewBudget(body, callee.linkage);
            if (optimizer != null) {
                optimizer.onCall(callee);
            }
        }
        if (body.isWarm()) {
            body.feedback.invocations++;
        }
        Object result = interpret(body, callee, frame, 0, Undefined.VALUE);
        return result instanceof Continuation next ? proceed(body, callee, next) : result;
    }

    @OutOfLine
    public static Object proceed(Body body, Closure callee, Continuation first) {
        Object result = first;
        while (result instanceof Continuation next) {
            Optimizer optimizer = body.optimizer();
            Region region = null;
            boolean mayCompile = next.cause() != Continuation.Cause.SETBACK;
            if (mayCompile && optimizer != null && body.isWarm()) {
                region = optimizer.regionAt(callee, next);
            } else if (mayCompile && callee.linkage.budget < 0) {
                renewBudget(body, callee.linkage);
            }
            callee.linkage.agent.poll();
            result = region != null
                    ? region.run(callee, next.frame(), next.accumulator())
                    : interpret(body, callee, next.frame(), next.pc(), next.accumulator());
        }
        return result;
    }

    /** Gives the optimiser if the budget is its to renew. */
    private static @Nullable Optimizer renewBudget(Body body, Linkage linkage) {
        if (!body.isWarm()) {
            body.countColdRun();
            linkage.budget = 0;
            return null;
        }
        if (body.optimizer() == null) {
            linkage.budget = BUDGET;
        }
        return body.optimizer();
    }

    /** The function's result, or a continuation at a loop's header or an exception's handler. */
    private static Object interpret(Body body, Closure callee, @Nullable Object[] frame, int pc, Object accumulator) {
        Linkage linkage = callee.linkage;
        Agent agent = linkage.agent;
        int level = agent.enter(body.id, linkage.realm);
        try {
            return Dispatch.run(body, callee, frame, pc, accumulator);
        } catch (JSException | StackOverflowError thrown) {
            return handle(body, frame, agent.pcAt(level), JSException.of(thrown));
        } finally {
            agent.leave(level);
        }
    }

    /** Where to go on when the instruction at {@code pc} throws. Rethrows if it has no handler. */
    public static Continuation handle(Body body, @Nullable Object[] frame, int pc, JSException exception) {
        int handler = body.bytecode.handlerAt(pc);
        if (handler == Bytecode.NO_HANDLER) {
            throw exception;
        }
        Seen.note(body.feedback.seen, handler, Seen.ENTERED);
        return new Continuation(frame, handler, exception.value, Continuation.Cause.SETBACK);
    }
}
