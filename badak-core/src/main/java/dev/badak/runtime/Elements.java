package dev.badak.runtime;

import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.Numbers;
import dev.badak.values.OutOfLine;
import dev.badak.values.PropertyKey;
import dev.badak.values.Work;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The indexed properties of an ordinary object or array. Dense ones are an {@code int[]}, a {@code double[]} or an
 * {@code Object[]}, and move along that list as values require. Each has a hole value, which also fills the room beyond
 * an array's length, so a load needs only the Java array's bounds. Dense elements have default attributes, and belong
 * only to extensible objects; all others are sparse. A long array that is used as a queue has {@link QueueElements}.
 */
public final class Elements {
    /** The dense kinds, from the least general. */
    public enum Kind {
        INT,
        DOUBLE,
        OBJECT
    }

    /** Storing this very number moves the elements to doubles. */
    public static final int INT_HOLE = Integer.MIN_VALUE;

    /** A quiet NaN that no operation produces. Stores of NaN are made canonical. */
    public static final long DOUBLE_HOLE_BITS = 0x7FF8_BADA_0000_0001L;

    public static final double DOUBLE_HOLE = Double.longBitsToDouble(DOUBLE_HOLE_BITS);
    public static final int[] NONE = {};
    public static final int MAX_DENSE = 1 << 27;

    private static final double[] NO_DOUBLES = {};
    private static final int MAX_GAP = 1024;
    private static final int ALWAYS_DENSE = 1 << 16;

    /** Keeps a search for the next element short, because its caller may go only part of the way and ask again. */
    private static final int MAX_SCAN = 32;

    private Elements() {}

    public static Object empty(Kind kind) {
        return kind == Kind.INT ? NONE : kind == Kind.DOUBLE ? NO_DOUBLES : JSObject.NO_VALUES;
    }

    /** Null for a store that is not dense. */
    public static @Nullable Kind kindOf(Object elements) {
        return elements instanceof Object[]
                ? Kind.OBJECT
                : elements instanceof int[] ? Kind.INT : elements instanceof double[] ? Kind.DOUBLE : null;
    }

    /** The least general kind that can hold the value, or a hole. */
    public static Kind kindFor(@Nullable Object value) {
        if (value == null || (value instanceof Integer integer && integer != INT_HOLE)) {
            return Kind.INT;
        }
        return Numbers.isNumber(value) ? Kind.DOUBLE : Kind.OBJECT;
    }

    public static Kind join(Kind a, Kind b) {
        return a.compareTo(b) >= 0 ? a : b;
    }

    /** The length of a dense store, and 0 for any other. */
    public static int capacity(Object elements) {
        if (elements instanceof Object[] values) {
            return values.length;
        }
        return elements instanceof int[] ints ? ints.length : elements instanceof double[] d ? d.length : 0;
    }

    public static boolean isHole(double value) {
        return Double.doubleToRawLongBits(value) == DOUBLE_HOLE_BITS;
    }

    /** The value as a {@code double[]} store holds it. */
    public static double storable(double value) {
        return Double.isNaN(value) ? Double.NaN : value;
    }

    /** A dense element, or null where there is none. */
    public static @Nullable Object load(Object elements, int index) {
        if (elements instanceof Object[] values) {
            return index >= 0 && index < values.length ? values[index] : null;
        }
        if (elements instanceof int[] ints) {
            return index >= 0 && index < ints.length && ints[index] != INT_HOLE ? Integer.valueOf(ints[index]) : null;
        }
        if (elements instanceof double[] doubles && index >= 0 && index < doubles.length && !isHole(doubles[index])) {
            return Numbers.box(doubles[index]);
        }
        return null;
    }

    public static boolean isPresent(Object elements, int index) {
        if (index < 0 || index >= capacity(elements)) {
            return false;
        }
        if (elements instanceof Object[] values) {
            return values[index] != null;
        }
        return elements instanceof int[] ints ? ints[index] != INT_HOLE : !isHole(((double[]) elements)[index]);
    }

    /** How many elements a store has before its first hole, up to a limit. */
    public static int firstHole(Object elements, int limit) {
        int index = 0;
        while (index < limit && isPresent(elements, index)) {
            index++;
        }
        return index;
    }

    /** Writes within a dense store's capacity, unless its kind cannot hold the value. */
    private static boolean tryWrite(Object elements, int index, Object value) {
        if (elements instanceof Object[] values) {
            values[index] = value;
        } else if (elements instanceof int[] ints && value instanceof Integer integer && integer != INT_HOLE) {
            ints[index] = integer;
        } else if (elements instanceof double[] doubles && Numbers.isNumber(value)) {
            doubles[index] = storable(Numbers.unbox(value));
        } else {
            return false;
        }
        return true;
    }

    /** Writes a dense element, after growing the store or changing its kind as needed. Leaves an array's length alone. */
    public static void write(JSObject object, int index, Object value) {
        Object elements = object.elements;
        int capacity = capacity(elements);
        if (index >= capacity || !tryWrite(elements, index, value)) {
            Kind kind = join(Objects.requireNonNull(kindOf(elements)), kindFor(value));
            object.elements = copy(elements, kind, index < capacity ? capacity : grownCapacity(index));
            tryWrite(object.elements, index, value);
        }
    }

    public static int grownCapacity(int index) {
        return index < 4 ? 4 : index + (index >> 1) + 10;
    }

    /** A new dense store with the same elements, of the same kind or a more general one. */
    @OutOfLine
    public static Object copy(Object elements, Kind kind, int capacity) {
        int kept = Math.min(capacity, capacity(elements));
        Object copy = allocate(kind, capacity, kept);
        transfer(elements, 0, copy, 0, kept);
        return copy;
    }

    /** Copies elements and holes to a dense store of the same kind or a more general one. */
    public static void transfer(Object source, int from, Object target, int to, int count) {
        if (source.getClass() == target.getClass()) {
            System.arraycopy(source, from, target, to, count);
        } else if (target instanceof Object[] values) {
            for (int i = 0; i < count; i++) {
                Work.grow(values, i);
                values[to + i] = load(source, from + i);
            }
        } else {
            for (int i = 0; i < count; i++) {
                int value = ((int[]) source)[from + i];
                ((double[]) target)[to + i] = value == INT_HOLE ? DOUBLE_HOLE : value;
            }
        }
    }

    /** A new dense store that holds just this range of another. */
    public static Object range(Object elements, int from, int to) {
        if (elements instanceof Object[] values) {
            return Work.track(Arrays.copyOfRange(values, from, to), (long) (to - from) * Work.REFERENCE_BYTES);
        }
        return elements instanceof int[] ints
                ? Work.track(Arrays.copyOfRange(ints, from, to), (long) (to - from) * Integer.BYTES)
                : Work.track(Arrays.copyOfRange((double[]) elements, from, to), (long) (to - from) * Double.BYTES);
    }

    /** Makes the object's dense store at least this general and this long, and returns it. */
    public static Object reserve(JSObject object, Kind least, int length) {
        Kind kind = Objects.requireNonNull(kindOf(object.elements));
        int capacity = capacity(object.elements);
        if (length > capacity) {
            object.elements = copy(object.elements, join(kind, least), Math.max(length, grownCapacity(capacity)));
        } else if (least.compareTo(kind) > 0) {
            object.elements = copy(object.elements, least, capacity);
        }
        return object.elements;
    }

    /** A dense store with holes from {@code firstHole} on. The caller fills what comes before. */
    public static Object allocate(Kind kind, int capacity, int firstHole) {
        long bytes = (long) capacity * (kind == Kind.DOUBLE ? Double.BYTES : Integer.BYTES);
        Work.reserve(bytes);
        if (kind == Kind.OBJECT) {
            return Work.track(new Object[capacity], bytes);
        }
        Object elements = kind == Kind.INT ? new int[capacity] : new double[capacity];
        clear(elements, firstHole, capacity);
        return Work.track(elements, bytes);
    }

    /** A dense store of these values and holes, of at least the given kind. It may be the array itself. */
    @OutOfLine
    public static Object pack(@Nullable Object[] values, Kind least) {
        Kind kind = least;
        for (int i = 0; i < values.length && kind != Kind.OBJECT; i++) {
            kind = join(kind, kindFor(values[i]));
        }
        if (kind == Kind.OBJECT) {
            return values;
        }
        Object elements = allocate(kind, values.length, 0);
        for (int i = 0; i < values.length; i++) {
            Object value = values[i];
            if (value != null) {
                tryWrite(elements, i, value);
            }
        }
        return elements;
    }

    /** Turns an element of a dense store into a hole. Returns what was there, or null. */
    public static @Nullable Object take(Object elements, int index) {
        Object value = load(elements, index);
        if (elements instanceof Object[] values) {
            values[index] = null;
        } else if (elements instanceof int[] ints) {
            ints[index] = INT_HOLE;
        } else {
            ((double[]) elements)[index] = DOUBLE_HOLE;
        }
        return value;
    }

    /** Turns a range of a dense store into holes. */
    public static void clear(Object elements, int from, int to) {
        if (elements instanceof Object[] values) {
            Arrays.fill(values, from, to, null);
        } else if (elements instanceof int[] ints) {
            Arrays.fill(ints, from, to, INT_HOLE);
        } else {
            Arrays.fill((double[]) elements, from, to, DOUBLE_HOLE);
        }
    }

    /** Whether a hole in the object reads as undefined, and can be filled with no setter in the way. */
    public static boolean inheritsNone(JSObject object) {
        for (JSObject link = object.prototype; link != null; link = link.prototype) {
            if (link.elements != NONE || (link.shape.interceptsIndices() && !StringObject.isEmpty(link))) {
                return false;
            }
        }
        return true;
    }

    /** An assignment, if it can be done to the dense elements alone. */
    public static boolean tryStore(JSObject object, int index, Object value) {
        Object elements = object.elements;
        if (!object.shape.takesElementsFreely()) {
            return false;
        }
        if (!isPresent(elements, index)) {
            if (elements instanceof QueueElements queue) {
                return queue.tryStore(index, value);
            }
            if (!staysDense(elements, index) || !inheritsNone(object)) {
                return false;
            }
            if (object instanceof JSArray array) {
                array.cover(index);
            }
        }
        write(object, index, value);
        return true;
    }

    private static boolean staysDense(Object elements, long index) {
        return index >= 0
                && index < MAX_DENSE
                && index < capacity(elements) + MAX_GAP
                && !(elements instanceof SparseElements)
                && (index < Math.max(capacity(elements), ALWAYS_DENSE) || isWorthGrowing(elements));
    }

    /** Without this, a few stores that are each just within reach would grow a store exponentially. */
    @OutOfLine
    private static boolean isWorthGrowing(Object elements) {
        int capacity = capacity(elements);
        int missing = capacity / 16;
        for (int i = 0; i < capacity && missing > 0; i++) {
            missing -= isPresent(elements, i) ? 1 : 0;
        }
        return missing == 0;
    }

    static @Nullable Object content(JSObject object, long index) {
        if (object.elements instanceof SparseElements sparse) {
            return sparse.content(index);
        }
        return object.elements instanceof QueueElements queue ? queue.read(index) : load(object.elements, (int) index);
    }

    static int attributes(JSObject object, long index) {
        if (object.elements instanceof SparseElements sparse) {
            return sparse.attributes(index);
        }
        boolean present = object.elements instanceof QueueElements queue
                ? queue.read(index) != null
                : isPresent(object.elements, (int) index);
        return present ? Attributes.DEFAULT : JSObject.ABSENT;
    }

    static void define(JSObject object, long index, Object content, int attributes) {
        QueueElements.settle(object);
        if (attributes == Attributes.DEFAULT && staysDense(object.elements, index)) {
            write(object, (int) index, content);
            return;
        }
        SparseElements sparse = makeSparse(object);
        sparse.put(index, content, attributes);
        // Only at a doubling, so that an object on the border does not convert back and forth.
        if (Integer.bitCount(sparse.size()) == 1
                && sparse.isBetterDense()
                && object.shape.isExtensible()
                && !object.shape.interceptsIndices()
                && !(object instanceof JSArray array && !array.isLengthWritable())) {
            object.elements = NONE;
            for (long present : sparse.sortedIndices()) {
                write(object, (int) present, Objects.requireNonNull(sparse.content(present)));
            }
        }
    }

    static SparseElements makeSparse(JSObject object) {
        if (object.elements instanceof SparseElements sparse) {
            return sparse;
        }
        QueueElements.settle(object);
        SparseElements sparse =
                new SparseElements((Object[]) copy(object.elements, Kind.OBJECT, capacity(object.elements)));
        object.elements = sparse;
        return sparse;
    }

    /** Clears attribute bits of all elements of an object that is not extensible. */
    static void restrict(JSObject object, int clearedAttributes) {
        if (object.elements instanceof SparseElements sparse) {
            Watch.changed(object, Watch.ELEMENTS);
            sparse.restrict(clearedAttributes);
        }
    }

    /** Whether a glance shows that no element has any of these attribute bits. */
    static boolean areKnownToLack(Object elements, int attributes) {
        return elements == NONE || (elements instanceof SparseElements sparse && sparse.uniformlyLack(attributes));
    }

    /** A dense store to read the elements from, which a frozen array has too. Any other store comes back as it is. */
    public static Object readable(Object elements) {
        return elements instanceof SparseElements sparse ? sparse.readable() : elements;
    }

    static void remove(JSObject object, long index) {
        QueueElements.settle(object);
        if (object.elements instanceof SparseElements sparse) {
            sparse.remove(index);
        } else {
            clear(object.elements, (int) index, (int) index + 1);
        }
    }

    /** The indices of the object's elements, ascending. */
    public static long[] indices(JSObject object) {
        QueueElements.settle(object);
        Object elements = object.elements;
        if (elements instanceof SparseElements sparse) {
            return sparse.sortedIndices();
        }
        long[] indices = new long[capacity(elements)];
        int count = 0;
        for (int i = 0; i < indices.length; i++) {
            if (isPresent(elements, i)) {
                indices[count++] = i;
            }
        }
        return count == indices.length ? indices : Arrays.copyOf(indices, count);
    }

    /**
     * Skips holes, up or down: no index from {@code from} to just short of the result is a property of the object or
     * its prototypes. Runs no script.
     */
    public static long skipHoles(JSObject object, long from, boolean upwards) {
        if (from < 0 || from > PropertyKey.MAX_INDEX) {
            return from;
        }
        long nearest = upwards ? PropertyKey.MAX_INDEX + 1 : -1;
        for (JSObject link = object; link != null && nearest != from; link = link.prototype) {
            if (link.shape.interceptsIndices() || link.elements instanceof QueueElements) {
                return from;
            }
            long index = link.elements instanceof SparseElements sparse
                    ? sparse.skipHoles(from, upwards)
                    : skipDenseHoles(link.elements, from, upwards);
            nearest = upwards ? Math.min(nearest, index) : Math.max(nearest, index);
        }
        return nearest;
    }

    private static long skipDenseHoles(Object elements, long from, boolean upwards) {
        int capacity = capacity(elements);
        if (from >= capacity) {
            return upwards ? Long.MAX_VALUE : capacity - 1;
        }
        int index = (int) from;
        for (int i = 0; i < MAX_SCAN && index >= 0 && !isPresent(elements, index); i++) {
            index += upwards ? 1 : -1;
        }
        return index;
    }
}
