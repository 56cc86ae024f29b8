package dev.badak.builtins.binary;

import dev.badak.builtins.array.MergeSort;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.runtime.binary.BinaryMessages;
import dev.badak.runtime.binary.ElementType;
import dev.badak.runtime.binary.Storage;
import dev.badak.runtime.binary.TypedArray;
import dev.badak.values.Work;
import java.util.Arrays;

/** Sorts elements. For numeric order their bits map to {@code long} keys, so one sort serves all. */
final class TypedArraySort {
    /** The most keys that the library's sort, which cannot poll, gets at once. */
    private static final int MAX_UNINTERRUPTED = 1 << 19;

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
        sortKeys(realm, keys, 0, length);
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

    /** Splits a long range in the middle of its values, which no input can make go more than 64 deep. */
    private static void sortKeys(Realm realm, long[] keys, int from, int to) {
        realm.agent.poll();
        if (to - from <= MAX_UNINTERRUPTED) {
            Arrays.sort(keys, from, to);
            return;
        }
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        for (int i = from; i < to; i++) {
            min = Math.min(min, keys[i]);
            max = Math.max(max, keys[i]);
        }
        if (min == max) {
            return;
        }
        long middle = min + ((max - min) >>> 1);
        int split = from;
        for (int i = from; i < to; i++) {
            long key = keys[i];
            keys[i] = keys[split];
            keys[split] = key;
            split += key <= middle ? 1 : 0;
        }
        sortKeys(realm, keys, from, split);
        sortKeys(realm, keys, split, to);
    }
}
