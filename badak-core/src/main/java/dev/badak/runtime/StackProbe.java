package dev.badak.runtime;

import java.util.Objects;

/**
 * Finds out whether the Java stack has room left. Refusing a call early keeps a StackOverflowError away from class
 * initialisers and shared tables, which it would leave half done.
 */
final class StackProbe {
    /** At 100 bytes or more a frame, this is room for the calls until the next probe, and for loading a class. */
    private static final int FRAMES = 600;

    private StackProbe() {}

    /** Runs the initialisers that reporting an overflow needs, while there is room for them. */
    static void prepare() {
        Objects.requireNonNull(Messages.STACK_OVERFLOW);
        Objects.requireNonNull(ErrorObject.STACK_TRACE_LIMIT);
    }

    static boolean hasRoom() {
        try {
            return descend(FRAMES, 1, 2, 3, 4, 5, 6, 7, 8) != 0;
        } catch (StackOverflowError e) {
            return false;
        }
    }

    /** The arguments stay live across the call, so that a compiled frame is large too. */
    private static long descend(int frames, long a, long b, long c, long d, long e, long f, long g, long h) {
        return frames == 0 ? 1 : descend(frames - 1, b, c, d, e, f, g, h, a + 1) | (a * b + c * d + e * f + g * h);
    }
}
