package dev.badak.engine;

import dev.badak.runtime.Agent;
import java.time.Duration;

/**
 * What a realm may use. {@link #UNLIMITED} turns a limit off.
 *
 * @param timeNanos the wall-clock time of one outermost call, with its jobs
 * @param memoryBytes what the realm may retain
 * @param stackDepth how deep calls may nest; a deeper one throws a RangeError
 * @param outputChars what one outermost call may print
 */
public record Limits(long timeNanos, long memoryBytes, int stackDepth, long outputChars) {
    public static final long UNLIMITED = Long.MAX_VALUE;
    public static final Limits NONE = new Limits(UNLIMITED, UNLIMITED, Agent.DEFAULT_MAX_DEPTH, UNLIMITED);

    public Limits {
        require(timeNanos > 0, "the time limit must be positive");
        require(memoryBytes > 0, "the memory limit must be positive");
        require(stackDepth > 0, "the stack depth limit must be positive");
        require(outputChars >= 0, "the output limit must not be negative");
    }

    public Limits withTime(Duration time) {
        long nanos =
                time.isNegative() ? 0 : time.compareTo(Duration.ofNanos(UNLIMITED)) < 0 ? time.toNanos() : UNLIMITED;
        return new Limits(nanos, memoryBytes, stackDepth, outputChars);
    }

    public Limits withMemory(long bytes) {
        return new Limits(timeNanos, bytes, stackDepth, outputChars);
    }

    public Limits withStackDepth(int calls) {
        return new Limits(timeNanos, memoryBytes, calls, outputChars);
    }

    public Limits withOutput(long chars) {
        return new Limits(timeNanos, memoryBytes, stackDepth, chars);
    }

    private static void require(boolean condition, String message) {
        if (!condition) {
            throw new IllegalArgumentException(message);
        }
    }
}
