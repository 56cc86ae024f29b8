package dev.badak.values;

import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * How code that has no agent at hand answers to the limits of the script that it works for. Small work costs one
 * comparison. On a thread that runs no script, nothing happens.
 *
 * <p>Every method but {@link #owner} may stop the script by throwing, so shared state must be whole when it is called.
 */
public final class Work {
    /** What a character counts for, whatever form the JVM gives it. */
    public static final int CHAR_BYTES = 2;

    public static final int REFERENCE_BYTES = 4;

    /** A typical small object or scope, with what it alone holds. */
    public static final int OBJECT_BYTES = 64;

    private static final int MIN_RESERVED = 1 << 16;
    private static final int MIN_TRACKED = 1 << 10;
    private static final int MIN_SPENT = 1 << 10;
    private static final int TURNS_PER_POLL = 1 << 10;

    /** The agent, as far as the lower layers know it. */
    public interface Owner {
        void poll();

        void reserve(long bytes);

        void track(Object object, long bytes);
    }

    private Work() {}

    public static @Nullable Owner owner() {
        Seat seat = Seat.existing();
        return seat == null ? null : seat.owner();
    }

    public static void poll() {
        Owner owner = owner();
        if (owner != null) {
            owner.poll();
        }
    }

    /** For each turn of a loop whose turns are short. */
    public static void poll(int turn) {
        if (isDue(turn)) {
            poll();
        }
    }

    /** For one step that cannot poll, and whose time grows with this many characters, elements or bits. */
    public static void spend(int units) {
        if (units >= MIN_SPENT) {
            poll();
        }
    }

    /** Comes before an allocation whose size a script controls, and stops a script that could never hold so much. */
    public static void reserve(long bytes) {
        if (bytes >= MIN_RESERVED) {
            Owner owner = owner();
            if (owner != null) {
                owner.reserve(bytes);
            }
        }
    }

    /** Comes after such an allocation, so that the memory limit finds it even if only a local variable holds it. */
    public static <T> T track(T object, long bytes) {
        if (bytes >= MIN_TRACKED) {
            Owner owner = owner();
            if (owner != null) {
                owner.track(object, bytes);
            }
        }
        return object;
    }

    /** For each turn of a loop that makes about one small object, all of which are kept until it ends. */
    public static void build(int turn) {
        if (isDue(turn)) {
            poll();
            reserve((long) turn * OBJECT_BYTES);
        }
    }

    /** For each turn of a loop that appends to a text. */
    public static void write(StringBuilder text, int turn) {
        if (isDue(turn)) {
            poll();
            // Twice, since the builder doubles as it grows, and is copied at the end.
            reserve((long) text.length() * CHAR_BYTES * 2);
        }
    }

    /** For each turn of a loop that adds to something which only a built-in's own variables hold. */
    public static void grow(Object holder, int turn) {
        if (isDue(turn)) {
            poll();
            track(holder, TURNS_PER_POLL * OBJECT_BYTES);
        }
    }

    /** The same for a collection, and adds the item. */
    public static <T> void add(Collection<T> items, T item) {
        items.add(item);
        grow(items, items.size());
    }

    private static boolean isDue(int turn) {
        return (turn & (TURNS_PER_POLL - 1)) == TURNS_PER_POLL - 1;
    }
}
