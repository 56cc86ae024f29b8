package dev.badak.runtime;

import java.util.TreeSet;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** An agent's jobs that wait for another thread to wake them, or for their timeout. No thread is started for them. */
public final class PendingJobs {
    /** A blocked agent polls for interrupts this often. */
    public static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(5);

    private static final long NEVER = Long.MAX_VALUE;

    private final Agent agent;
    private final long origin = System.nanoTime();
    private final TreeSet<Ticket> waiting = new TreeSet<>();
    private final BlockingQueue<Ticket> woken = new LinkedBlockingQueue<>();
    private long issued;

    /** One job, which runs once at most. */
    public final class Ticket implements Comparable<Ticket> {
        private final Runnable job;
        private final long deadline;
        private final long number = issued++;

        private Ticket(Runnable job, long deadline) {
            this.job = job;
            this.deadline = deadline;
        }

        /** Makes the job run soon. Safe from any thread. */
        public void wake() {
            woken.add(this);
        }

        /** Only from the agent's own thread. */
        public void runNow() {
            if (waiting.remove(this)) {
                job.run();
            }
        }

        @Override
        public int compareTo(Ticket other) {
            return deadline != other.deadline
                    ? Long.compare(deadline, other.deadline)
                    : Long.compare(number, other.number);
        }
    }

    PendingJobs(Agent agent) {
        this.agent = agent;
    }

    /** The timeout may be infinite. */
    public Ticket add(Runnable job, double timeoutMillis) {
        // The cast saturates at NEVER.
        Ticket ticket = new Ticket(job, (long) ((double) now() + timeoutMillis * 1e6));
        waiting.add(ticket);
        return ticket;
    }

    /** Like {@link Agent#runJobs}, but also waits for the jobs that only another thread can wake. */
    public void runAll() {
        agent.runJobs();
        while (!waiting.isEmpty()) {
            enqueueDue(true);
            agent.runJobs();
        }
    }

    /** Enqueues the next job. False if none is due, and none has a timeout to wait for. */
    boolean awaitTimed() {
        boolean found = enqueueDue(false);
        while (!found && !waiting.isEmpty() && waiting.first().deadline != NEVER) {
            found = enqueueDue(true);
        }
        return found;
    }

    /** Also runs between ordinary jobs, so that an endless chain of promises cannot starve the pending ones. */
    boolean enqueueDue(boolean mayBlock) {
        while (!waiting.isEmpty()) {
            long left = waiting.first().deadline - now();
            Ticket ticket = left <= 0 ? waiting.first() : mayBlock ? awaitWoken(left) : woken.poll();
            if (ticket == null) {
                return false;
            }
            if (waiting.remove(ticket)) {
                agent.enqueue(ticket.job);
                return true;
            }
        }
        return false;
    }

    private @Nullable Ticket awaitWoken(long nanos) {
        agent.poll();
        try {
            return woken.poll(Math.min(nanos, POLL_NANOS), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw interrupted(agent);
        }
    }

    /** What ends a wait whose thread was interrupted. */
    public static Termination interrupted(Agent agent) {
        return agent.stop(Termination.interrupted());
    }

    private long now() {
        return System.nanoTime() - origin;
    }
}
