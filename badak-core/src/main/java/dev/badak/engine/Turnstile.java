package dev.badak.engine;

import dev.badak.runtime.Termination;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Lets one thread at a time into an agent. A call from Java may take a few dozen nanoseconds in all, so passing costs
 * one atomic instruction, where the JDK's locks take two and store a reference. The price is that leaving can miss a
 * thread that is just starting to wait, which therefore never sleeps for long.
 */
final class Turnstile {
    private static final long NOBODY = 0;
    private static final long NAP_NANOS = TimeUnit.MILLISECONDS.toNanos(1);
    private static final VarHandle OWNER;

    static {
        try {
            OWNER = MethodHandles.lookup().findVarHandle(Turnstile.class, "owner", long.class);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.toString(), e);
        }
    }

    /** The id of the seat of the thread that is inside. */
    private volatile long owner;

    /** Waiting threads queue here, so that only the first of them watches the owner. */
    private @Nullable ReentrantLock line;

    private volatile @Nullable Thread sleeper;

    /** Set while the first in line has waited too long. Newcomers then queue, and do not overtake it. */
    private volatile boolean overdue;

    /** False, at once, if this thread is inside already. An interrupt ends the wait with a {@link Termination}. */
    boolean pass(long self) {
        long inside = owner;
        if (inside == self) {
            return false;
        }
        if (inside != NOBODY || overdue || !OWNER.compareAndSet(this, NOBODY, self)) {
            await(self);
        }
        return true;
    }

    boolean isOccupied() {
        return owner != NOBODY;
    }

    void leave() {
        OWNER.setRelease(this, NOBODY);
        Thread waiting = sleeper;
        if (waiting != null) {
            sleeper = null;
            LockSupport.unpark(waiting);
        }
    }

    private void await(long self) {
        ReentrantLock queue = line();
        try {
            queue.lockInterruptibly();
            try {
                awaitAsFirst(self);
            } finally {
                sleeper = null;
                overdue = false;
                queue.unlock();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Termination(
                    Termination.Reason.INTERRUPTED,
                    "the thread was interrupted while it waited for its turn in the realm");
        }
    }

    private void awaitAsFirst(long self) throws InterruptedException {
        long start = System.nanoTime();
        while (true) {
            sleeper = Thread.currentThread();
            if (OWNER.compareAndSet(this, NOBODY, self)) {
                return;
            }
            LockSupport.parkNanos(this, NAP_NANOS);
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            overdue = System.nanoTime() - start > NAP_NANOS;
        }
    }

    private synchronized ReentrantLock line() {
        if (line == null) {
            line = new ReentrantLock(true);
        }
        return line;
    }
}
