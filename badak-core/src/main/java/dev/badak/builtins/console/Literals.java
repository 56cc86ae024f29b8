package dev.badak.builtins.console;

import dev.badak.runtime.BigInts;
import dev.badak.runtime.Strings;
import dev.badak.values.NumberText;
import dev.badak.values.PropertyKey;
import java.math.BigInteger;
import java.util.Locale;

/** Primitive values and property keys, written much as source code would have them. */
final class Literals {
    private static final int MAX_STRING_LENGTH = 10_000;
    private static final String QUOTES = "'\"`";
    private static final String ESCAPED = "\b\t\n\f\r\\";
    private static final String ESCAPES = "btnfr\\";

    private Literals() {}

    static String primitive(Object value) {
        if (Strings.isString(value)) {
            String text = Strings.flatten(value);
            return text.length() <= MAX_STRING_LENGTH
                    ? quoted(text)
                    : quoted(text.substring(0, MAX_STRING_LENGTH)) + "... "
                            + count(text.length() - MAX_STRING_LENGTH, "more character");
        }
        if (value instanceof Double number) {
            return number.equals(-0.0) ? "-0" : NumberText.toString(number);
        }
        return value instanceof BigInteger big ? BigInts.toString(big, 10) + "n" : value.toString();
    }

    static String key(PropertyKey key) {
        String name = key.toString();
        if (key.isSymbol()) {
            return '[' + name + ']';
        }
        boolean plain = !name.isEmpty();
        for (int i = 0; i < name.length() && plain; i++) {
            char c = name.charAt(i);
            plain = c == '_' || (c < 0x80 && (i == 0 ? Character.isLetter(c) : Character.isLetterOrDigit(c)));
        }
        return plain ? name : quoted(name);
    }

    static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    private static String quoted(String text) {
        char quote = quoteFor(text);
        StringBuilder out = new StringBuilder().append(quote);
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            i += Character.charCount(c);
            int escape = ESCAPED.indexOf(c);
            if (escape >= 0 || c == quote) {
                out.append('\\').append(escape >= 0 ? ESCAPES.charAt(escape) : quote);
            } else if (Character.isISOControl(c)) {
                out.append(c < 0x10 ? "\\x0" : "\\x")
                        .append(Integer.toHexString(c).toUpperCase(Locale.ROOT));
            } else if (c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE) {
                out.append("\\u").append(Integer.toHexString(c));
            } else {
                out.appendCodePoint(c);
            }
        }
        return out.append(quote).toString();
    }

    /** The first kind of quote that needs no escape. */
    private static char quoteFor(String text) {
        for (int i = 0; i < QUOTES.length(); i++) {
            if (text.indexOf(QUOTES.charAt(i)) < 0) {
                return QUOTES.charAt(i);
            }
        }
        return '\'';
    }
}
