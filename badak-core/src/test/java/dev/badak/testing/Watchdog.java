package dev.badak.testing;

import dev.badak.engine.Session;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Stops agents that run too long, and makes the threads on which tests run JavaScript. */
public final class Watchdog {
    private static final long STACK_BYTES = 256L << 20;
    private static final ScheduledThreadPoolExecutor TIMER = new ScheduledThreadPoolExecutor(1, Watchdog::newThread);

    static {
        // A cancelled alarm would keep its realm alive until it was due.
        TIMER.setRemoveOnCancelPolicy(true);
    }

    private Watchdog() {}

    /** A daemon, with a stack as large as that of the command line. */
    public static Thread newThread(Runnable task) {
        Thread thread = new Thread(null, task, "test-agent", STACK_BYTES);
        thread.setDaemon(true);
        return thread;
    }

    /** Runs work with the session's agent as this thread's. */
    public static <T> T guard(Session session, Duration limit, Supplier<T> work) {
        Future<?> alarm = TIMER.schedule(
                () -> session.realm.agent.terminate("timed out after " + limit.toSeconds() + " s"),
                limit.toMillis(),
                TimeUnit.MILLISECONDS);
        try {
            return session.inside(work);
        } finally {
            alarm.cancel(false);
        }
    }
}
