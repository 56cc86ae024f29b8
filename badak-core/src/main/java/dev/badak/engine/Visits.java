package dev.badak.engine;

import dev.badak.runtime.Agent;
import org.jspecify.annotations.Nullable;

/** The calls from Java that are under way in one agent. They nest, and all belong to one thread. */
final class Visits {
    final Agent agent;
    final Limiter limiter;

    volatile boolean isClosed;

    private final Turnstile turnstile = new Turnstile();
    private int depth;
    private @Nullable Displaced displaced;

    /** Another agent, whose script made the call at this depth. It is the thread's again when that call ends. */
    private record Displaced(
            int depth, Agent agent, @Nullable Displaced outer) {}

    Visits(Agent agent, Limits limits) {
        this.agent = agent;
        this.limiter = new Limiter(agent, limits);
    }

    void begin() {
        boolean outermost = turnstile.pass();
        Agent previous = Agent.swapCurrent(agent);
        depth++;
        if (previous != null && (outermost || previous != agent)) {
            displaced = new Displaced(depth, previous, displaced);
        }
        if (outermost) {
            limiter.enter();
            // After the limiter, so that a call which does not see the flag can be cancelled.
            if (isClosed) {
                end();
                throw new IllegalStateException("the realm is closed");
            }
        }
    }

    boolean isOutermost() {
        return depth == 1;
    }

    void end() {
        Displaced other = displaced;
        if (other != null && other.depth == depth) {
            displaced = other.outer;
            Agent.swapCurrent(other.agent);
        } else if (depth == 1) {
            Agent.swapCurrent(null);
        }
        if (--depth == 0) {
            limiter.exit();
            turnstile.leave();
        }
    }
}
