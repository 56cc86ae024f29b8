package dev.badak.runtime;

import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.Keys;
import dev.badak.values.Numbers;
import dev.badak.values.PropertyKey;
import dev.badak.values.Symbol;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An Array exotic object. */
public final class JSArray extends JSObject {
    public static final Shape SHAPE = Shape.root(Shape.ARRAY, PropertyKey.LENGTH);
    public static final long MAX_LENGTH = 0xFFFF_FFFFL;

    /** A longer {@code new Array(n)} gets its room as it is filled. */
    public static final int MAX_PREALLOCATED = 1 << 24;

    private static final Symbol FIXED_LENGTH = Symbol.privateName("fixed length");

    /** Unsigned. It may exceed the capacity of the elements, whose room beyond it is all holes. */
    public int length;

    public JSArray(Shape shape, @Nullable JSObject prototype, Object elements, int length) {
        super(shape, prototype);
        this.elements = elements;
        this.length = length;
    }

    public static JSArray empty(Realm realm) {
        return wrap(realm, Elements.NONE, 0);
    }

    /** Takes over a dense store. */
    public static JSArray wrap(Realm realm, Object elements, int length) {
        return new JSArray(SHAPE, realm.arrayPrototype, elements, length);
    }

    /** Takes over the values, whose class is exactly Object[]. Numbers alone are unboxed. */
    public static JSArray of(Realm realm, Object... values) {
        return wrap(realm, Elements.pack(values, Elements.Kind.INT), values.length);
    }

    /** CreateArrayFromList. */
    public static JSArray copyOf(Realm realm, List<?> values) {
        return of(realm, values.toArray(NO_VALUES));
    }

    /** ArrayCreate. */
    public static JSArray withLength(JSObject prototype, long length, Elements.Kind kind) {
        if (length < 0 || length > MAX_LENGTH) {
            throw Messages.INVALID_ARRAY_LENGTH.error();
        }
        Object elements = length == 0 || length > MAX_PREALLOCATED
                ? Elements.empty(kind)
                : Elements.allocate(kind, (int) length, 0);
        return new JSArray(SHAPE, prototype, elements, (int) length);
    }

    public long length() {
        return Integer.toUnsignedLong(length);
    }

    public boolean isLengthWritable() {
        return !(elements instanceof SparseElements) || ownContent(FIXED_LENGTH) == null;
    }

    /**
     * Whether a built-in may read and change the dense store directly: it covers the whole length, which is writable,
     * the array is extensible, and its holes inherit nothing. Any script that runs may end this.
     */
    public boolean isPlain() {
        return shape.takesElementsFreely()
                && length >= 0
                && length <= Elements.capacity(elements)
                && !(elements instanceof SparseElements)
                && Elements.inheritsNone(this);
    }

    /** Adds an element to an array that {@link #isPlain is plain}, or that no script has seen yet. */
    public void append(Object value) {
        if (length >= Elements.MAX_DENSE) {
            throw Messages.INVALID_ARRAY_LENGTH.error();
        }
        Elements.write(this, length, value);
        length++;
    }

    /** Raises the length to include the index. */
    void cover(long index) {
        if (index >= length()) {
            length = (int) (index + 1);
        }
    }

    @Override
    public boolean isArray() {
        return true;
    }

    @Override
    public @Nullable PropertyDescriptor getOwnProperty(PropertyKey key) {
        return key == Keys.LENGTH
                ? PropertyDescriptor.of(Numbers.box(length()), isLengthWritable() ? Attributes.WRITABLE : 0)
                : super.getOwnProperty(key);
    }

    @Override
    protected Object getIntercepted(PropertyKey key, Object receiver) {
        return Numbers.box(length());
    }

    @Override
    protected boolean setIntercepted(PropertyKey key, Object value, Object receiver) {
        if (receiver == this && value instanceof Integer wanted && wanted >= 0 && isLengthWritable()) {
            return resize(wanted);
        }
        return super.setIntercepted(key, value, receiver);
    }

    @Override
    public boolean defineOwnProperty(PropertyKey key, PropertyDescriptor descriptor) {
        if (key == Keys.LENGTH) {
            return defineLength(descriptor);
        }
        if (!key.isIndex()) {
            return super.defineOwnProperty(key, descriptor);
        }
        if ((key.index() >= length() && !isLengthWritable()) || !super.defineOwnProperty(key, descriptor)) {
            return false;
        }
        cover(key.index());
        return true;
    }

    /** ArraySetLength. */
    private boolean defineLength(PropertyDescriptor descriptor) {
        long wanted = length();
        PropertyDescriptor checked = descriptor;
        if (descriptor.value != null) {
            wanted = Convert.toUint32(descriptor.value);
            if ((double) wanted != Convert.toNumber(descriptor.value)) {
                throw Messages.INVALID_ARRAY_LENGTH.error();
            }
            checked = PropertyDescriptor.ofValueOnly(Numbers.box(wanted))
                    .over(descriptor.over(getOwnProperty(Keys.LENGTH)));
        }
        if (!checked.isCompatibleWith(getOwnProperty(Keys.LENGTH), true)) {
            return false;
        }
        boolean resized = resize(wanted);
        if (descriptor.denies(Attributes.WRITABLE)) {
            Watch.changed(this, Watch.ELEMENTS);
            Elements.makeSparse(this);
            defineDirectly(FIXED_LENGTH, Boolean.TRUE, Attributes.NONE);
        }
        return resized;
    }

    /** False if an element that cannot be deleted stopped it. */
    private boolean resize(long wanted) {
        QueueElements.settle(this);
        if (wanted < length() && elements instanceof SparseElements sparse) {
            long kept = truncate(sparse, wanted);
            length = (int) kept;
            return kept == wanted;
        }
        int capacity = Elements.capacity(elements);
        if (wanted < length() && wanted < capacity) {
            Elements.clear(elements, (int) wanted, (int) Math.min(length(), capacity));
            if (capacity > 1024 && wanted < capacity / 8) {
                elements = Elements.copy(elements, Objects.requireNonNull(Elements.kindOf(elements)), (int) wanted * 2);
            }
        } else if (wanted > capacity * 2L && wanted <= MAX_PREALLOCATED && capacity == 0 && isPlain()) {
            elements = Elements.allocate(Objects.requireNonNull(Elements.kindOf(elements)), (int) wanted, 0);
        }
        length = (int) wanted;
        return true;
    }

    /** Deletes from the end down, by whichever is fewer: the indices that go, or the elements there are. */
    private long truncate(SparseElements sparse, long wanted) {
        long[] present = length() - wanted > sparse.size() ? sparse.sortedIndices() : null;
        for (long i = present != null ? present.length - 1 : length() - 1; i >= 0; i--) {
            long index = present != null ? present[(int) i] : i;
            if (index < wanted) {
                break;
            }
            if (!delete(PropertyKey.of(index))) {
                return index + 1;
            }
        }
        return wanted;
    }

    @Override
    protected void addNamedKeys(List<PropertyKey> keys) {
        keys.add(Keys.LENGTH);
        super.addNamedKeys(keys);
    }
}
