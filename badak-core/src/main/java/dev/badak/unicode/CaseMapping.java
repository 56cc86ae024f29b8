package dev.badak.unicode;

import dev.badak.values.Work;
import java.util.Locale;

/** Full case conversion of strings, the same in every locale. */
public final class CaseMapping {
    private static final int CAPITAL_SIGMA = 0x3A3;
    private static final char FINAL_SIGMA = 0x3C2;
    private static final Table TABLE = new Table("case-mapping");

    private CaseMapping() {}

    public static String toUpperCase(String text) {
        return Unicode.isAscii(text) ? text.toUpperCase(Locale.ROOT) : convert(text, false);
    }

    public static String toLowerCase(String text) {
        return Unicode.isAscii(text) ? text.toLowerCase(Locale.ROOT) : convert(text, true);
    }

    private static String convert(String text, boolean lower) {
        CodePointMap map = TABLE.map(lower ? "lower" : "upper");
        StringBuilder out = new StringBuilder(text.length());
        int index = 0;
        for (int turn = 0; index < text.length(); turn++) {
            Work.write(out, turn);
            int c = text.codePointAt(index);
            if (lower && c == CAPITAL_SIGMA && nextIsCased(text, index, -1) && !nextIsCased(text, index + 1, 1)) {
                out.append(FINAL_SIGMA);
            } else {
                map.appendMapped(c, out);
            }
            index += Character.charCount(c);
        }
        return out.toString();
    }

    /** Whether the nearest character in the given direction that case does not ignore is a cased one. */
    private static boolean nextIsCased(String text, int from, int direction) {
        CodePointSet ignorable = TABLE.set("Case_Ignorable");
        int index = from;
        while (direction < 0 ? index > 0 : index < text.length()) {
            int c = direction < 0 ? text.codePointBefore(index) : text.codePointAt(index);
            if (!ignorable.contains(c)) {
                return TABLE.set("Cased").contains(c);
            }
            index += direction * Character.charCount(c);
        }
        return false;
    }
}
