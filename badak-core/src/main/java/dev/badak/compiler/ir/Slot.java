package dev.badak.compiler.ir;

import dev.badak.compiler.support.Validity;
import dev.badak.runtime.Agent;
import dev.badak.runtime.Closure;
import dev.badak.runtime.DoubleCell;
import dev.badak.runtime.Field;
import dev.badak.runtime.InlineFields;
import dev.badak.runtime.IteratorRecord;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Linkage;
import dev.badak.runtime.Property;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Shape;
import dev.badak.runtime.binary.ArrayBuffer;
import dev.badak.runtime.binary.TypedArray;
import dev.badak.values.PropertyKey;
import java.lang.reflect.Modifier;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A field of a Java object, or an {@code Object[]}'s element at a constant index. Equal slots may overlap in memory, and
 * different ones never do.
 *
 * @param qualifier tells apart the uses of one field or index that cannot meet, such as two properties
 */
public record Slot(java.lang.reflect.@Nullable Field field, int index, Object qualifier, boolean immutable) {
    public static final Slot SHAPE = of(JSObject.class, "shape");
    public static final Slot PROTOTYPE = of(JSObject.class, "prototype");
    public static final Slot OVERFLOW = of(JSObject.class, "overflow");
    public static final Slot ELEMENTS = of(JSObject.class, "elements");
    public static final Slot LOADABLE_KEYS = of(Shape.class, "loadableKeys");
    public static final Slot STORABLE_KEYS = of(Shape.class, "storableKeys");
    public static final Slot ARRAY_LENGTH = of(JSArray.class, "length");
    public static final Slot LINKAGE = of(Closure.class, "linkage");
    public static final Slot CLOSURE_SCOPE = of(Closure.class, "scope");
    public static final Slot ENTRY = of(Linkage.class, "entry");
    public static final Slot REALM = of(Linkage.class, "realm");
    public static final Slot AGENT = of(Linkage.class, "agent");
    public static final Slot SAMPLER = of(Agent.class, "sampler");
    public static final Slot OBJECT_PROTOTYPE = of(Realm.class, "objectPrototype");
    public static final Slot ARRAY_PROTOTYPE = of(Realm.class, "arrayPrototype");
    public static final Slot BUFFER = of(TypedArray.class, "buffer");
    public static final Slot ELEMENT_TYPE = of(TypedArray.class, "type");
    public static final Slot VIEW_OFFSET = of(TypedArray.class, "offset");
    public static final Slot VIEW_LENGTH = of(TypedArray.class, "fixedLength");
    public static final Slot BUFFER_DATA = of(ArrayBuffer.class, "data");
    public static final Slot ITERATED_ARRAY = of(IteratorRecord.class, "array");
    public static final Slot ITERATOR_INDEX = of(IteratorRecord.class, "index");
    public static final Slot ITERATOR_DONE = of(IteratorRecord.class, "done");
    public static final Slot VALID = of(Validity.class, "valid");

    private static final Slot DOUBLE_CELL = of(DoubleCell.class, "value");
    private static final Slot GLOBAL_CELL = of(Property.class, "value");

    private static Slot of(Class<?> owner, String name) {
        try {
            java.lang.reflect.Field field = owner.getField(name);
            return new Slot(field, 0, "", Modifier.isFinal(field.getModifiers()));
        } catch (NoSuchFieldException e) {
            throw new IllegalStateException(e);
        }
    }

    private Slot qualified(Object newQualifier) {
        return new Slot(field, index, newQualifier, immutable);
    }

    /** On the object itself if the field is inline, and otherwise on its overflow array. */
    public static Slot property(Field field) {
        return field.slot < 0
                ? new Slot(null, ~field.slot, field.key, false)
                : of(InlineFields.classFor(field.slot + 1), "f" + field.slot).qualified(field.key);
    }

    public static Slot doubleCell(PropertyKey key) {
        return DOUBLE_CELL.qualified(key);
    }

    public static Slot global(PropertyKey key) {
        return GLOBAL_CELL.qualified(key);
    }

    /** Slot 0, the parent, never changes. */
    public static Slot scope(int index) {
        return new Slot(null, index, "scope", index == 0);
    }

    /** An element of {@link #LOADABLE_KEYS} or {@link #STORABLE_KEYS}. */
    public static Slot key(int index) {
        return new Slot(null, index, "key", true);
    }

    /** A register of the frame that a region takes over. */
    public static Slot register(int index) {
        return new Slot(null, index, "frame", true);
    }

    public boolean isRegister() {
        return qualifier.equals("frame");
    }

    /** Whether both are the same field or index of one object, whatever they are used for. */
    public boolean isSamePlace(Slot other) {
        return index == other.index && Objects.equals(field, other.field);
    }

    public Class<?> owner() {
        return field == null ? Object[].class : field.getDeclaringClass();
    }

    public Class<?> type() {
        return field == null ? Object.class : field.getType();
    }

    // By hand, because a record's own methods link a method handle chain, which is slow at start-up.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Slot slot && qualifier == slot.qualifier && isSamePlace(slot);
    }

    @Override
    public int hashCode() {
        return (Objects.hashCode(field) * 31 + index) * 31 + qualifier.hashCode();
    }

    @Override
    public String toString() {
        return (field == null ? "[" + index + "]" : field.getName()) + (qualifier.equals("") ? "" : ":" + qualifier);
    }
}
