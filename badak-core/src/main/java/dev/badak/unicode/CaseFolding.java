package dev.badak.unicode;

import org.jspecify.annotations.Nullable;

/** Which characters a regular expression takes as equal when it ignores case. */
public final class CaseFolding {
    public static final int LONG_S = 0x17F;
    public static final int KELVIN_SIGN = 0x212A;

    private static final Table TABLE = new Table("case-folding");

    /** Simple case folding, for the u and v flags. */
    public static final CaseFolding UNICODE = new CaseFolding("unicode");

    /** Equal upper case within one code unit, never across the edge of ASCII. */
    public static final CaseFolding LEGACY = new CaseFolding("legacy");

    private final String name;
    private @Nullable CodePointMap equivalents;

    private CaseFolding(String name) {
        this.name = name;
    }

    /** The least character that is equal to the given one. */
    public int canonical(int c) {
        if (c < 0x80) {
            return c >= 'a' && c <= 'z' ? c - ('a' - 'A') : c;
        }
        return equivalents().firstValue(c, c);
    }

    /** The set with every character that is equal to one of its members. */
    public CodePointSet close(CodePointSet set) {
        CodePointSet.Builder closed = new CodePointSet.Builder();
        closed.add(set);
        for (int i = 0; i < set.rangeCount(); i++) {
            if (set.last(i) < 0x80) {
                addOtherCase(set.first(i), set.last(i), 'a', 'A', closed);
                addOtherCase(set.first(i), set.last(i), 'A', 'a', closed);
            } else {
                addEquivalents(set.first(i), set.last(i), closed);
            }
        }
        return closed.build();
    }

    private void addOtherCase(int first, int last, char alphabet, char otherAlphabet, CodePointSet.Builder out) {
        int from = Math.max(first - alphabet, 0);
        int to = Math.min(last - alphabet, 'z' - 'a');
        if (from > to) {
            return;
        }
        out.add(otherAlphabet + from, otherAlphabet + to);
        if (this == UNICODE && from <= 's' - 'a' && to >= 's' - 'a') {
            out.add(LONG_S, LONG_S);
        }
        if (this == UNICODE && from <= 'k' - 'a' && to >= 'k' - 'a') {
            out.add(KELVIN_SIGN, KELVIN_SIGN);
        }
    }

    private void addEquivalents(int first, int last, CodePointSet.Builder out) {
        CodePointMap map = equivalents();
        int end = map.rank(last + 1);
        for (int entry = map.rank(first); entry < end; entry++) {
            for (int i = 0; i < map.length(entry); i++) {
                int other = map.value(entry, i);
                if (other < first || other > last) {
                    out.add(other, other);
                }
            }
        }
    }

    private CodePointMap equivalents() {
        // A race is harmless, because the map is immutable.
        CodePointMap map = equivalents;
        if (map == null) {
            map = TABLE.map(name);
            equivalents = map;
        }
        return map;
    }
}
