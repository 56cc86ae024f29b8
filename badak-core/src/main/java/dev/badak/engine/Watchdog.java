package dev.badak.engine;

import java.lang.invoke.VarHandle;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The one thread that looks at running calls. It starts with the first call, and ends soon after the last. */
final class Watchdog extends Thread {
    private static final long TICK_NANOS = TimeUnit.MILLISECONDS.toNanos(5);
    private static final int IDLE_TICKS = 100;

    /** Posts that the thread has yet to pick up. Also the lock for {@link #isOnDuty}. */
    private static final List<Post> ARRIVALS = new ArrayList<>();

    private static boolean isOnDuty;

    private final List<Post> posts = new ArrayList<>();

    /** Where a limiter stands during a call. It holds the limiter weakly, so the watchdog keeps no realm alive. */
    static final class Post extends WeakReference<Limiter> {
        private final Turnstile turnstile;
        private boolean isTaken;
        private volatile boolean isListed;

        /** Whether a call has started since the last tick. */
        private boolean wasTaken;

        Post(Limiter limiter, Turnstile turnstile) {
            super(limiter);
            this.turnstile = turnstile;
        }

        void take() {
            wasTaken = true;
            VarHandle.releaseFence();
            isTaken = true;
            // Passing the turnstile was the fence: either this thread sees the post unlisted, or staysListed sees the
            // turnstile occupied.
            if (!isListed) {
                list(this);
            }
        }

        void leave() {
            isTaken = false;
        }

        boolean isTaken() {
            boolean taken = isTaken;
            VarHandle.acquireFence();
            return taken;
        }

        private @Nullable Limiter occupant() {
            return isTaken() ? get() : null;
        }

        private boolean staysListed() {
            if (wasTaken) {
                wasTaken = false;
                return true;
            }
            isListed = false;
            if (turnstile.isOccupied()) {
                list(this);
            }
            return false;
        }
    }

    private Watchdog() {
        super(null, null, "badak-watchdog", 0, false);
        setDaemon(true);
        setContextClassLoader(null);
    }

    private static void list(Post post) {
        synchronized (ARRIVALS) {
            if (!isOnDuty) {
                new Watchdog().start();
                isOnDuty = true;
            }
            if (!post.isListed) {
                ARRIVALS.add(post);
                post.isListed = true;
            }
        }
    }

    @Override
    public void run() {
        int idleTicks = 0;
        while (true) {
            LockSupport.parkNanos(TICK_NANOS);
            // An interrupt would keep the thread from parking, and calls depend on it going on.
            Thread.interrupted();
            try {
                synchronized (ARRIVALS) {
                    posts.addAll(ARRIVALS);
                    ARRIVALS.clear();
                    idleTicks = posts.isEmpty() ? idleTicks + 1 : 0;
                    if (idleTicks == IDLE_TICKS) {
                        isOnDuty = false;
                        return;
                    }
                }
                patrol();
            } catch (OutOfMemoryError heapIsFull) {
                // This is when the limits are needed most, so the next tick tries again.
            }
        }
    }

    private void patrol() {
        for (int i = posts.size() - 1; i >= 0; i--) {
            Post post = posts.get(i);
            Limiter limiter = post.occupant();
            if (limiter != null) {
                limiter.patrol();
            } else if (!post.staysListed()) {
                posts.set(i, posts.get(posts.size() - 1));
                posts.remove(posts.size() - 1);
            }
        }
    }
}
