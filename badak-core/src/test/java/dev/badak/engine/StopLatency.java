package dev.badak.engine;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Measures how long a cancellation takes to arrive in each of the busy trials: the worst of several tries, at different
 * moments. The optional argument is a pattern for the trials' names.
 */
public final class StopLatency {
    private static final int[] DELAYS_MILLIS = {20, 70, 190, 430};

    private StopLatency() {}

    public static void main(String[] arguments) throws IOException {
        Engine engine = new Engine(EngineOptions.of(EngineOptions.Tier.JVM, EngineOptions.Stress.NONE));
        for (Trial trial : Trial.load("busy")) {
            if (arguments.length == 0 || trial.name().matches(arguments[0])) {
                long worst = 0;
                for (int delay : DELAYS_MILLIS) {
                    worst = Math.max(worst, nanosToStop(engine, trial, delay));
                }
                System.out.printf("%6.1f ms  %s%n", worst / 1e6, trial);
            }
        }
    }

    private static long nanosToStop(Engine engine, Trial trial, int delay) {
        Session session = Trial.newSession(engine, Limits.NONE);
        AtomicLong cancelledAt = new AtomicLong();
        Runnable cancel = () -> {
            cancelledAt.set(System.nanoTime());
            session.cancel();
        };
        Trial.define(session, "escaped", () -> {});
        Trial.define(
                session,
                "started",
                () -> CompletableFuture.delayedExecutor(delay, TimeUnit.MILLISECONDS, Runnable::run).execute(cancel));
        if (trial.run(session) == null) {
            throw new IllegalStateException(trial + " ended by itself");
        }
        return System.nanoTime() - cancelledAt.get();
    }
}
