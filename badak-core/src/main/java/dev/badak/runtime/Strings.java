package dev.badak.runtime;

import dev.badak.values.DeferredString;
import dev.badak.values.OutOfLine;
import dev.badak.values.Rope;
import dev.badak.values.Slice;
import dev.badak.values.Work;
import org.jspecify.annotations.Nullable;

/** String values, which are a {@code String} or a {@link DeferredString}. */
public final class Strings {
    /** As in V8. */
    public static final int MAX_LENGTH = (1 << 29) - 24;

    /** Shorter results are copied at once: a rope would take as much room, and cost more to read. */
    private static final int MIN_ROPE_LENGTH = 24;

    /** A growing rope answers to the memory limit each time that its length passes a multiple of this. */
    private static final int LONG_ROPE_STEP = 1 << 15;

    private Strings() {}

    public static boolean isString(@Nullable Object value) {
        return value instanceof String || value instanceof DeferredString;
    }

    /** Anything but a string fails the cast. */
    public static String flatten(Object string) {
        return string instanceof String flat ? flat : ((DeferredString) string).toString();
    }

    public static int length(Object string) {
        return string instanceof String flat ? flat.length() : ((DeferredString) string).length;
    }

    /** Does not copy a slice. */
    public static char charAt(Object string, int index) {
        return string instanceof String flat ? flat.charAt(index) : ((DeferredString) string).charAt(index);
    }

    public static boolean equal(Object a, Object b) {
        if (a == b) {
            return true;
        }
        int length = length(a);
        Work.spend(length);
        return length == length(b) && flatten(a).equals(flatten(b));
    }

    /** By code units. */
    public static int compare(Object a, Object b) {
        String left = flatten(a);
        Work.spend(left.length());
        return left.compareTo(flatten(b));
    }

    @OutOfLine
    public static Object concat(Object left, Object right) {
        int leftLength = length(left);
        int rightLength = length(right);
        if (leftLength == 0 || rightLength == 0) {
            return leftLength == 0 ? right : left;
        }
        int length = leftLength + rightLength;
        if ((length ^ Math.max(leftLength, rightLength)) >= LONG_ROPE_STEP || length > MAX_LENGTH) {
            return Work.track(new Rope(left, right, checkLength(length)), LONG_ROPE_STEP);
        }
        return length < MIN_ROPE_LENGTH ? flatten(left).concat(flatten(right)) : new Rope(left, right, length);
    }

    /** Appends a string value, unless the result would be too long. */
    public static void append(StringBuilder out, CharSequence string) {
        append(out, string, 0, length(string));
    }

    /** The same for a part of it. Does not copy a slice. */
    public static void append(StringBuilder out, CharSequence string, int start, int end) {
        checkLength((long) out.length() + end - start);
        if (string instanceof Slice slice) {
            out.append(slice.base, slice.offset + start, slice.offset + end);
        } else if (end - start == length(string)) {
            out.append(flatten(string));
        } else {
            out.append(flatten(string), start, end);
        }
    }

    /** The text as a string value, unless it is too long. */
    public static String checked(CharSequence text) {
        checkLength(text.length());
        return text.toString();
    }

    /** For a string that is about to be made, or is being built. */
    public static int checkLength(long length) {
        if (length > MAX_LENGTH) {
            throw Messages.INVALID_STRING_LENGTH.error();
        }
        Work.reserve(length * Work.CHAR_BYTES);
        return (int) length;
    }
}
