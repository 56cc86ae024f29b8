package dev.badak.values;

/** Strings of one character. The common ones are shared, so that indexing a string allocates nothing. */
public final class Characters {
    private static final String[] LATIN_1 = new String[256];

    static {
        for (char c = 0; c < LATIN_1.length; c++) {
            LATIN_1[c] = String.valueOf(c).intern();
        }
    }

    private Characters() {}

    public static String of(int codeUnit) {
        return codeUnit < 256 ? LATIN_1[codeUnit] : String.valueOf((char) codeUnit);
    }
}
