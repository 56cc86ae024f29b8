package dev.badak.interpreter;

import org.jspecify.annotations.Nullable;

/** Where an activation goes on, and why it stopped. */
public record Continuation(@Nullable Object[] frame, int pc, Object accumulator, Cause cause) {
    /** Compiled code may take over in the first two cases. */
    public enum Cause {
        /** A loop has used up the function's budget. */
        LOOP,
        /** A coroutine is resumed, or a compiled part of a large function has ended. */
        RESUMPTION,
        /** A guard failed, or an exception was caught. */
        SETBACK
    }
}
