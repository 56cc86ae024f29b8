package dev.badak.builtins.binary;

import dev.badak.builtins.array.KeySort;
import dev.badak.builtins.array.MergeSort;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.runtime.binary.BinaryMessages;
import dev.badak.runtime.binary.ElementType;
import dev.badak.runtime.binary.Storage;
import dev.badak.runtime.binary.TypedArray;
import dev.badak.values.Work;

/** Sorts elements. For numeric order their bits map to {@code long} keys, so one sort serves all. */
final class TypedArraySort {
    private TypedArraySort() {}

    /** The comparator is a function or undefined. */
    static TypedArray sort(Realm realm, TypedArray array, int length, Object comparator) {
        try {
            if (comparator instanceof JSObject function) {
                sortBy(realm, array, length, function);
            } else {
                sortNumerically(realm, array, length);
            }
        } catch (OutOfMemoryError e) {
            throw BinaryMessages.ALLOCATION_FAILED.error();
        }
        return array;
    }

    private static void sortBy(Realm realm, TypedArray array, int length, JSObject comparator) {
        Work.reserve((long) length * Work.REFERENCE_BYTES);
        Object[] values = new Object[length];
        for (int i = 0; i < length; i++) {
            Work.grow(values, i);
            values[i] = array.load(i);
        }
        MergeSort.by(realm, comparator).sort(values, length);
        for (int i = 0; i < length; i++) {
            ElementRanges.poll(realm, i);
            array.store(i, values[i]);
        }
    }

    private static void sortNumerically(Realm realm, TypedArray array, int length) {
        ElementType type = array.type;
        if (type.size <= Short.BYTES && length > 1 << (Byte.SIZE * type.size - 2)) {
            sortByCounting(realm, array, length);
            return;
        }
        long[] keys = new long[length];
        for (int i = 0; i < length; i++) {
            ElementRanges.poll(realm, i);
            keys[i] = keyOf(type, array.bitsAt(i));
        }
        KeySort.sort(keys, 0, length);
        for (int i = 0; i < length; i++) {
            ElementRanges.poll(realm, i);
            array.setBits(i, reorder(type, keys[i]));
        }
    }

    /** A NaN loses its sign, which puts it after Infinity. */
    private static long keyOf(ElementType type, long bits) {
        boolean isNegativeNaN = bits < 0 && type.isFloat() && Double.isNaN(type.toNumber(bits));
        return reorder(type, isNegativeNaN ? bits & magnitudeMask(type) : bits);
    }

    /** From sign-extended bits to their key, and back. */
    private static long reorder(ElementType type, long bits) {
        long magnitude = magnitudeMask(type);
        return switch (type) {
            case INT8, INT16, INT32, BIG_INT64 -> bits;
            case FLOAT16, FLOAT32, FLOAT64 -> bits < 0 ? bits ^ magnitude : bits;
            default -> bits ^ ~magnitude;
        };
    }

    private static long magnitudeMask(ElementType type) {
        return Long.MAX_VALUE >>> (Long.SIZE - Byte.SIZE * type.size);
    }

    private static void sortByCounting(Realm realm, TypedArray array, int length) {
        ElementType type = array.type;
        int[] counts = new int[1 << (Byte.SIZE * type.size)];
        int bias = counts.length / 2;
        for (int i = 0; i < length; i++) {
            ElementRanges.poll(realm, i);
            counts[(int) keyOf(type, array.bitsAt(i)) + bias]++;
        }
        int next = array.offset;
        for (int slot = 0; slot < counts.length; slot++) {
            if (counts[slot] > 0) {
                Storage.fill(array.buffer.data, type.shift, next, counts[slot], reorder(type, slot - bias));
                next += counts[slot];
            }
        }
    }
}
