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

    /** Walks with a stack of its own, because a rope may be a million pieces deep on either side. */
    @OutOfLine
    private String flatten() {
        StringBuilder text = new StringBuilder(length);
        Object[] pending = new Object[16];
        int depth = 0;
        Object piece = this;
        for (int turn = 0; ; turn++) {
            Work.poll(turn);
            if (piece instanceof Rope rope) {
                if (rope.right != null) {
                    if (depth == pending.length) {
                        pending = Arrays.copyOf(pending, depth * 2);
                    }
                    pending[depth++] = rope.right;
                }
                piece = rope.left;
                continue;
            }
            text.append(piece instanceof String flat ? flat : piece.toString());
            if (depth == 0) {
                break;
            }
            piece = pending[--depth];
        }
        String flat = text.toString();
        left = flat;
        right = null;
        return Work.track(flat, (long) length * Work.CHAR_BYTES);
    }
}
