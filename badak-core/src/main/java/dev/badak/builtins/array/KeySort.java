package dev.badak.builtins.array;

import dev.badak.values.Work;
import java.util.Arrays;

/** Sorts numbers in steps that are short enough for a script to be stopped between them. */
public final class KeySort {
    /** The most keys that the library's sort, which cannot poll, gets at once. */
    private static final int MAX_UNINTERRUPTED = 1 << 17;

    private KeySort() {}

    /** Splits a long range in the middle of its values, which no input can make go more than 64 deep. */
    public static void sort(long[] keys, int from, int to) {
        Work.spend(to - from);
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
            Work.poll(i);
            long key = keys[i];
            keys[i] = keys[split];
            keys[split] = key;
            split += key <= middle ? 1 : 0;
        }
        sort(keys, from, split);
        sort(keys, split, to);
    }
}
