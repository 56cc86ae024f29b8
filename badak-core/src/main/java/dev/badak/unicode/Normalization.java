package dev.badak.unicode;

import dev.badak.values.Work;
import java.util.Arrays;

/** The normalisation forms of <a href="https://www.unicode.org/reports/tr15/">UAX 15</a>. */
public enum Normalization {
    NFC("canonical", true),
    NFD("canonical", false),
    NFKC("compatible", true),
    NFKD("compatible", false);

    private static final Table TABLE = new Table("normalization");

    // A Hangul syllable is a leading consonant, a vowel and an optional trailing consonant.
    private static final int SYLLABLE_BASE = 0xAC00;
    private static final int LEAD_BASE = 0x1100;
    private static final int VOWEL_BASE = 0x1161;
    private static final int TRAIL_BASE = 0x11A7;
    private static final int LEADS = 19;
    private static final int VOWELS = 21;
    private static final int TRAILS = 28;

    private final String decompositions;
    private final boolean composes;

    Normalization(String decompositions, boolean composes) {
        this.decompositions = decompositions;
        this.composes = composes;
    }

    public String apply(String text) {
        if (Unicode.isAscii(text)) {
            return text;
        }
        int[] points = codePoints(decompose(text));
        CodePointMap classes = TABLE.map("class");
        orderMarks(points, classes);
        return new String(points, 0, composes ? compose(points, classes) : points.length);
    }

    private static int[] codePoints(StringBuilder text) {
        Work.reserve((long) text.length() * Integer.BYTES);
        int[] points = new int[text.codePointCount(0, text.length())];
        for (int i = 0, index = 0; i < points.length; i++) {
            Work.poll(i);
            points[i] = text.codePointAt(index);
            index += Character.charCount(points[i]);
        }
        return points;
    }

    private StringBuilder decompose(String text) {
        CodePointMap map = TABLE.map(decompositions);
        StringBuilder out = new StringBuilder(text.length());
        int index = 0;
        for (int turn = 0; index < text.length(); turn++) {
            Work.write(out, turn);
            int c = text.codePointAt(index);
            if (within(c, SYLLABLE_BASE, LEADS * VOWELS * TRAILS)) {
                int syllable = c - SYLLABLE_BASE;
                out.appendCodePoint(LEAD_BASE + syllable / (VOWELS * TRAILS));
                out.appendCodePoint(VOWEL_BASE + syllable / TRAILS % VOWELS);
                if (syllable % TRAILS != 0) {
                    out.appendCodePoint(TRAIL_BASE + syllable % TRAILS);
                }
            } else {
                map.appendMapped(c, out);
            }
            index += Character.charCount(c);
        }
        return out;
    }

    private static void orderMarks(int[] points, CodePointMap classes) {
        int start = 0;
        for (int end = 0; end <= points.length; end++) {
            Work.poll(end);
            if (end == points.length || classes.find(points[end]) < 0) {
                if (end - start > 1) {
                    sortStably(points, start, end, classes);
                }
                start = end + 1;
            }
        }
    }

    private static void sortStably(int[] points, int start, int end, CodePointMap classes) {
        Work.reserve((long) (end - start) * (Integer.BYTES + Long.BYTES));
        int[] marks = Arrays.copyOfRange(points, start, end);
        long[] order = new long[marks.length];
        for (int i = 0; i < marks.length; i++) {
            order[i] = ((long) classes.firstValue(marks[i], 0) << 32) | i;
        }
        Arrays.sort(order);
        for (int i = 0; i < marks.length; i++) {
            points[start + i] = marks[(int) order[i]];
        }
    }

    /** Composes in place and returns the new length. */
    private static int compose(int[] points, CodePointMap classes) {
        CodePointMap pairs = TABLE.map("pairs");
        int length = 0;
        int starter = -1;
        int previousClass = 0;
        for (int i = 0; i < points.length; i++) {
            Work.poll(i);
            int c = points[i];
            int combiningClass = classes.firstValue(c, 0);
            boolean reachesStarter = starter >= 0 && (starter == length - 1 || previousClass < combiningClass);
            int composite = reachesStarter ? composePair(points[starter], c, pairs) : -1;
            if (composite >= 0) {
                points[starter] = composite;
                continue;
            }
            if (combiningClass == 0) {
                starter = length;
            }
            previousClass = combiningClass;
            points[length++] = c;
        }
        return length;
    }

    private static int composePair(int first, int second, CodePointMap pairs) {
        if (within(first, LEAD_BASE, LEADS) && within(second, VOWEL_BASE, VOWELS)) {
            return SYLLABLE_BASE + ((first - LEAD_BASE) * VOWELS + second - VOWEL_BASE) * TRAILS;
        }
        if (within(first, SYLLABLE_BASE, LEADS * VOWELS * TRAILS)
                && (first - SYLLABLE_BASE) % TRAILS == 0
                && within(second, TRAIL_BASE + 1, TRAILS - 1)) {
            return first + second - TRAIL_BASE;
        }
        int entry = pairs.find(first);
        for (int i = 0; entry >= 0 && i < pairs.length(entry); i += 2) {
            if (pairs.value(entry, i) == second) {
                return pairs.value(entry, i + 1);
            }
        }
        return -1;
    }

    private static boolean within(int c, int base, int count) {
        return c >= base && c < base + count;
    }
}
