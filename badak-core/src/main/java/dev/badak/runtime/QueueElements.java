package dev.badak.runtime;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The elements of a long array that keeps losing or gaining its first one: a dense store that starts at an offset, so
 * both ends change in constant time. Caches and compiled code take it for sparse. The array goes back to a dense store
 * when it gets short, when it is indexed often enough to pay for the copy, and before any other change.
 */
public final class QueueElements {
    /** A shorter array is quick enough to move. */
    public static final int MIN_LENGTH = 256;

    private final JSArray array;

    /** Holds the dense store, so that {@link Elements} can replace it. */
    private final JSObject holder = new JSObject(Shape.EMPTY, null);

    private int head;

    /** The indexed reads and writes since the front last changed. */
    private int accesses;

    /** Takes over the elements of a {@link JSArray#isPlain plain} array. */
    public QueueElements(JSArray array) {
        this.array = array;
        holder.elements = array.elements;
        array.elements = this;
    }

    /** The value's queue, if it has one that a built-in may change directly and can add to. */
    public static @Nullable QueueElements of(Object value) {
        return value instanceof JSArray array
                        && array.elements instanceof QueueElements queue
                        && array.length < Elements.MAX_DENSE
                        && array.shape.takesElementsFreely()
                        && Elements.inheritsNone(array)
                ? queue
                : null;
    }

    /** Gives the object a dense store again, if it is a queue. */
    public static void settle(JSObject object) {
        if (object.elements instanceof QueueElements queue) {
            object.elements = Elements.range(queue.holder.elements, queue.head, queue.head + queue.array.length);
        }
    }

    /** Null for a hole. */
    public @Nullable Object removeFirst() {
        accesses = 0;
        return remove(head++);
    }

    /** Null for a hole. */
    public @Nullable Object removeLast() {
        return remove(head + array.length - 1);
    }

    private @Nullable Object remove(int position) {
        Object value = Elements.take(holder.elements, position);
        if (--array.length < MIN_LENGTH / 4) {
            settle(array);
        }
        return value;
    }

    /** Returns the new length. */
    public int addFirst(Object value) {
        accesses = 0;
        if (head == 0) {
            reallocate(array.length / 2);
        }
        Elements.write(holder, --head, value);
        return ++array.length;
    }

    /** Returns the new length. */
    public int addLast(Object value) {
        if (head + array.length == Elements.capacity(holder.elements)) {
            reallocate(0);
        }
        Elements.write(holder, head + array.length, value);
        return ++array.length;
    }

    private void reallocate(int newHead) {
        Elements.Kind kind = Objects.requireNonNull(Elements.kindOf(holder.elements));
        Object store = Elements.allocate(kind, newHead + Elements.grownCapacity(array.length), 0);
        Elements.transfer(holder.elements, head, store, newHead, array.length);
        holder.elements = store;
        head = newHead;
    }

    @Nullable
    Object read(long index) {
        Object value = index < array.length ? Elements.load(holder.elements, head + (int) index) : null;
        countAccess();
        return value;
    }

    boolean tryStore(int index, Object value) {
        if (index < 0 || index > array.length || of(array) == null) {
            return false;
        }
        if (index == array.length) {
            addLast(value);
        } else {
            Elements.write(holder, head + index, value);
            countAccess();
        }
        return true;
    }

    private void countAccess() {
        if (++accesses > array.length / 16) {
            settle(array);
        }
    }
}
