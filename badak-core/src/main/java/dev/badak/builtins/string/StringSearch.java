package dev.badak.builtins.string;

import dev.badak.runtime.Strings;
import dev.badak.values.Rope;
import dev.badak.values.Slice;
import dev.badak.values.Work;

/** Finds one string in another, in linear time and without copying a slice. */
final class StringSearch {
    /** The JDK's search is the quickest, but its worst case grows with the needle's length. */
    private static final int MAX_SHORT_NEEDLE = 64;

    /** The JDK's search cannot poll either, so it is not used where it might compare more characters than this. */
    private static final long MAX_COMPARISONS = 1 << 27;

    private StringSearch() {}

    static boolean occursAt(CharSequence text, String needle, int index) {
        if (text instanceof Slice slice) {
            return index >= 0
                    && needle.length() <= slice.length - index
                    && slice.base.startsWith(needle, slice.offset + index);
        }
        return text instanceof Rope rope
                ? occursInRope(rope, needle, index)
                : Strings.flatten(text).startsWith(needle, index);
    }

    /** A rope that is still growing gives its characters more cheaply than a flat copy. */
    private static boolean occursInRope(Rope rope, String needle, int index) {
        if (index < 0 || needle.length() > rope.length - index) {
            return false;
        }
        for (int i = 0; i < needle.length(); i++) {
            if (rope.charAt(index + i) != needle.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** The first occurrence at or after an index within the text, or -1. */
    static int indexOf(CharSequence text, String needle, int from) {
        if (isLong(needle, text.length() - from)) {
            return scan(text, needle, from, 1);
        }
        return text instanceof Slice slice
                ? indexInSlice(slice, needle, from)
                : indexIn(Strings.flatten(text), needle, from);
    }

    /** The last occurrence at or before an index, or -1. */
    static int lastIndexOf(CharSequence text, String needle, int from) {
        int start = Math.min(from, text.length() - needle.length());
        if (isLong(needle, start)) {
            return scan(text, needle, start + needle.length() - 1, -1);
        }
        if (!(text instanceof Slice)) {
            return Strings.flatten(text).lastIndexOf(needle, start);
        }
        while (start >= 0 && !occursAt(text, needle, start)) {
            Work.poll(start--);
        }
        return Math.max(start, -1);
    }

    private static boolean isLong(String needle, long positions) {
        return needle.length() > MAX_SHORT_NEEDLE
                || (needle.length() > 1 && needle.length() * positions > MAX_COMPARISONS);
    }

    private static int indexIn(String text, String needle, int from) {
        return needle.length() == 1 ? text.indexOf(needle.charAt(0), from) : text.indexOf(needle, from);
    }

    private static int indexInSlice(Slice slice, String needle, int from) {
        int last = slice.length - needle.length();
        // The JDK searches on to the end of the base, so it serves only where little lies beyond the slice.
        if (needle.isEmpty() || slice.base.length() - slice.offset <= 2 * slice.length) {
            int found = indexIn(slice.base, needle, slice.offset + from) - slice.offset;
            return found >= 0 && found <= last ? found : -1;
        }
        for (int i = from; i <= last; i++) {
            Work.poll(i);
            if (slice.charAt(i) == needle.charAt(0) && occursAt(slice, needle, i)) {
                return i;
            }
        }
        return -1;
    }

    /** Knuth, Morris and Pratt's search, from an index in either direction. */
    private static int scan(CharSequence text, String needle, int from, int step) {
        int length = needle.length();
        if (length > (step > 0 ? text.length() - from : from + 1)) {
            return -1;
        }
        Work.reserve((long) length * (Character.BYTES + Integer.BYTES));
        char[] pattern = new char[length];
        for (int i = 0; i < length; i++) {
            pattern[i] = needle.charAt(step > 0 ? i : length - 1 - i);
        }
        int[] borders = new int[length];
        for (int i = 1; i < length; i++) {
            Work.poll(i);
            borders[i] = extend(pattern, borders, borders[i - 1], pattern[i]);
        }
        int matched = 0;
        for (int i = from; i >= 0 && i < text.length(); i += step) {
            Work.poll(i);
            matched = extend(pattern, borders, matched, Strings.charAt(text, i));
            if (matched == length) {
                return step > 0 ? i - length + 1 : i;
            }
        }
        return -1;
    }

    /** How much of the pattern is matched after one more character. */
    private static int extend(char[] pattern, int[] borders, int matched, char next) {
        int length = matched;
        while (length > 0 && pattern[length] != next) {
            length = borders[length - 1];
        }
        return pattern[length] == next ? length + 1 : 0;
    }
}
