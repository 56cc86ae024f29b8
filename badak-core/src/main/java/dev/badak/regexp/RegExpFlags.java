package dev.badak.regexp;

/** The flags of a regular expression, as bits of an int. */
public final class RegExpFlags {
    /** The letter of each flag, in the order of the bits. */
    public static final String LETTERS = "dgimsuvy";

    public static final int HAS_INDICES = 1;
    public static final int GLOBAL = 1 << 1;
    public static final int IGNORE_CASE = 1 << 2;
    public static final int MULTILINE = 1 << 3;
    public static final int DOT_ALL = 1 << 4;
    public static final int UNICODE = 1 << 5;
    public static final int UNICODE_SETS = 1 << 6;
    public static final int STICKY = 1 << 7;

    /** Either flag makes the pattern and the input sequences of code points. */
    public static final int EITHER_UNICODE = UNICODE | UNICODE_SETS;

    private RegExpFlags() {}

    /**
     * The bits for a string of flags.
     *
     * @throws RegExpSyntaxException if a letter is unknown or repeated, or if both u and v are given
     */
    public static int parse(String letters) {
        int flags = 0;
        for (int i = 0; i < letters.length(); i++) {
            int flag = ofLetter(letters.charAt(i));
            if (flag == 0 || (flags & flag) != 0 || ((flags | flag) & EITHER_UNICODE) == EITHER_UNICODE) {
                throw new RegExpSyntaxException("Invalid regular expression flags '" + letters + "'");
            }
            flags |= flag;
        }
        return flags;
    }

    /** The letters of the flags, in their canonical order. */
    public static String format(int flags) {
        StringBuilder letters = new StringBuilder();
        for (int i = 0; i < LETTERS.length(); i++) {
            if ((flags & (1 << i)) != 0) {
                letters.append(LETTERS.charAt(i));
            }
        }
        return letters.toString();
    }

    /** The bit for a letter, or 0. */
    static int ofLetter(int letter) {
        int index = LETTERS.indexOf(letter);
        return index < 0 ? 0 : 1 << index;
    }
}
