package dev.badak.compiler.ir;

import dev.badak.runtime.Elements;
import java.util.List;

/** What a Java array is used for. The elements of different kinds never overlap. */
public enum ArrayKind {
    INT_ELEMENTS(int[].class),
    DOUBLE_ELEMENTS(double[].class),
    OBJECT_ELEMENTS(Object[].class),
    BYTES(byte[].class),
    SHORTS(short[].class),
    INTS(int[].class),
    FLOATS(float[].class),
    DOUBLES(double[].class),
    /** A call's arguments, which never change. */
    ARGUMENTS(Object[].class),
    /** Reached only through a {@link Slot}: a scope, an overflow array or a frame. */
    SLOTS(Object[].class);

    public static final List<Object> ALL_ELEMENTS = List.of(INT_ELEMENTS, DOUBLE_ELEMENTS, OBJECT_ELEMENTS);

    public final Class<?> arrayClass;

    ArrayKind(Class<?> arrayClass) {
        this.arrayClass = arrayClass;
    }

    public static ArrayKind of(Elements.Kind kind) {
        return (ArrayKind) ALL_ELEMENTS.get(kind.ordinal());
    }

    /** The representation of an element in the circuit. */
    public Class<?> representation() {
        Class<?> element = arrayClass.getComponentType();
        return element == byte.class || element == short.class
                ? int.class
                : element == float.class ? double.class : element;
    }

    /** Whether a load gives back exactly what was stored. */
    public boolean isLossless() {
        return representation() == arrayClass.getComponentType();
    }
}
