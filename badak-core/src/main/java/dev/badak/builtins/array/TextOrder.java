package dev.badak.builtins.array;

import dev.badak.runtime.Convert;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Strings;
import dev.badak.values.Numbers;
import dev.badak.values.Work;

/** The default order of {@code sort}, which compares values as strings. */
final class TextOrder extends MergeSort {
    private static final int MAX_DIGITS = 10;
    private static final int DIGIT_COUNT_BITS = 4;

    /** Above every other bit of a key, because a minus sign comes before the digits. */
    private static final long NOT_NEGATIVE = 1L << 62;

    /** A number with its text, which is worked out once. */
    private record Spelled(Object number, String text) {}

    private TextOrder(Realm realm) {
        super(realm);
    }

    static void sort(Realm realm, Object[] values, int count) {
        boolean allIntegers = true;
        for (int i = 0; i < count && allIntegers; i++) {
            allIntegers = values[i] instanceof Integer;
        }
        if (allIntegers) {
            sortIntegers(values, count);
            return;
        }
        for (int i = 0; i < count; i++) {
            Work.grow(values, i);
            if (Numbers.isNumber(values[i])) {
                values[i] = new Spelled(values[i], Convert.toString(values[i]));
            }
        }
        new TextOrder(realm).sort(values, count);
        for (int i = 0; i < count; i++) {
            if (values[i] instanceof Spelled spelled) {
                values[i] = spelled.number;
            }
        }
    }

    @Override
    protected boolean precedes(Object a, Object b) {
        return Strings.compare(textOf(a), textOf(b)) < 0;
    }

    private static String textOf(Object value) {
        return value instanceof Spelled spelled ? spelled.text : Convert.toString(value);
    }

    /** Needs no strings: a key holds the sign, then the digits padded on the right with zeros, then their count. */
    private static void sortIntegers(Object[] values, int count) {
        long[] keys = new long[count];
        for (int i = 0; i < count; i++) {
            Work.poll(i);
            long value = (Integer) values[i];
            long padded = Math.abs(value);
            int digits = MAX_DIGITS;
            for (; digits > 1 && padded < 1_000_000_000; digits--) {
                padded *= 10;
            }
            keys[i] = (value < 0 ? 0 : NOT_NEGATIVE) | padded << DIGIT_COUNT_BITS | digits;
        }
        KeySort.sort(keys, 0, count);
        for (int i = 0; i < count; i++) {
            Work.poll(i);
            long magnitude = (keys[i] & ~NOT_NEGATIVE) >> DIGIT_COUNT_BITS;
            for (long digits = keys[i] % (1 << DIGIT_COUNT_BITS); digits < MAX_DIGITS; digits++) {
                magnitude /= 10;
            }
            values[i] = (int) (keys[i] < NOT_NEGATIVE ? -magnitude : magnitude);
        }
    }
}
