package dev.badak.runtime;

import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.Undefined;
import org.jspecify.annotations.Nullable;

/** The specification's Property Descriptor. Any of its fields may be absent. */
public final class PropertyDescriptor {
    private static final int FLAGS = Attributes.DEFAULT;

    /** Null where absent. A getter or setter that is present is undefined or a function. */
    public final @Nullable Object value;

    public final @Nullable Object getter;
    public final @Nullable Object setter;

    /** Which of WRITABLE, ENUMERABLE and CONFIGURABLE are present, and which of those are true. */
    private final int present;

    private final int flags;

    public PropertyDescriptor(
            @Nullable Object value, @Nullable Object getter, @Nullable Object setter, int present, int flags) {
        this.value = value;
        this.getter = getter;
        this.setter = setter;
        this.present = present;
        this.flags = flags & present;
    }

    /** The complete descriptor of a value, or of an {@link Accessor}. */
    public static PropertyDescriptor of(Object content, int attributes) {
        return content instanceof Accessor accessor
                ? new PropertyDescriptor(
                        null,
                        orUndefined(accessor.getter()),
                        orUndefined(accessor.setter()),
                        FLAGS & ~Attributes.WRITABLE,
                        attributes)
                : new PropertyDescriptor(content, null, null, FLAGS, attributes);
    }

    public static PropertyDescriptor ofValueOnly(Object value) {
        return new PropertyDescriptor(value, null, null, 0, 0);
    }

    private static Object orUndefined(@Nullable Object value) {
        return value == null ? Undefined.VALUE : value;
    }

    public boolean has(int attribute) {
        return (present & attribute) != 0;
    }

    /** False where absent. */
    public boolean is(int attribute) {
        return (flags & attribute) != 0;
    }

    /** Whether the attribute is present and false. */
    public boolean denies(int attribute) {
        return has(attribute) && !is(attribute);
    }

    public boolean isAccessor() {
        return getter != null || setter != null;
    }

    public boolean isData() {
        return value != null || has(Attributes.WRITABLE);
    }

    public int attributes() {
        return flags | (isAccessor() ? Attributes.ACCESSOR : 0);
    }

    /** What a property with this descriptor holds: a value, or an {@link Accessor}. */
    public Object content() {
        return isAccessor()
                ? new Accessor(getter instanceof JSObject g ? g : null, setter instanceof JSObject s ? s : null)
                : orUndefined(value);
    }

    /** IsCompatiblePropertyDescriptor: whether this may be applied to a property, or to its absence. */
    public boolean isCompatibleWith(@Nullable PropertyDescriptor current, boolean extensible) {
        if (current == null) {
            return extensible;
        }
        if (current.is(Attributes.CONFIGURABLE)) {
            return true;
        }
        if (is(Attributes.CONFIGURABLE)
                || (has(Attributes.ENUMERABLE) && is(Attributes.ENUMERABLE) != current.is(Attributes.ENUMERABLE))) {
            return false;
        }
        if (current.isAccessor()) {
            return !isData()
                    && (getter == null || getter == current.getter)
                    && (setter == null || setter == current.setter);
        }
        return !isAccessor()
                && (current.is(Attributes.WRITABLE)
                        || (!is(Attributes.WRITABLE)
                                && (value == null || Compare.sameValue(value, current.content()))));
    }

    /** The complete descriptor that results from applying this one. */
    public PropertyDescriptor over(@Nullable PropertyDescriptor current) {
        if (current == null) {
            return of(content(), flags);
        }
        int merged = flags | (current.flags & ~present);
        if (isAccessor() || (current.isAccessor() && !isData())) {
            return new PropertyDescriptor(
                    null,
                    getter != null ? getter : orUndefined(current.getter),
                    setter != null ? setter : orUndefined(current.setter),
                    FLAGS & ~Attributes.WRITABLE,
                    merged);
        }
        return of(value != null ? value : orUndefined(current.value), merged);
    }
}
