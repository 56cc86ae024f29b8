package dev.badak.regexp;

import dev.badak.unicode.CaseFolding;
import dev.badak.unicode.CodePointSet;
import dev.badak.unicode.Unicode;

/** The position and mode of a pattern's parsers, and the tokens that they share: characters, numbers and names. */
final class PatternReader {
    static final int END = -1;

    /** Every pass over the tree recurses, so nesting has a limit. */
    static final int MAX_DEPTH = 500;

    /** An error shows only so much of the pattern, so that its reason is not lost behind it. */
    private static final int MAX_SHOWN = 300;

    final String source;
    final boolean unicode;
    final boolean unicodeSets;
    int position;

    /** The flags in force here, which modifier groups change. */
    int flags;

    private final int patternFlags;
    private final boolean foldsCase;
    private int depth;
    private int totalGroups = -1;
    private boolean hasNamedGroups;

    /** Case never makes a pattern invalid, so a reader that only checks need not fold it. */
    PatternReader(String source, int flags, boolean foldsCase) {
        this.source = source;
        this.flags = flags;
        this.foldsCase = foldsCase;
        patternFlags = flags;
        unicode = (flags & RegExpFlags.EITHER_UNICODE) != 0;
        unicodeSets = (flags & RegExpFlags.UNICODE_SETS) != 0;
    }

    RegExpSyntaxException error(String reason) {
        String shown = source.length() > MAX_SHOWN ? source.substring(0, MAX_SHOWN) + "…" : source;
        return new RegExpSyntaxException(
                "Invalid regular expression: /" + shown + "/" + RegExpFlags.format(patternFlags) + ": " + reason);
    }

    void descend() {
        if (++depth > MAX_DEPTH) {
            throw error("Nested more than " + MAX_DEPTH + " levels deep");
        }
    }

    void ascend() {
        depth--;
    }

    boolean has(int flag) {
        return (flags & flag) != 0;
    }

    boolean ignoresCase() {
        return foldsCase && has(RegExpFlags.IGNORE_CASE);
    }

    /** Adds the other cases of the set's members, if case is ignored here. */
    CodePointSet fold(CodePointSet set) {
        return ignoresCase() ? (unicode ? CaseFolding.UNICODE : CaseFolding.LEGACY).close(set) : set;
    }

    int peek() {
        return peek(0);
    }

    int peek(int offset) {
        return position + offset < source.length() ? source.charAt(position + offset) : END;
    }

    boolean eat(char expected) {
        if (peek() != expected) {
            return false;
        }
        position++;
        return true;
    }

    boolean eat(String expected) {
        if (!source.startsWith(expected, position)) {
            return false;
        }
        position += expected.length();
        return true;
    }

    /** Reads one character: a code point in Unicode mode, else a code unit. */
    int next() {
        return unicode ? nextCodePoint() : source.charAt(position++);
    }

    private int nextCodePoint() {
        int c = source.codePointAt(position);
        position += Character.charCount(c);
        return c;
    }

    static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    static boolean isOneOf(int c, String characters) {
        return c != END && characters.indexOf(c) >= 0;
    }

    /** Reads digits, saturating far above any count that matters. Gives -1 if there are none. */
    long decimal() {
        long value = isDigit(peek()) ? 0 : -1;
        while (isDigit(peek())) {
            value = Math.min(value * 10 + (next() - '0'), Long.MAX_VALUE / 16);
        }
        return value;
    }

    /** The number of capturing groups in the whole pattern, which decides what {@code \1} means. */
    int totalGroups() {
        if (totalGroups < 0) {
            scanGroups();
        }
        return totalGroups;
    }

    /** Whether {@code \k} must begin a reference to a named group. */
    boolean hasNamedReferences() {
        return unicode || (totalGroups() > 0 && hasNamedGroups);
    }

    private void scanGroups() {
        int resume = position;
        totalGroups = 0;
        boolean inClass = false;
        position = 0;
        while (position < source.length()) {
            char c = source.charAt(position++);
            if (c == '\\') {
                position++;
            } else if (c == '[' || c == ']') {
                // A class of the v flag nests, but holds no bare parenthesis.
                inClass = c == '[';
            } else if (c == '(' && !inClass) {
                boolean named = peek() == '?' && peek(1) == '<' && !isOneOf(peek(2), "=!");
                hasNamedGroups |= named;
                totalGroups += named || peek() != '?' ? 1 : 0;
            }
        }
        position = resume;
    }

    /** Reads the escape of one character, after its backslash. */
    int characterEscape(boolean inClass) {
        if (peek() == END) {
            throw error("\\ at end of pattern");
        }
        int c = next();
        int control = "tnvfr".indexOf(c);
        if (control >= 0) {
            return '\t' + control;
        }
        if (c == 'b' && inClass) {
            return '\b';
        }
        if (c == 'c') {
            return controlEscape(inClass);
        }
        if (isDigit(c)) {
            return digitEscape(c);
        }
        int value = c == 'x' ? hex(2) : c == 'u' ? unicodeEscape(unicode) : -1;
        if (value >= 0) {
            return value;
        }
        boolean valid = unicode
                ? isOneOf(c, "^$\\.*+?()[]{}|/") || (inClass && isOneOf(c, unicodeSets ? "&-!#%,:;<=>@`~" : "-"))
                : c != 'k' || !hasNamedReferences();
        if (!valid) {
            throw error(c == 'u' ? "Invalid Unicode escape" : "Invalid escape");
        }
        return c;
    }

    private int controlEscape(boolean inClass) {
        int c = peek();
        boolean letter = (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
        if (letter || (inClass && !unicode && (isDigit(c) || c == '_'))) {
            return next() % 32;
        }
        if (unicode) {
            throw error("Invalid Unicode escape");
        }
        // The backslash stands for itself, and the c is read again.
        position--;
        return '\\';
    }

    private int digitEscape(int digit) {
        if (unicode && (digit != '0' || isDigit(peek()))) {
            throw error("Invalid decimal escape");
        }
        if (digit > '7') {
            return digit;
        }
        int value = digit - '0';
        for (int more = digit <= '3' ? 2 : 1; more > 0 && peek() >= '0' && peek() <= '7'; more--) {
            value = value * 8 + (next() - '0');
        }
        return value;
    }

    /** Reads what follows a backslash and a u. Gives -1, and stays, if that is malformed. */
    private int unicodeEscape(boolean codePoints) {
        int start = position;
        if (codePoints && eat('{')) {
            int value = hex(1);
            while (value >= 0 && value <= Character.MAX_CODE_POINT) {
                if (eat('}')) {
                    return value;
                }
                int digit = hex(1);
                value = digit < 0 ? -1 : value * 16 + digit;
            }
            position = start;
            return -1;
        }
        int lead = hex(4);
        int afterLead = position;
        if (codePoints && Character.isHighSurrogate((char) lead) && eat("\\u")) {
            int trail = hex(4);
            if (Character.isLowSurrogate((char) trail)) {
                return Character.toCodePoint((char) lead, (char) trail);
            }
            position = afterLead;
        }
        return lead;
    }

    private int hex(int digits) {
        int value = 0;
        for (int i = 0; i < digits; i++) {
            int digit = peek(i) < 0x80 ? Character.digit(peek(i), 16) : -1;
            if (digit < 0) {
                return -1;
            }
            value = value * 16 + digit;
        }
        position += digits;
        return value;
    }

    /** Reads a group's name and the closing angle bracket. */
    String groupName() {
        StringBuilder name = new StringBuilder();
        do {
            int c = peek() == END ? END : eat("\\u") ? unicodeEscape(true) : nextCodePoint();
            if (!(name.length() == 0 ? Unicode.isIdStart(c) : Unicode.isIdContinue(c))) {
                throw error("Invalid capture group name");
            }
            name.appendCodePoint(c);
        } while (!eat('>'));
        return name.toString();
    }
}
