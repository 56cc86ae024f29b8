package dev.badak.builtins.binary;

import dev.badak.builtins.array.ArraySort;
import dev.badak.runtime.ArrayIterator;
import dev.badak.runtime.Calls;
import dev.badak.runtime.Convert;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Strings;
import dev.badak.runtime.binary.ArrayBuffer;
import dev.badak.runtime.binary.BinaryMessages;
import dev.badak.runtime.binary.Storage;
import dev.badak.runtime.binary.TypedArray;
import dev.badak.runtime.builtin.Data;
import dev.badak.runtime.builtin.Getter;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Keys;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;

/**
 * <a href="https://tc39.es/ecma262/#sec-properties-of-the-%typedarrayprototype%-object">%TypedArray%.prototype</a>, apart
 * from the methods in {@link TypedArrayCallbacks}.
 */
@MembersOf(Intrinsic.TYPED_ARRAY_PROTOTYPE)
public final class TypedArrayPrototype {
    private static final PropertyKey TO_LOCALE_STRING = PropertyKey.of("toLocaleString");

    private TypedArrayPrototype() {}

    @Method
    public static Object at(Realm realm, Object self, Object index) {
        TypedArray array = TypedArrays.require(self);
        int length = array.validLength("at");
        int position = fromEitherEnd(index, length);
        return position < length ? array.load(position) : Undefined.VALUE;
    }

    /** A relative index that is not clamped to the array, though it saturates. */
    private static int fromEitherEnd(Object index, int length) {
        double relative = Convert.toIntegerOrInfinity(index);
        return (int) (relative < 0 ? relative + length : relative);
    }

    @Getter
    public static ArrayBuffer buffer(Realm realm, Object self) {
        return TypedArrays.require(self).buffer;
    }

    @Getter
    public static int byteLength(Realm realm, Object self) {
        TypedArray array = TypedArrays.require(self);
        return array.length() << array.type.shift;
    }

    @Getter
    public static int byteOffset(Realm realm, Object self) {
        TypedArray array = TypedArrays.require(self);
        return array.isOutOfBounds() ? 0 : array.bytePosition(0);
    }

    @Method(length = 2)
    public static TypedArray copyWithin(Realm realm, Object self, Object target, Object start, Object end) {
        TypedArray array = TypedArrays.require(self);
        int length = array.validLength("copyWithin");
        int to = Buffers.position(target, length, 0);
        int from = Buffers.position(start, length, 0);
        int count = Math.min(Buffers.position(end, length, length) - from, length - to);
        if (count > 0) {
            int room = array.validLength("copyWithin") - Math.max(from, to);
            ElementRanges.copyBits(array, from, array, to, Math.min(count, room));
        }
        return array;
    }

    @Method
    public static ArrayIterator entries(Realm realm, Object self) {
        return iterate(realm, self, ArrayIterator.Yield.ENTRIES, "entries");
    }

    private static ArrayIterator iterate(Realm realm, Object self, ArrayIterator.Yield yields, String method) {
        TypedArray array = TypedArrays.require(self);
        array.validLength(method);
        return new ArrayIterator(realm, array, yields);
    }

    @Method(length = 1)
    public static TypedArray fill(Realm realm, Object self, Object value, Object start, Object end) {
        TypedArray array = TypedArrays.require(self);
        int length = array.validLength("fill");
        long bits = array.type.toBits(value);
        int from = Buffers.position(start, length, 0);
        int count = Math.min(Buffers.position(end, length, length), array.validLength("fill")) - from;
        if (count > 0) {
            Storage.fill(array.buffer.data, array.type.shift, array.offset + from, count, bits);
        }
        return array;
    }

    @Method(length = 1)
    public static boolean includes(Realm realm, Object self, Object value, Object fromIndex) {
        TypedArray array = TypedArrays.require(self);
        int length = array.validLength("includes");
        int from = length == 0 ? 0 : Buffers.position(fromIndex, length, 0);
        int end = Math.min(length, array.length());
        // Elements that went away while the index was converted read as undefined.
        return value == Undefined.VALUE
                ? Math.max(from, end) < length
                : ElementRanges.search(realm, array, value, from, end - from, 1) >= 0;
    }

    @Method(length = 1)
    public static int indexOf(Realm realm, Object self, Object value, Object fromIndex) {
        TypedArray array = TypedArrays.require(self);
        int length = array.validLength("indexOf");
        int from = length == 0 ? 0 : Buffers.position(fromIndex, length, 0);
        int count = Math.min(length, array.length()) - from;
        return isNaN(value) ? -1 : ElementRanges.search(realm, array, value, from, count, 1);
    }

    private static boolean isNaN(Object value) {
        return value instanceof Double number && number.isNaN();
    }

    @Method
    public static String join(Realm realm, Object self, Object separator) {
        TypedArray array = TypedArrays.require(self);
        int length = array.validLength("join");
        return join(realm, array, length, separator == Undefined.VALUE ? "," : Convert.toString(separator), false);
    }

    private static String join(Realm realm, TypedArray array, int length, String separator, boolean localized) {
        Strings.checkLength((long) separator.length() * Math.max(length - 1, 0));
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < length; i++) {
            ElementRanges.poll(realm, i);
            Object element = array.load(i);
            String piece = element == Undefined.VALUE
                    ? ""
                    : Convert.toString(localized ? Properties.invoke(realm, element, TO_LOCALE_STRING) : element);
            String before = i == 0 ? "" : separator;
            Strings.checkLength((long) text.length() + before.length() + piece.length());
            text.append(before).append(piece);
        }
        return text.toString();
    }

    @Method
    public static ArrayIterator keys(Realm realm, Object self) {
        return iterate(realm, self, ArrayIterator.Yield.KEYS, "keys");
    }

    @Method(length = 1)
    public static int lastIndexOf(Realm realm, Object self, Object[] arguments) {
        TypedArray array = TypedArrays.require(self);
        int length = array.validLength("lastIndexOf");
        int wanted = arguments.length > 1 && length > 0 ? fromEitherEnd(arguments[1], length) : length;
        int from = Math.min(wanted, Math.min(length, array.length()) - 1);
        Object value = Calls.argument(arguments, 0);
        return isNaN(value) ? -1 : ElementRanges.search(realm, array, value, from, from + 1, -1);
    }

    @Getter
    public static int length(Realm realm, Object self) {
        return TypedArrays.require(self).length();
    }

    @Method
    public static TypedArray reverse(Realm realm, Object self) {
        TypedArray array = TypedArrays.require(self);
        ElementRanges.reverse(realm, array, array.validLength("reverse"));
        return array;
    }

    @Method(length = 1)
    public static void set(Realm realm, Object self, Object source, Object offset) {
        TypedArray target = TypedArrays.require(self);
        int to = (int) Convert.toIntegerOrInfinity(offset);
        if (to < 0) {
            throw BinaryMessages.SET_OFFSET.error();
        }
        int room = target.validLength("set") - to;
        if (source instanceof TypedArray other) {
            int count = other.validLength("set");
            TypedArrays.requireSameContent(target.type, other.type);
            ElementRanges.copy(realm, other, 0, target, to, checkRoom(count, room));
        } else {
            JSObject values = Convert.toObject(realm, source);
            ElementRanges.storeAll(realm, values, target, to, checkRoom(Properties.lengthOfArrayLike(values), room));
        }
    }

    private static int checkRoom(long count, int room) {
        if (count > room) {
            throw BinaryMessages.SET_OFFSET.error();
        }
        return (int) count;
    }

    @Method
    public static TypedArray slice(Realm realm, Object self, Object start, Object end) {
        TypedArray array = TypedArrays.require(self);
        int length = array.validLength("slice");
        int from = Buffers.position(start, length, 0);
        int to = Buffers.position(end, length, length);
        TypedArray result = TypedArrays.createBySpecies(realm, array, Math.max(to - from, 0));
        if (to > from) {
            int count = Math.min(Math.min(to, array.validLength("slice")) - from, result.length());
            if (ElementRanges.sharesData(array, result)) {
                ElementRanges.copyInOrder(realm, array, from, result, 0, count);
            } else {
                ElementRanges.copy(realm, array, from, result, 0, count);
            }
        }
        return result;
    }

    @Method
    public static TypedArray sort(Realm realm, Object self, Object comparator) {
        ArraySort.checkComparator(comparator);
        TypedArray array = TypedArrays.require(self);
        return TypedArraySort.sort(realm, array, array.validLength("sort"), comparator);
    }

    @Method
    public static TypedArray subarray(Realm realm, Object self, Object start, Object end) {
        TypedArray array = TypedArrays.require(self);
        int length = array.length();
        int from = Buffers.position(start, length, 0);
        int count = end == Undefined.VALUE && array.tracksLength()
                ? TypedArray.TRACKING
                : Math.max(Buffers.position(end, length, length) - from, 0);
        return TypedArrays.viewBySpecies(realm, array, from, count);
    }

    @Method
    public static String toLocaleString(Realm realm, Object self) {
        TypedArray array = TypedArrays.require(self);
        return join(realm, array, array.validLength("toLocaleString"), ",", true);
    }

    @Method
    public static TypedArray toReversed(Realm realm, Object self) {
        TypedArray array = TypedArrays.require(self);
        return reverse(realm, TypedArrays.copyOf(realm, array, array.validLength("toReversed")));
    }

    @Method
    public static TypedArray toSorted(Realm realm, Object self, Object comparator) {
        ArraySort.checkComparator(comparator);
        TypedArray array = TypedArrays.require(self);
        int length = array.validLength("toSorted");
        return TypedArraySort.sort(realm, TypedArrays.copyOf(realm, array, length), length, comparator);
    }

    @Data(name = "toString")
    public static Object arrayToString(Realm realm) {
        return realm.original(Intrinsic.ARRAY_PROTOTYPE, Keys.TO_STRING);
    }

    @Method
    public static ArrayIterator values(Realm realm, Object self) {
        return iterate(realm, self, ArrayIterator.Yield.VALUES, "values");
    }

    @Method
    public static TypedArray with(Realm realm, Object self, Object index, Object value) {
        TypedArray array = TypedArrays.require(self);
        int length = array.validLength("with");
        int position = fromEitherEnd(index, length);
        long bits = array.type.toBits(value);
        if (position < 0 || position >= array.length()) {
            throw BinaryMessages.ELEMENT_INDEX.error();
        }
        TypedArray result = TypedArrays.copyOf(realm, array, length);
        for (int gone = array.length(); gone < length; gone++) {
            result.store(gone, Undefined.VALUE);
        }
        if (position < length) {
            result.setBits(position, bits);
        }
        return result;
    }

    @Data(name = "@@iterator")
    public static Object iterator(Realm realm) {
        return realm.original(Intrinsic.TYPED_ARRAY_PROTOTYPE, Keys.VALUES);
    }

    @Getter(name = "@@toStringTag")
    public static Object toStringTag(Realm realm, Object self) {
        return self instanceof TypedArray array ? array.type.constructor.displayName : Undefined.VALUE;
    }
}
