package dev.badak.builtins.regexp;

import dev.badak.runtime.Strings;
import dev.badak.values.NumberText;
import java.util.HexFormat;
import java.util.List;

/** Escapes text for use as, or in, a pattern. */
final class PatternText {
    private static final String LINE_TERMINATORS = "\n\r\u2028\u2029";
    private static final List<String> LINE_TERMINATOR_ESCAPES = List.of("n", "r", "u2028", "u2029");

    private PatternText() {}

    /** EscapeRegExpPattern: the same pattern, fit to stand between slashes. */
    static String forLiteral(String pattern) {
        StringBuilder out = new StringBuilder(pattern.length());
        boolean escaped = false;
        boolean inClass = false;
        for (int i = 0; i < pattern.length(); i++) {
            char c = pattern.charAt(i);
            int terminator = LINE_TERMINATORS.indexOf(c);
            if (!escaped && (terminator >= 0 || (c == '/' && !inClass))) {
                out.append('\\');
            }
            if (terminator >= 0) {
                out.append(LINE_TERMINATOR_ESCAPES.get(terminator));
            } else {
                out.append(c);
            }
            if (!escaped && (c == '[' || c == ']')) {
                inClass = c == '[';
            }
            escaped = !escaped && c == '\\';
        }
        return pattern.isEmpty() ? "(?:)" : Strings.checked(out);
    }

    /** A pattern that matches exactly the text, wherever in another pattern it is put. */
    static String matching(String text) {
        StringBuilder out = new StringBuilder(text.length());
        int index = 0;
        while (index < text.length()) {
            int c = text.codePointAt(index);
            // A leading letter or digit could continue an escape before it.
            if (index == 0 && c < 0x80 && Character.isLetterOrDigit(c)) {
                appendHex(c, out);
            } else {
                appendMatching(c, out);
            }
            Strings.checkLength(out.length());
            index += Character.charCount(c);
        }
        return out.toString();
    }

    private static void appendMatching(int c, StringBuilder out) {
        if ("^$\\.*+?()[]{}|/".indexOf(c) >= 0) {
            out.append('\\').append((char) c);
        } else if (c >= '\t' && c <= '\r') {
            out.append('\\').append("tnvfr".charAt(c - '\t'));
        } else if (",-=<>#&!%:;@~'`\"".indexOf(c) >= 0
                || (c <= Character.MAX_VALUE
                        && (NumberText.isWhiteSpace((char) c) || Character.isSurrogate((char) c)))) {
            appendHex(c, out);
        } else {
            out.appendCodePoint(c);
        }
    }

    private static void appendHex(int unit, StringBuilder out) {
        if (unit <= 0xFF) {
            out.append("\\x").append(HexFormat.of().toHexDigits((byte) unit));
        } else {
            out.append('\\').append('u').append(HexFormat.of().toHexDigits((char) unit));
        }
    }
}
