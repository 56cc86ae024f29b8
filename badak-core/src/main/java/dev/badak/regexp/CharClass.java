package dev.badak.regexp;

import dev.badak.unicode.CodePointSet;
import java.util.Arrays;

/**
 * A set of characters in the form that matchers test. It is a record because HotSpot takes a record's fields as
 * constants, which folds the table and the mode into generated code.
 *
 * @param wide whether it must be matched against code points; otherwise code units give the same answer
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record CharClass(boolean[] latin1, CodePointSet set, boolean wide) {
    private static final int TABLE_SIZE = 256;

    static CharClass of(CodePointSet set, boolean unicode) {
        boolean[] latin1 = new boolean[TABLE_SIZE];
        for (int i = 0; i < set.rangeCount() && set.first(i) < TABLE_SIZE; i++) {
            Arrays.fill(latin1, set.first(i), Math.min(set.last(i) + 1, TABLE_SIZE), true);
        }
        return new CharClass(latin1, set, unicode && needsCodePoints(set));
    }

    static boolean needsCodePoints(CodePointSet set) {
        return set.max() > Character.MAX_VALUE || set.overlaps(Character.MIN_SURROGATE, Character.MAX_SURROGATE);
    }

    boolean containsLatin1(int c) {
        return c < TABLE_SIZE && latin1[c];
    }

    boolean contains(int c) {
        return c < TABLE_SIZE ? latin1[c] : set.contains(c);
    }
}
