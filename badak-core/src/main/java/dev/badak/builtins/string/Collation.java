package dev.badak.builtins.string;

import dev.badak.unicode.CaseMapping;
import dev.badak.unicode.Normalization;
import dev.badak.values.Work;

/**
 * The order of {@code localeCompare} where there is no locale data. Like Unicode's default order it compares letters
 * first, then accents, then case, and the two agree on printable ASCII. Other letters go by code point.
 */
final class Collation {
    private static final String ASCII_ORDER = "\t\n\u000B\f\r _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$0123456789";
    private static final int FIRST_ACCENT = 0x300;
    private static final int LAST_ACCENT = 0x36F;
    private static final char CAPITAL_SIGMA = 0x3A3;

    /** The weight of the letter in each character up to the end of Cyrillic. Filled on demand; a race repeats work. */
    private static final int[] LETTER_WEIGHTS = new int[0x530];

    private static final int UNKNOWN = 0;
    private static final int IRREGULAR = -1;
    private static final int END = 1;

    private Collation() {}

    /** Nearly always an early letter decides, and neither string has to be normalised. */
    static int compare(String left, String right) {
        for (int i = 0; ; i++) {
            Work.poll(i);
            int a = letterWeight(left, i);
            int b = letterWeight(right, i);
            if (a == IRREGULAR || b == IRREGULAR || (a == END && b == END)) {
                return left.equals(right) ? 0 : compareFully(left, right);
            }
            if (a != b) {
                return Integer.compare(a, b);
            }
        }
    }

    private static int letterWeight(String text, int index) {
        if (index == text.length()) {
            return END;
        }
        char c = text.charAt(index);
        int known = c < LETTER_WEIGHTS.length ? LETTER_WEIGHTS[c] : IRREGULAR;
        return known != UNKNOWN ? known : learnLetterWeight(c);
    }

    /** A regular character is one letter and any accents, whatever stands around it. */
    private static int learnLetterWeight(char c) {
        String parts = CaseMapping.toLowerCase(Normalization.NFD.apply(String.valueOf(c)));
        boolean regular = c != CAPITAL_SIGMA && Character.getType(c) != Character.NON_SPACING_MARK;
        for (int i = 0; i < parts.length(); i++) {
            regular &= isAccent(parts, i) == (i > 0);
        }
        int weight = regular ? END + 1 + weight(parts.charAt(0)) : IRREGULAR;
        LETTER_WEIGHTS[c] = weight;
        return weight;
    }

    private static int compareFully(String left, String right) {
        String a = Normalization.NFD.apply(left);
        String b = Normalization.NFD.apply(right);
        String lowerA = CaseMapping.toLowerCase(a);
        String lowerB = CaseMapping.toLowerCase(b);
        int order = compareWeights(lowerA, lowerB, true);
        if (order == 0) {
            order = compareWeights(lowerA, lowerB, false);
        }
        // Only case differs now, and lower case, which has the higher codes, goes first.
        return Integer.signum(order != 0 ? order : b.compareTo(a));
    }

    private static int compareWeights(String a, String b, boolean skipAccents) {
        int i = 0;
        int j = 0;
        for (int turn = 0; ; turn++) {
            Work.poll(turn);
            while (skipAccents && isAccent(a, i)) {
                i++;
            }
            while (skipAccents && isAccent(b, j)) {
                j++;
            }
            if (i == a.length() || j == b.length()) {
                return Boolean.compare(i < a.length(), j < b.length());
            }
            if (a.charAt(i) != b.charAt(j)) {
                return weight(a.charAt(i)) - weight(b.charAt(j));
            }
            i++;
            j++;
        }
    }

    private static boolean isAccent(String text, int index) {
        return index < text.length() && text.charAt(index) >= FIRST_ACCENT && text.charAt(index) <= LAST_ACCENT;
    }

    private static int weight(char c) {
        int rank = ASCII_ORDER.indexOf(c);
        return rank >= 0 ? rank : ASCII_ORDER.length() + c;
    }
}
