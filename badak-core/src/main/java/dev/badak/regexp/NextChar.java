package dev.badak.regexp;

import dev.badak.unicode.CodePointSet;

/**
 * What may come next in the input if matching is to succeed. It is exact for ASCII, and lumps all other characters
 * together, so that combining two takes a few instructions.
 *
 * @param low a bit for each character below 64
 * @param high a bit for each character from 64 to 127
 * @param other whether any character beyond ASCII may
 * @param end whether the input may end
 */
record NextChar(long low, long high, boolean other, boolean end) {
    static final int ASCII_LIMIT = 0x80;
    static final NextChar NONE = new NextChar(0, 0, false, false);
    static final NextChar ANY = new NextChar(-1, -1, true, true);
    static final NextChar END = new NextChar(0, 0, false, true);

    static NextChar of(CodePointSet set) {
        long low = 0;
        long high = 0;
        for (int i = 0; i < set.rangeCount() && set.first(i) < ASCII_LIMIT; i++) {
            low |= bitsBelow(set.last(i) + 1) & ~bitsBelow(set.first(i));
            high |= bitsBelow(set.last(i) + 1 - 64) & ~bitsBelow(set.first(i) - 64);
        }
        return new NextChar(low, high, set.max() >= ASCII_LIMIT, false);
    }

    private static long bitsBelow(int count) {
        return count <= 0 ? 0 : count >= 64 ? -1 : (1L << count) - 1;
    }

    NextChar or(NextChar that) {
        return new NextChar(low | that.low, high | that.high, other || that.other, end || that.end);
    }

    boolean overlaps(NextChar that) {
        return (low & that.low) != 0 || (high & that.high) != 0 || (other && that.other) || (end && that.end);
    }

    /** Whether every character may come next, so that testing for one is pointless. */
    boolean allowsEveryChar() {
        return (low & high) == -1 && other;
    }

    boolean isNone() {
        return !overlaps(ANY);
    }

    /** Whether the given case of a {@link Op#SWITCH} may come next. */
    boolean allowsCase(int c) {
        return c == Op.CASE_END ? end : c == Op.CASE_OTHER ? other : (((c < 64 ? low : high) >>> c) & 1) != 0;
    }

    CodePointSet toSet() {
        CodePointSet.Builder set = new CodePointSet.Builder();
        addRuns(low, 0, set);
        addRuns(high, 64, set);
        if (other) {
            set.add(ASCII_LIMIT, Character.MAX_CODE_POINT);
        }
        return set.build();
    }

    private static void addRuns(long bits, int base, CodePointSet.Builder set) {
        long rest = bits;
        while (rest != 0) {
            int start = Long.numberOfTrailingZeros(rest);
            int end = start + Long.numberOfTrailingZeros(~(rest >>> start));
            set.add(base + start, base + end - 1);
            rest &= ~bitsBelow(end);
        }
    }
}
