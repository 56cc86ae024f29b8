package dev.badak.unicode;

/** The characters of ECMAScript identifiers. */
public final class Unicode {
    private static final Table IDENTIFIERS = new Table("identifiers");

    private Unicode() {}

    /** Whether the code point may begin an identifier: it has ID_Start, or is {@code $} or {@code _}. */
    public static boolean isIdStart(int c) {
        if (c < 0x80) {
            return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '$' || c == '_';
        }
        return IDENTIFIERS.set("ID_Start").contains(c);
    }

    /** Whether the code point may continue an identifier: it has ID_Continue, as the joiners do, or is {@code $}. */
    public static boolean isIdContinue(int c) {
        if (c < 0x80) {
            return isIdStart(c) || (c >= '0' && c <= '9');
        }
        return IDENTIFIERS.set("ID_Continue").contains(c);
    }

    static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= 0x80) {
                return false;
            }
        }
        return true;
    }
}
