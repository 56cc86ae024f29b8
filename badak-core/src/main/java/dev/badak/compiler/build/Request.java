package dev.badak.compiler.build;

import dev.badak.interpreter.Body;
import dev.badak.runtime.StackFrame;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * What to compile.
 *
 * @param pc where a region starts, or {@link #WHOLE_FUNCTION}
 * @param scopeDepth how many scopes are around a region's start
 * @param registerTypes the {@code Seen} types of the registers there
 * @param attempt how many times this has been compiled, this time included
 * @param samplesAllocations whether the code is for realms with a memory cap
 * @param forcedExits if set, decides when extra guards fail
 */
public record Request(
        Callee function,
        int pc,
        int scopeDepth,
        int[] registerTypes,
        int attempt,
        boolean samplesAllocations,
        @Nullable SplittableRandom forcedExits) {
    public static final int WHOLE_FUNCTION = -1;

    private static final int MAX_SPECULATIVE_ATTEMPTS = 10;

    public boolean isRegion() {
        return pc != WHOLE_FUNCTION;
    }

    public Body body() {
        return function.body();
    }

    @Override
    public String toString() {
        return new StackFrame(function.code().template, Math.max(pc, 0))
                + (isRegion() ? " from pc " + pc : function.linkage() == null ? " for all realms" : "");
    }

    /** Whether to guess that objects with outdated shapes are gone. */
    public boolean bold() {
        return attempt == 1;
    }

    /** Whether to make no guesses at all, after too many have failed. */
    public boolean cautious() {
        return attempt > MAX_SPECULATIVE_ATTEMPTS;
    }
}
