package dev.badak.unicode;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An immutable set of code points, kept as the sorted points at which membership flips. */
public final class CodePointSet {
    private static final int LIMIT = Character.MAX_CODE_POINT + 1;

    public static final CodePointSet EMPTY = new CodePointSet(new int[0]);
    public static final CodePointSet ALL = range(0, Character.MAX_CODE_POINT);

    // Truth tables for combine, indexed by (in this) * 2 + (in other).
    private static final int EITHER = 0b1110;
    private static final int BOTH = 0b1000;
    private static final int ONLY_THIS = 0b0100;

    private final int[] flips;

    CodePointSet(int[] flips) {
        this.flips = flips;
    }

    public static CodePointSet of(int codePoint) {
        return range(codePoint, codePoint);
    }

    /** The code points from first to last, both included. */
    public static CodePointSet range(int first, int last) {
        return new CodePointSet(new int[] {first, last + 1});
    }

    /** The ranges whose first and last characters alternate in the text, as in {@code "09az"}. */
    public static CodePointSet ranges(String bounds) {
        Builder builder = new Builder();
        for (int i = 0; i < bounds.length(); i += 2) {
            builder.add(bounds.charAt(i), bounds.charAt(i + 1));
        }
        return builder.build();
    }

    public int rangeCount() {
        return flips.length / 2;
    }

    public int first(int range) {
        return flips[2 * range];
    }

    public int last(int range) {
        return flips[2 * range + 1] - 1;
    }

    public boolean isEmpty() {
        return flips.length == 0;
    }

    /** The only member, or -1 if there are none or several. */
    public int single() {
        return flips.length == 2 && flips[0] + 1 == flips[1] ? flips[0] : -1;
    }

    /** The greatest member, or -1. */
    public int max() {
        return isEmpty() ? -1 : flips[flips.length - 1] - 1;
    }

    public boolean contains(int codePoint) {
        return (flipsUpTo(codePoint) & 1) != 0;
    }

    /** The index of the range that holds the code point, or -1. */
    public int rangeOf(int codePoint) {
        int before = flipsUpTo(codePoint);
        return (before & 1) != 0 ? before / 2 : -1;
    }

    /** Whether any code point from first to last is a member. */
    public boolean overlaps(int first, int last) {
        int before = flipsUpTo(first);
        return (before & 1) != 0 || (before < flips.length && flips[before] <= last);
    }

    private int flipsUpTo(int codePoint) {
        int index = Arrays.binarySearch(flips, codePoint);
        return index < 0 ? ~index : index + 1;
    }

    public CodePointSet union(CodePointSet other) {
        return isEmpty() ? other : other.isEmpty() ? this : combine(other, EITHER);
    }

    public CodePointSet intersect(CodePointSet other) {
        return combine(other, BOTH);
    }

    public CodePointSet subtract(CodePointSet other) {
        return combine(other, ONLY_THIS);
    }

    public CodePointSet complement() {
        return ALL.subtract(this);
    }

    private CodePointSet combine(CodePointSet other, int truthTable) {
        int[] result = new int[flips.length + other.flips.length];
        int count = 0;
        int i = 0;
        int j = 0;
        while (i < flips.length || j < other.flips.length) {
            int mine = i < flips.length ? flips[i] : LIMIT + 1;
            int theirs = j < other.flips.length ? other.flips[j] : LIMIT + 1;
            if (mine <= theirs) {
                i++;
            }
            if (theirs <= mine) {
                j++;
            }
            int inside = truthTable >> ((i & 1) * 2 + (j & 1));
            if (((inside ^ count) & 1) != 0) {
                result[count++] = Math.min(mine, theirs);
            }
        }
        return new CodePointSet(Arrays.copyOf(result, count));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CodePointSet set && Arrays.equals(flips, set.flips);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(flips);
    }

    /** Collects ranges in any order. */
    public static final class Builder {
        private long[] ranges = new long[8];
        private int size;

        public void add(int first, int last) {
            if (size == ranges.length) {
                ranges = Arrays.copyOf(ranges, size * 2);
            }
            ranges[size++] = ((long) first << 32) | (last + 1L);
        }

        public void add(CodePointSet set) {
            for (int i = 0; i < set.rangeCount(); i++) {
                add(set.first(i), set.last(i));
            }
        }

        public CodePointSet build() {
            Arrays.sort(ranges, 0, size);
            int[] flips = new int[size * 2];
            int count = 0;
            for (int i = 0; i < size; i++) {
                int start = (int) (ranges[i] >>> 32);
                int end = (int) ranges[i];
                if (count > 0 && start <= flips[count - 1]) {
                    flips[count - 1] = Math.max(flips[count - 1], end);
                } else {
                    flips[count++] = start;
                    flips[count++] = end;
                }
            }
            return new CodePointSet(Arrays.copyOf(flips, count));
        }
    }
}
