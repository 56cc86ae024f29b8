package dev.badak.values;

import java.lang.ref.WeakReference;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Says whose work one thread is doing. An owner that comes back to the same seat stores no reference, which some
 * collectors would follow with a fence.
 *
 * <p>The thread holds its seat weakly, and the seat its owner, so a pooled thread keeps neither a realm nor this class
 * loader alive. Whoever sits down has to hold on to both.
 */
public final class Seat {
    private static final ThreadLocal<@Nullable WeakReference<Seat>> SEATS = new ThreadLocal<>();

    private static final AtomicLong COUNT = new AtomicLong();

    /** Unique, and never zero. */
    public final long id = COUNT.incrementAndGet();

    private @Nullable WeakReference<? extends Work.Owner> owner;
    private boolean isTaken;

    private Seat() {}

    public static Seat ofThisThread() {
        Seat seat = existing();
        if (seat == null) {
            seat = new Seat();
            SEATS.set(new WeakReference<>(seat));
        }
        return seat;
    }

    static @Nullable Seat existing() {
        WeakReference<Seat> known = SEATS.get();
        return known == null ? null : known.get();
    }

    Work.@Nullable Owner owner() {
        return isTaken && owner != null ? owner.get() : null;
    }

    /** Gives the seat to an owner, or to none. Returns the one before, to be put back. */
    public @Nullable WeakReference<? extends Work.Owner> swap(@Nullable WeakReference<? extends Work.Owner> next) {
        WeakReference<? extends Work.Owner> previous = isTaken ? owner : null;
        if (next != null && next != owner) {
            owner = next;
        }
        isTaken = next != null;
        return previous;
    }
}
