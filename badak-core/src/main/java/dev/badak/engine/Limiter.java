package dev.badak.engine;

import dev.badak.runtime.Agent;
import dev.badak.runtime.AllocationSampler;
import dev.badak.runtime.Supervisor;
import dev.badak.runtime.Termination;
import dev.badak.runtime.Termination.Reason;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * Holds one agent to its {@link Limits}, and stops it when it is cancelled or its thread is interrupted.
 *
 * <p>Other threads only leave a note and ask for an inspection. The script's own thread decides, so a stop that comes
 * too late for one call never hits the next.
 */
public final class Limiter implements Supervisor, AllocationSampler.Listener {
    private static final long MEBIBYTE = 1 << 20;

    public final Limits limits;
    private final Agent agent;
    private final Watchdog.Post post;

    // Written before the post is taken, which publishes them.
    private long call;
    private @Nullable Thread thread;

    private long printed;
    private @Nullable MemoryMeter meter;

    /** Once set, every call ends with it, because the realm may still hold its hoard. */
    private @Nullable Termination exhaustion;

    private volatile long cancelledCall;
    private volatile long overdueCall;

    // The watchdog's own. It notes when it first sees a call, which spares the call from reading the clock.
    private long seenCall;
    private long seenAt;
    private long seenCollections = -1;

    /** Must be made before the agent runs any code. */
    @SuppressWarnings("NullAway") // The post only keeps the reference.
    Limiter(Agent agent, Limits limits, Turnstile turnstile) {
        this.post = new Watchdog.Post(this, turnstile);
        this.agent = agent;
        this.limits = limits;
        agent.supervise(this, limits.stackDepth());
        if (limits.memoryBytes() != Limits.UNLIMITED) {
            agent.sampler = new AllocationSampler(this);
        }
    }

    /** Starts an outermost call. Throws nothing: a call that may not run is stopped at its first poll. */
    public void enter() {
        call++;
        printed = 0;
        Thread current = Thread.currentThread();
        if (thread != current) {
            thread = current;
        }
        post.take();
        if (exhaustion != null) {
            agent.stop(exhaustion);
        }
    }

    /** Ends an outermost call, however it went. After a stop, pending jobs are dropped and the agent can run again. */
    public void exit() {
        post.leave();
        if (agent.sampler != null) {
            agent.sampler.clear();
            if (meter != null) {
                meter.endCall();
            }
        }
        if (agent.isStopped()) {
            agent.resume();
        }
    }

    /** Stops the call that is running, and tells whether there was one. Safe from any thread. */
    public boolean cancel() {
        if (!post.isTaken()) {
            return false;
        }
        cancelledCall = call;
        agent.requestInspection();
        return true;
    }

    /** What to throw in place of an error that reached the outermost call: a stop, if memory is limited. */
    public Termination outOfMemory(OutOfMemoryError error) {
        if (agent.sampler == null) {
            throw error;
        }
        return exhaust();
    }

    /** Runs on the watchdog's thread, now and then during a call. */
    void patrol() {
        long running = call;
        long now = System.nanoTime();
        if (seenCall != running) {
            seenCall = running;
            seenAt = now;
        } else if (now - seenAt >= limits.timeNanos()) {
            overdueCall = running;
            agent.requestInspection();
        }
        Thread runner = thread;
        if ((runner != null && runner.isInterrupted()) || (agent.sampler != null && hasHeapChanged())) {
            agent.requestInspection();
        }
    }

    /** Most allocations are told to nobody, so the heap is looked at after each collection too. */
    private boolean hasHeapChanged() {
        long before = seenCollections;
        seenCollections = Heap.collections();
        return seenCollections != before;
    }

    @Override
    public void inspect() {
        if (!post.isTaken()) {
            return;
        }
        if (cancelledCall == call) {
            throw agent.stop(new Termination(Reason.CANCELLED, "the script was cancelled"));
        }
        if (overdueCall == call) {
            String seconds = BigDecimal.valueOf(limits.timeNanos(), 9)
                    .stripTrailingZeros()
                    .toPlainString();
            throw agent.stop(new Termination(Reason.TIME, "the time limit of " + seconds + " s was exceeded"));
        }
        if (Thread.currentThread().isInterrupted()) {
            throw agent.stop(Termination.interrupted());
        }
        allocated(0);
    }

    private boolean isStopDue() {
        return cancelledCall == call
                || overdueCall == call
                || agent.isStopped()
                || Thread.currentThread().isInterrupted();
    }

    @Override
    public void allocated(long bytes) {
        AllocationSampler sampler = agent.sampler;
        if (sampler == null) {
            return;
        }
        if (meter == null) {
            meter = new MemoryMeter(agent, sampler, limits.memoryBytes(), this::isStopDue);
        }
        if (meter.isOverCap(bytes)) {
            throw exhaust();
        }
    }

    @Override
    public void beforeAllocation(long bytes) {
        if (bytes > limits.memoryBytes()) {
            throw exhaust();
        }
    }

    private Termination exhaust() {
        long bytes = limits.memoryBytes();
        String size = bytes % MEBIBYTE == 0 ? bytes / MEBIBYTE + " MB" : bytes + " bytes";
        exhaustion = new Termination(Reason.MEMORY, "the memory limit of " + size + " was exceeded");
        return agent.stop(exhaustion);
    }

    @Override
    public void beforeOutput(int length) {
        printed += length;
        if (printed > limits.outputChars()) {
            throw agent.stop(new Termination(
                    Reason.OUTPUT, "the output limit of " + limits.outputChars() + " characters was exceeded"));
        }
    }
}
