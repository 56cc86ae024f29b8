package dev.badak.engine;

import dev.badak.runtime.Termination;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;

/**
 * Runs a list of trials under a cap of 32 MB, one after another in one engine, and prints how each ended. It is meant
 * for a JVM with {@code -Xmx256m}. The arguments are the list's name, and optionally a pattern for the trials' names.
 */
public final class MemoryTrials {
    private static final Limits LIMITS = Limits.NONE.withMemory(32 << 20).withTime(Duration.ofMinutes(2));

    private MemoryTrials() {}

    public static void main(String[] arguments) throws IOException {
        Engine engine = new Engine(EngineOptions.of(EngineOptions.Tier.JVM, EngineOptions.Stress.NONE));
        for (Trial trial : Trial.load(arguments[0])) {
            if (arguments.length == 1 || trial.name().matches(arguments[1])) {
                // Otherwise where a large array lands, and so whether the next fits, depends on the trials before.
                System.gc();
                long start = System.nanoTime();
                String outcome = outcome(engine, trial);
                System.out.printf("%s: %s (%d ms)%n", trial, outcome, (System.nanoTime() - start) / 1_000_000);
            }
        }
        engine.compilerFaults().forEach(System.out::println);
    }

    private static String outcome(Engine engine, Trial trial) {
        try {
            Termination stop = trial.run(Trial.newSession(engine, LIMITS));
            return stop == null ? "FINISHED" : stop.reason.name();
        } catch (RuntimeException | OutOfMemoryError failure) {
            StackTraceElement[] stack = failure.getStackTrace();
            return failure + Arrays.toString(Arrays.copyOf(stack, Math.min(stack.length, 7)));
        }
    }
}
