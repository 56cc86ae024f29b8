package dev.badak.values;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Two strings joined, so that {@code s += x} in a loop takes linear time. That holds even if the loop reads characters
 * or short parts of {@code s}: a rope that extends one that has been read is gathered into a buffer with room to grow,
 * which all later extensions share.
 */
public final class Rope extends DeferredString {
    /** Once {@link #right} is null, either the whole string, or a {@code StringBuilder} that starts with it. */
    private Object left;

    private @Nullable Object right;

    /** The parts are string values. They are not typed as such because a cast to an interface is slow. */
    public Rope(Object left, Object right, int length) {
        super(length);
        this.left = left;
        this.right = right;
    }

    @Override
    public char charAt(int index) {
        if (right != null && !(left instanceof String head && index < head.length())) {
            gather();
        }
        return left instanceof String flat ? flat.charAt(index) : ((StringBuilder) left).charAt(index);
    }

    @Override
    public String toString() {
        return right == null && left instanceof String flat ? flat : flatten();
    }

    /** See {@link Slice#of}. */
    @OutOfLine
    CharSequence part(int start, int end) {
        if (start == 0 && end == length) {
            return this;
        }
        if (right instanceof String last && length >= Slice.MIN_LENGTH) {
            int joint = length - last.length();
            if (start >= joint) {
                return Slice.of(last, start - joint, end - joint);
            }
            if (start == 0 && end >= Math.max(joint, Slice.MIN_LENGTH)) {
                return end == joint ? (CharSequence) left : new Rope(left, Slice.of(last, 0, end - joint), end);
            }
        }
        boolean isShort = end - start < Slice.MIN_LENGTH;
        if (isShort && right != null) {
            gather();
        }
        return isShort && left instanceof StringBuilder buffer
                ? buffer.substring(start, end)
                : Slice.of(toString(), start, end);
    }

    @OutOfLine
    private void gather() {
        Rope head = this;
        while (head.right != null && head.left instanceof Rope shorter && shorter.length >= length / 2) {
            head = shorter;
        }
        if (head.right == null && length >= Slice.MIN_LENGTH) {
            extend(head);
        } else {
            flatten();
        }
    }

    /** Appends what follows a gathered rope to its buffer, unless another extension has taken that room. */
    private void extend(Rope head) {
        char[] tail = charactersFrom(head.length);
        StringBuilder buffer = head.left instanceof StringBuilder shared && shared.length() == head.length
                ? shared
                : Work.track(new StringBuilder(length).append(head.toString()), (long) head.length * Work.CHAR_BYTES);
        left = Work.track(buffer.append(tail), (long) tail.length * Work.CHAR_BYTES);
        right = null;
    }

    @OutOfLine
    private String flatten() {
        String flat;
        if (right == null) {
            flat = ((StringBuilder) left).substring(0, length);
        } else if (flatOrNull(left) instanceof String head && right instanceof String tail) {
            flat = head.concat(tail);
        } else {
            flat = new String(charactersFrom(0));
        }
        left = flat;
        right = null;
        return Work.track(flat, (long) length * Work.CHAR_BYTES);
    }

    private static @Nullable Object flatOrNull(Object piece) {
        return piece instanceof Rope rope ? (rope.right == null ? rope.left : null) : piece;
    }

    /**
     * Fills from the end, so that the usual rope, which grew to the right, needs no stack. Any other gets one on the
     * heap, because it may be a million pieces deep. The start is where a piece begins.
     */
    private char[] charactersFrom(int start) {
        char[] characters = new char[length - start];
        int end = characters.length;
        @Nullable Object[] pending = null;
        int depth = 0;
        Object piece = this;
        for (int turn = 0; end > 0; turn++) {
            Work.poll(turn);
            if (piece instanceof Rope rope && rope.right != null) {
                if (rope.right instanceof String last) {
                    end = copy(last, characters, end);
                    piece = rope.left;
                } else {
                    pending = pending == null
                            ? new Object[16]
                            : depth == pending.length ? Arrays.copyOf(pending, depth * 2) : pending;
                    pending[depth++] = rope.left;
                    piece = rope.right;
                }
            } else {
                end = copy(piece.toString(), characters, end);
                if (pending != null && depth > 0) {
                    piece = pending[--depth];
                }
            }
        }
        return characters;
    }

    private static int copy(String piece, char[] target, int end) {
        int start = end - piece.length();
        if (piece.length() == 1) {
            target[start] = piece.charAt(0);
        } else {
            piece.getChars(0, piece.length(), target, start);
        }
        return start;
    }
}
