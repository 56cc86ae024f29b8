package dev.badak.runtime;

import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.Numbers;
import dev.badak.values.PropertyKey;
import org.jspecify.annotations.Nullable;

/** One named property in a shape. */
public final class Field {
    /** How the slot holds the value. A field only ever moves down this list, up to {@link #GENERAL}. */
    public enum Storage {
        /** Any value, until a number in it is overwritten by a fraction. */
        VALUE,
        /** A {@link DoubleCell}, so that a store allocates nothing. */
        DOUBLE,
        /** Any value, for good. */
        GENERAL,
        /** Any value, or nothing until the object is asked to {@link JSObject#materialize} it. Never inline. */
        LAZY
    }

    public final PropertyKey key;
    public final int attributes;
    public final Storage storage;

    /** The position in the order of creation. */
    public final int index;

    /** See {@link InlineFields#read}. */
    public final int slot;

    /** Whether the slot holds the value itself: no accessor, no cell, nothing lazy. */
    public final boolean isPlain;

    Field(PropertyKey key, int attributes, Storage storage, int index, int inlineCapacity) {
        this.key = key;
        this.attributes = attributes;
        this.storage = storage;
        this.index = index;
        this.isPlain =
                (storage == Storage.VALUE || storage == Storage.GENERAL) && (attributes & Attributes.ACCESSOR) == 0;
        this.slot = index < inlineCapacity ? index : ~(index - inlineCapacity);
    }

    public boolean isAccessor() {
        return (attributes & Attributes.ACCESSOR) != 0;
    }

    public boolean isWritable() {
        return (attributes & Attributes.WRITABLE) != 0;
    }

    /** The value, or the {@link Accessor}. */
    public Object read(JSObject object) {
        if (storage == Storage.LAZY) {
            return readLazy(object);
        }
        Object content = InlineFields.read(object, slot);
        return storage == Storage.DOUBLE ? Numbers.box(((DoubleCell) content).value) : content;
    }

    private Object readLazy(JSObject object) {
        Object value = peek(object);
        if (value == null) {
            value = object.materialize(this);
            put(object, value);
        }
        return value;
    }

    /** The slot's content, with no effect on the object. Null for a lazy field that is still empty. */
    public @Nullable Object peek(JSObject object) {
        Object[] overflow = object.overflow;
        return slot >= 0 ? InlineFields.read(object, slot) : ~slot < overflow.length ? overflow[~slot] : null;
    }

    /** Whether {@link #initialize} can take the value. */
    public boolean accepts(Object value) {
        return storage != Storage.DOUBLE || Numbers.isNumber(value);
    }

    public void initialize(JSObject object, Object value) {
        put(object, storage == Storage.DOUBLE ? new DoubleCell(Numbers.unbox(value)) : value);
    }

    private void put(JSObject object, Object content) {
        if (slot < 0) {
            object.reserveOverflow(~slot);
        }
        InlineFields.write(object, slot, content);
    }

    /** Overwrites the value, and moves the object to another shape if this storage does not suit it. */
    public void write(JSObject object, Object value) {
        if (storage == Storage.DOUBLE && Numbers.isNumber(value)) {
            ((DoubleCell) InlineFields.read(object, slot)).value = Numbers.unbox(value);
        } else if (storage == Storage.DOUBLE) {
            Layout.changeStorage(object, this, Storage.GENERAL, value);
        } else if (storage == Storage.VALUE
                && value instanceof Double
                && Numbers.isNumber(InlineFields.read(object, slot))
                && !object.shape.isWatched()) {
            Layout.changeStorage(object, this, Storage.DOUBLE, value);
        } else {
            put(object, value);
        }
    }
}
