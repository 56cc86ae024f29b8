package dev.badak.compiler.build;

import dev.badak.interpreter.Body;
import dev.badak.interpreter.InterpretedCode;
import dev.badak.runtime.Linkage;
import dev.badak.runtime.StackFrame;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * What to compile.
 *
 * @param pc where a region starts, or {@link #WHOLE_FUNCTION}
 * @param scopeDepth how many scopes are around a region's start
 * @param registerTypes the {@code Seen} types of the registers there
 * @param cautious whether to make no guesses at all, after too many have failed
 * @param forcedExits if set, decides when extra guards fail
 */
public record Request(
        Linkage linkage,
        int pc,
        int scopeDepth, int[] registerTypes, boolean cautious,
        @Nullable SplittableRandom forcedExits) {
    public static final int WHOLE_FUNCTION = -1;

    public boolean isRegion() {
        return pc != WHOLE_FUNCTION;
    }

    public Body body() {
        return InterpretedCode.bodyOf(linkage);
    }

    @Override
    public String toString() {
        return new StackFrame(linkage.code.template, Math.max(pc, 0)) + (isRegion() ? " from pc " + pc : "");
    }
}
