package dev.badak.runtime;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The saved activation of a generator or an async function. Subclass it to keep their state in the same object. */
public class Coroutine {
    public final Closure closure;
    private @Nullable Object @Nullable [] frame;
    private int pc;

    public Coroutine(Closure closure) {
        this.closure = closure;
    }

    /** What SUSPEND does, in every tier. */
    public final void suspend(@Nullable Object[] registers, int suspendPc) {
        frame = registers;
        pc = suspendPc;
    }

    /** False while it runs, and once it has returned or thrown. */
    public final boolean isSuspended() {
        return frame != null;
    }

    /** Runs to the next SUSPEND or RETURN, and gives the accumulator there. */
    public final Object resume(Object value) {
        @Nullable Object[] registers = Objects.requireNonNull(frame);
        frame = null;
        return closure.linkage.code.resume(closure, registers, pc, value);
    }
}
