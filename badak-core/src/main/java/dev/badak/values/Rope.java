package dev.badak.values;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Two strings joined, so that {@code s += x} in a loop takes linear time. */
public final class Rope extends DeferredString {
    /** The whole string once {@link #right} is null. */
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
        return toString().charAt(index);
    }

    @Override
    public String toString() {
        return right == null ? (String) left : flatten();
    }

    @OutOfLine
    private String flatten() {
        String flat = flatOrNull(left) instanceof String head && right instanceof String tail
                ? head.concat(tail)
                : new String(characters());
        left = flat;
        right = null;
        return Work.track(flat, (long) length * Work.CHAR_BYTES);
    }

    private static @Nullable Object flatOrNull(Object piece) {
        return piece instanceof Rope rope ? (rope.right == null ? rope.left : null) : piece;
    }

    /**
     * Fills from the end, so that the usual rope, which grew to the right, needs no stack. Any other gets one on the
     * heap, because it may be a million pieces deep.
     */
    private char[] characters() {
        char[] characters = new char[length];
        int end = length;
        @Nullable Object[] pending = null;
        int depth = 0;
        Object piece = this;
        for (int turn = 0; ; turn++) {
            Work.poll(turn);
            if (piece instanceof Rope rope) {
                if (rope.right instanceof String last) {
                    end = copy(last, characters, end);
                } else if (rope.right != null) {
                    pending = pending == null
                            ? new Object[16]
                            : depth == pending.length ? Arrays.copyOf(pending, depth * 2) : pending;
                    pending[depth++] = rope.left;
                    piece = rope.right;
                    continue;
                }
                piece = rope.left;
            } else {
                end = copy(piece.toString(), characters, end);
                if (pending == null || depth == 0) {
                    return characters;
                }
                piece = pending[--depth];
            }
        }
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
