package dev.badak.bytecode.generator;

import dev.badak.values.Work;
import java.util.Arrays;

/** A growing array of integers. */
final class IntList {
    private static final int[] EMPTY = {};
    private static final int FIRST_CAPACITY = 32;

    private int[] values = EMPTY;
    private int size;

    int size() {
        return size;
    }

    int get(int index) {
        return values[index];
    }

    void set(int index, int value) {
        values[index] = value;
    }

    void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, Math.max(FIRST_CAPACITY, size * 2));
        }
        // All code is written through here, so a long function cannot hold up a stop.
        Work.poll(size);
        values[size++] = value;
    }

    void truncate(int newSize) {
        size = newSize;
    }

    int[] toArray() {
        return size == 0 ? EMPTY : Arrays.copyOf(values, size);
    }
}
