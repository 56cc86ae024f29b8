package dev.badak.engine;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Measures how long a cancellation takes to arrive in each of the busy trials: the worst of several tries, at different
 * moments. Beside the wall-clock time stands the processor time of the script's thread, which leaves out garbage
 * collection and other load. The optional argument is a pattern for the trials' names.
 */
public final class StopLatency {
    private static final int[] DELAYS_MILLIS = {20, 70, 190, 430};

    private record Times(long wall, long processor) {
        static Times now(long thread) {
            long processor = ManagementFactory.getThreadMXBean().getThreadCpuTime(thread);
            return new Times(System.nanoTime(), processor);
        }

        Times since(Times start) {
            return new Times(wall - start.wall, processor - start.processor);
        }
    }

    private StopLatency() {}

    public static void main(String[] arguments) throws IOException {
        Engine engine = new Engine(EngineOptions.of(EngineOptions.Tier.JVM, EngineOptions.Stress.NONE));
        for (Trial trial : Trial.load("busy")) {
            if (arguments.length == 0 || trial.name().matches(arguments[0])) {
                long wall = 0;
                long processor = 0;
                for (int delay : DELAYS_MILLIS) {
                    Times times = timeToStop(engine, trial, delay);
                    wall = Math.max(wall, times.wall);
                    processor = Math.max(processor, times.processor);
                }
                System.out.printf("%7.1f ms wall %7.1f ms processor  %s%n", wall / 1e6, processor / 1e6, trial);
            }
        }
    }

    private static Times timeToStop(Engine engine, Trial trial, int delay) {
        Session session = Trial.newSession(engine, Limits.NONE);
        long thread = Thread.currentThread().getId();
        AtomicReference<Times> cancelledAt = new AtomicReference<>();
        Runnable cancel = () -> {
            cancelledAt.set(Times.now(thread));
            session.cancel();
        };
        Trial.define(session, "escaped", () -> {});
        Trial.define(
                session,
                "started",
                () -> CompletableFuture.delayedExecutor(delay, TimeUnit.MILLISECONDS, Runnable::run)
                        .execute(cancel));
        if (trial.run(session) == null) {
            throw new IllegalStateException(trial + " ended by itself");
        }
        return Times.now(thread).since(Objects.requireNonNull(cancelledAt.get()));
    }
}
