package dev.badak.unicode;

import java.util.Arrays;

/** A sorted map from code points to short sequences of integers. Entries are addressed by their index. */
final class CodePointMap {
    /** Latin, Greek and Cyrillic need no search. */
    private static final int DIRECT_KEYS = 0x530;

    private final int[] direct = new int[DIRECT_KEYS];
    private final int[] keys;
    private final int[] offsets;
    private final int[] values;

    CodePointMap(int[] keys, int[] offsets, int[] values) {
        this.keys = keys;
        this.offsets = offsets;
        this.values = values;
        for (int key = 0, entry = 0; key < DIRECT_KEYS; key++) {
            direct[key] = entry < keys.length && keys[entry] == key ? entry++ : ~entry;
        }
    }

    /** The index of the key's entry, or a negative number. */
    int find(int key) {
        return key >= 0 && key < DIRECT_KEYS ? direct[key] : Arrays.binarySearch(keys, key);
    }

    /** The number of keys below the given one. */
    int rank(int key) {
        int entry = find(key);
        return entry < 0 ? ~entry : entry;
    }

    int length(int entry) {
        return offsets[entry + 1] - offsets[entry];
    }

    int value(int entry, int index) {
        return values[offsets[entry] + index];
    }

    int firstValue(int key, int fallback) {
        int entry = find(key);
        return entry < 0 ? fallback : value(entry, 0);
    }

    /** Appends the code points that the key maps to, or the key itself if it has no entry. */
    void appendMapped(int key, StringBuilder out) {
        int entry = find(key);
        if (entry < 0) {
            out.appendCodePoint(key);
            return;
        }
        for (int i = offsets[entry]; i < offsets[entry + 1]; i++) {
            out.appendCodePoint(values[i]);
        }
    }
}
