package dev.badak.interpreter;

import dev.badak.runtime.Closure;
import org.jspecify.annotations.Nullable;

/** Compiled code that takes over an interpreter's frame in the middle of a function. */
public abstract class Region {
    /** The function's result, or a {@link Continuation}. */
    public abstract Object run(Closure callee, @Nullable Object[] frame, Object accumulator);
}
