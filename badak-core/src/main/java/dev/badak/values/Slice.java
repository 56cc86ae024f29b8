package dev.badak.values;

import org.jspecify.annotations.Nullable;

/** A long part of another string, so that {@code s = s.slice(n)} in a lexer takes linear time. */
public final class Slice extends DeferredString {
    /** Below this, copying is as quick, and every later use is quicker. */
    static final int MIN_LENGTH = 256;

    public final String base;
    public final int offset;
    private @Nullable String flat;

    private Slice(String base, int offset, int length) {
        super(length);
        this.base = base;
        this.offset = offset;
    }

    /** The part of a string value between two valid positions. */
    public static CharSequence of(CharSequence string, int start, int end) {
        if (string instanceof Slice slice) {
            return of(slice.base, slice.offset + start, slice.offset + end);
        }
        if (string instanceof Rope rope) {
            return rope.part(start, end);
        }
        String base = (String) string;
        int length = end - start;
        if (length == 1) {
            return Characters.of(base.charAt(start));
        }
        return length < MIN_LENGTH || length == base.length()
                ? base.substring(start, end)
                : new Slice(base, start, length);
    }

    @Override
    public char charAt(int index) {
        return base.charAt(offset + index);
    }

    @Override
    public String toString() {
        String text = flat;
        if (text == null) {
            text = base.substring(offset, offset + length);
            flat = text;
            Work.track(text, (long) length * Work.CHAR_BYTES);
        }
        return text;
    }
}
