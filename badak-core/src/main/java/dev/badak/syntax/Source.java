package dev.badak.syntax;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A named source text. Lines and columns count from 1, and are worked out on first use. */
public final class Source {
    private static final String DYNAMIC_NAME = "<anonymous>";
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final String name;
    private final String origin;
    private final String text;

    // Racing threads compute equal arrays, and none is changed once it is published.
    @SuppressWarnings("VolatileArrayField")
    private volatile int @Nullable [] lineStarts;

    public Source(String name, String text) {
        this(name, name, text);
    }

    private Source(String name, String origin, String text) {
        this.name = name;
        this.origin = origin;
        this.text = text;
    }

    /** Text that a script hands to {@code eval} or a function constructor. The origin is that script's. */
    public static Source dynamic(String origin, String text) {
        return new Source(DYNAMIC_NAME, origin, text);
    }

    /** The name of the script or module that this text came from, against which {@code import()} is resolved. */
    public String origin() {
        return origin;
    }

    /** Whether a script made this text, rather than the host. */
    public boolean isDynamic() {
        return name.equals(DYNAMIC_NAME);
    }

    public String name() {
        return name;
    }

    public String text() {
        return text;
    }

    public int line(int offset) {
        int found = Arrays.binarySearch(lineStarts(), offset);
        return Math.max(1, found >= 0 ? found + 1 : -found - 1);
    }

    public int column(int offset) {
        return Math.max(0, offset - lineStarts()[line(offset) - 1]) + 1;
    }

    /** The text of a line, without its terminator. */
    public String lineText(int line) {
        int start = lineStarts()[line - 1];
        int end = start;
        while (end < text.length() && !isLineTerminator(text.charAt(end))) {
            end++;
        }
        return text.substring(start, end);
    }

    static boolean isLineTerminator(int c) {
        return c == '\n' || c == '\r' || c == 0x2028 || c == 0x2029;
    }

    /** The offset of the first character after a byte order mark. */
    int contentStart() {
        return !text.isEmpty() && text.charAt(0) == BYTE_ORDER_MARK ? 1 : 0;
    }

    private int[] lineStarts() {
        int[] starts = lineStarts;
        if (starts == null) {
            starts = findLineStarts();
            lineStarts = starts;
        }
        return starts;
    }

    private int[] findLineStarts() {
        int[] starts = new int[16];
        starts[0] = contentStart();
        int count = 1;
        for (int i = 0, length = text.length(); i < length; i++) {
            char c = text.charAt(i);
            if (isLineTerminator(c) && !(c == '\r' && i + 1 < length && text.charAt(i + 1) == '\n')) {
                if (count == starts.length) {
                    starts = Arrays.copyOf(starts, count * 2);
                }
                starts[count++] = i + 1;
            }
        }
        return Arrays.copyOf(starts, count);
    }
}
