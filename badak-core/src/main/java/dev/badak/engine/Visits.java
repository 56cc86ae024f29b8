package dev.badak.engine;

import dev.badak.runtime.Agent;
import dev.badak.values.Seat;
import dev.badak.values.Work;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** The calls from Java that are under way in one agent. They nest, and all belong to one thread. */
final class Visits {
    final Agent agent;
    final Limiter limiter;

    private final Turnstile turnstile = new Turnstile();
    private final WeakReference<Agent> owner;

    /** That of the thread which is inside, or was last. */
    private Seat seat = Seat.ofThisThread();

    private volatile boolean isClosed;
    private int depth;
    private @Nullable Displaced displaced;

    /** Another agent, whose script made the call at this depth. It is the thread's again when that call ends. */
    private record Displaced(
            int depth,
            WeakReference<? extends Work.Owner> owner,
            @Nullable Displaced outer) {}

    Visits(Agent agent, Limits limits) {
        this.agent = agent;
        this.owner = new WeakReference<>(agent);
        this.limiter = new Limiter(agent, limits, turnstile);
    }

    void begin() {
        Seat own = Seat.ofThisThread();
        if (!turnstile.pass(own.id)) {
            sitDown();
            return;
        }
        boolean begun = false;
        try {
            if (seat != own) {
                seat = own;
            }
            limiter.enter();
            if (isClosed) {
                throw new IllegalStateException("the realm is closed");
            }
            sitDown();
            begun = true;
        } finally {
            if (!begun) {
                release();
            }
        }
    }

    private void sitDown() {
        WeakReference<? extends Work.Owner> previous = seat.swap(owner);
        depth++;
        if (previous != null && previous != owner) {
            displaced = new Displaced(depth, previous, displaced);
        }
    }

    boolean isOutermost() {
        return depth == 1;
    }

    void end() {
        int ending = depth--;
        Displaced other = displaced;
        if (other != null && other.depth == ending) {
            displaced = other.outer;
            seat.swap(other.owner);
        } else if (ending == 1) {
            seat.swap(null);
        }
        if (ending == 1) {
            release();
        }
    }

    private void release() {
        try {
            limiter.exit();
        } finally {
            turnstile.leave();
        }
    }

    @SuppressWarnings("ThreadPriorityCheck") // The other thread has a few instructions to go.
    void close() {
        isClosed = true;
        // A thread that has just passed the turnstile may have missed the flag, and have no call to cancel yet.
        while (turnstile.isOccupied() && !limiter.cancel()) {
            Thread.yield();
        }
    }
}
