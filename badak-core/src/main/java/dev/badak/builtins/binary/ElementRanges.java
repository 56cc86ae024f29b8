package dev.badak.builtins.binary;

import dev.badak.runtime.Compare;
import dev.badak.runtime.Elements;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.runtime.binary.ElementType;
import dev.badak.runtime.binary.Storage;
import dev.badak.runtime.binary.TypedArray;
import dev.badak.values.Numbers;
import java.math.BigInteger;

/** Bulk operations on ranges of elements. The caller has checked the ranges. An empty one touches no buffer. */
final class ElementRanges {
    private static final int POLL_MASK = 0xFFF;

    /** Up to here, a plain loop beats setting up a bulk copy. */
    private static final int SHORT_RUN = 16;

    private ElementRanges() {}

    /** For each turn of a loop. Any turn may be short, since a callback may be a built-in. */
    static void poll(Realm realm, int turn) {
        if ((turn & POLL_MASK) == POLL_MASK) {
            realm.agent.poll();
        }
    }

    /** Between types of one size. The ranges may overlap. */
    static void copyBits(TypedArray source, int from, TypedArray target, int to, int count) {
        Object data = source.buffer.data;
        if (count <= SHORT_RUN && data.getClass() != target.buffer.data.getClass()) {
            for (int i = 0; i < count; i++) {
                target.setBits(to + i, source.bitsAt(from + i));
            }
        } else if (count > 0) {
            int byteCount = count << source.type.shift;
            Storage.copy(data, source.bytePosition(from), target.buffer.data, target.bytePosition(to), byteCount);
        }
    }

    /** Between types of the same content, as if all were read before any is written. */
    static void copy(Realm realm, TypedArray source, int from, TypedArray target, int to, int count) {
        if (target.type.keepsBitsOf(source.type)) {
            copyBits(source, from, target, to, count);
        } else if (sharesData(source, target)) {
            TypedArray snapshot = TypedArray.allocate(realm, source.type, count);
            copyBits(source, from, snapshot, 0, count);
            copyInOrder(realm, snapshot, 0, target, to, count);
        } else {
            copyInOrder(realm, source, from, target, to, count);
        }
    }

    static boolean sharesData(TypedArray a, TypedArray b) {
        return a.buffer.data == b.buffer.data;
    }

    /** One element after another, so that a write may change what is read later. */
    static void copyInOrder(Realm realm, TypedArray source, int from, TypedArray target, int to, int count) {
        boolean sameBits = target.type.keepsBitsOf(source.type);
        for (int i = 0; i < count; i++) {
            poll(realm, i);
            long bits = source.bitsAt(from + i);
            target.setBits(to + i, sameBits ? bits : target.type.numberToBits(source.type.toNumber(bits)));
        }
    }

    /** How many elements at the start of the array are unboxed numbers. */
    static int leadingNumbers(JSArray array) {
        int count = 0;
        if (array.elements instanceof int[] ints) {
            while (count < ints.length && ints[count] != Elements.INT_HOLE) {
                count++;
            }
        } else if (array.elements instanceof double[] doubles) {
            while (count < doubles.length && !Elements.isHole(doubles[count])) {
                count++;
            }
        }
        return count;
    }

    /** Gets, converts and stores the elements of an array-like. Scripts may shrink the target meanwhile. */
    static void storeAll(Realm realm, JSObject source, TypedArray target, int to, int count) {
        int done = 0;
        if (source instanceof JSArray array && !target.type.isBigInt() && count <= target.length() - to) {
            done = Math.min(leadingNumbers(array), count);
            storeNumbers(array.elements, target, to, done);
        }
        for (int i = done; i < count; i++) {
            poll(realm, i);
            target.store(to + i, source.get(i));
        }
    }

    private static void storeNumbers(Object elements, TypedArray target, int to, int count) {
        ElementType type = target.type;
        if (elements instanceof int[] ints) {
            for (int i = 0; i < count; i++) {
                target.setBits(to + i, type.intToBits(ints[i]));
            }
        } else if (elements instanceof double[] doubles) {
            for (int i = 0; i < count; i++) {
                target.setBits(to + i, type.numberToBits(doubles[i]));
            }
        }
    }

    static void reverse(Realm realm, TypedArray array, int length) {
        for (int low = 0, high = length - 1; low < high; low++, high--) {
            poll(realm, low);
            long bits = array.bitsAt(low);
            array.setBits(low, array.bitsAt(high));
            array.setBits(high, bits);
        }
    }

    /**
     * The first index, stepping by 1 or -1 through {@code count} elements, whose element equals the value under
     * SameValueZero. Otherwise -1.
     */
    static int search(Realm realm, TypedArray array, Object value, int from, int count, int step) {
        ElementType type = array.type;
        if (type.isBigInt() ? !(value instanceof BigInteger) : !Numbers.isNumber(value)) {
            return -1;
        }
        long bits = type.toBits(value);
        if (!Compare.sameValueZero(type.toValue(bits), value)) {
            return -1;
        }
        if (type.size == 1 && step > 0 && array.buffer.data instanceof byte[] bytes) {
            int found = searchBytes(realm, bytes, (byte) bits, array.offset + from, count);
            return found < 0 ? -1 : found - array.offset;
        }
        // Only NaN has many encodings, apart from the two zeros, which differ in the sign alone.
        boolean wantsNaN = value instanceof Double number && number.isNaN();
        boolean anySign = type.isFloat() && Numbers.unbox(value) == 0;
        long mask = -1L >>> (Long.SIZE - Byte.SIZE * type.size + (anySign ? 1 : 0));
        for (int turn = 0; turn < count; turn++) {
            poll(realm, turn);
            long found = array.bitsAt(from + turn * step);
            if (wantsNaN ? Double.isNaN(type.toNumber(found)) : ((found ^ bits) & mask) == 0) {
                return from + turn * step;
            }
        }
        return -1;
    }

    /** Parsers scan bytes for a delimiter, so this loop polls only between strips. */
    private static int searchBytes(Realm realm, byte[] bytes, byte wanted, int from, int count) {
        int position = from;
        for (int left = count; left > 0; left -= POLL_MASK) {
            for (int end = position + Math.min(left, POLL_MASK); position < end; position++) {
                if (bytes[position] == wanted) {
                    return position;
                }
            }
            realm.agent.poll();
        }
        return -1;
    }
}
