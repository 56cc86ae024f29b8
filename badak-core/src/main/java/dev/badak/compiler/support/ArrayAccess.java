package dev.badak.compiler.support;

import dev.badak.runtime.Elements;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.binary.TypedArray;
import dev.badak.values.Numbers;
import dev.badak.values.OutOfLine;
import dev.badak.values.Undefined;
import java.util.Objects;

/**
 * Element access that is not worth spelling out in generated code. The methods that take a {@code JSArray} expect one
 * with the initial shape, whose prototypes have no elements.
 */
public final class ArrayAccess {
    private ArrayAccess() {}

    /** A dense element of any kind. Fails where there is none. */
    public static Object present(Object elements, int index) {
        return Guards.present(Elements.load(elements, index));
    }

    public static Object orUndefined(Object elements, int index) {
        Object value = Elements.load(elements, index);
        if (value != null) {
            return value;
        }
        Guards.isTrue(index >= 0 && Elements.kindOf(elements) != null);
        return Undefined.VALUE;
    }

    public static void putInt(JSArray array, int index, int value) {
        if (array.elements instanceof int[] ints && index >= 0 && index < ints.length && value != Elements.INT_HOLE) {
            ints[index] = value;
            cover(array, index);
        } else {
            putSlowly(array, index, value);
        }
    }

    public static void putDouble(JSArray array, int index, double value) {
        if (array.elements instanceof double[] doubles && index >= 0 && index < doubles.length) {
            doubles[index] = Elements.storable(value);
            cover(array, index);
        } else {
            putSlowly(array, index, Numbers.box(value));
        }
    }

    public static void put(JSArray array, int index, Object value) {
        if (array.elements instanceof Object[] values && index >= 0 && index < values.length) {
            values[index] = value;
            cover(array, index);
        } else {
            putSlowly(array, index, value);
        }
    }

    private static void cover(JSArray array, int index) {
        if (Integer.compareUnsigned(index, array.length) >= 0) {
            array.length = index + 1;
        }
    }

    @OutOfLine
    private static void putSlowly(JSArray array, int index, Object value) {
        Guards.isTrue(Elements.kindOf(array.elements) != null && Elements.tryStore(array, index, value));
    }

    public static Object pop(JSArray array) {
        int last = array.length - 1;
        if (array.elements instanceof Object[] values && last >= 0) {
            Object value = Objects.requireNonNull(values[last]);
            values[last] = null;
            array.length = last;
            return value;
        }
        if (last == -1) {
            Guards.isTrue(Elements.kindOf(array.elements) != null);
            return Undefined.VALUE;
        }
        Object value = present(array.elements, last);
        Elements.clear(array.elements, last, last + 1);
        array.length = last;
        return value;
    }

    /** {@code base[index]}, for anything. */
    @OutOfLine
    public static Object get(Realm realm, Object base, int index) {
        if (base instanceof TypedArray typed) {
            return typed.load(index);
        }
        return base instanceof JSObject object ? object.get(index) : Properties.getKeyed(realm, base, index);
    }

    /** {@code base[index] = value}, for anything. */
    @OutOfLine
    public static void set(Realm realm, Object base, int index, Object value, boolean strict) {
        if (!(base instanceof JSObject object && object.trySet(index, value))) {
            Properties.setKeyed(realm, base, index, value, strict);
        }
    }

    /** A copy of a literal's dense store. */
    public static Object copy(Object elements) {
        return elements instanceof Object[] values
                ? values.clone()
                : elements instanceof int[] ints ? ints.clone() : ((double[]) elements).clone();
    }

    @OutOfLine
    public static JSArray withLength(JSObject prototype, int length, Elements.Kind kind) {
        Guards.notLess(length, 0);
        return JSArray.withLength(prototype, length, kind);
    }

    public static boolean hasNoElements(JSObject prototype) {
        return prototype.elements == Elements.NONE && Elements.inheritsNone(prototype);
    }
}
