package dev.badak.syntax;

import dev.badak.unicode.Unicode;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** The lexer's lower half: scans numbers, strings, templates, regular expressions and escapes. */
abstract class LiteralScanner {
    static final String INVALID_TOKEN = "Invalid or unexpected token";
    private static final String INVALID_UNICODE_ESCAPE = "Invalid Unicode escape sequence";

    /** A whole number of this many digits, and a power of ten of this many, are exact as doubles. */
    private static final int EXACT_DIGITS = 15;

    /** Longer strings are seldom repeated, and are not worth a place in the word table. */
    private static final int MAX_INTERNED_LENGTH = 64;

    final Source source;

    /** The text and then a NUL, so that scanning loops need no test for the end. */
    final char[] chars;

    final int length;
    final WordTable words = new WordTable();

    /** Where the current token starts. */
    int start;

    /** Where the current token ends, and scanning goes on. */
    int position;

    /** The current name, string, cooked template text, or pattern. */
    String value = "";

    double number;
    BigInteger bigInt = BigInteger.ZERO;

    /** Why the current number or string is not allowed in strict code, or the current template piece without a tag. */
    @Nullable
    String restriction;

    LiteralScanner(Source source) {
        this.source = source;
        length = source.text().length();
        chars = new char[length + 1];
        source.text().getChars(0, length, chars, 0);
    }

    final ParseException error(int offset, String message) {
        return new ParseException(source, offset, message);
    }

    static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    static boolean isIdentifierStart(int c) {
        if (c >= 128) {
            return Unicode.isIdStart(c);
        }
        return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '$' || c == '_';
    }

    static boolean isIdentifierPart(int c) {
        if (c >= 128) {
            return c == 0x200C || c == 0x200D || Unicode.isIdContinue(c);
        }
        return isIdentifierStart(c) || isDigit(c);
    }

    private static int digitValue(char c, int radix) {
        return c < 128 ? Character.digit(c, radix) : -1;
    }

    final Token scanNumber() {
        restriction = null;
        int p = start;
        long digits = 0;
        while (isDigit(chars[p])) {
            digits = digits * 10 + (chars[p++] - '0');
        }
        boolean leadingZero = chars[start] == '0' && p - start > 1;
        double scale = 1;
        if (chars[p] == '.') {
            while (isDigit(chars[++p])) {
                digits = digits * 10 + (chars[p] - '0');
                scale *= 10;
            }
        }
        char next = chars[p];
        if (leadingZero || p - start > EXACT_DIGITS || next >= 128 || next == '\\' || isIdentifierStart(next)) {
            return scanGeneralNumber();
        }
        position = p;
        number = digits / scale;
        return Token.NUMBER;
    }

    private Token scanGeneralNumber() {
        position = start;
        Token token;
        int prefix = chars[start] == '0' ? chars[start + 1] | 0x20 : 0;
        int radix = prefix == 'x' ? 16 : prefix == 'o' ? 8 : prefix == 'b' ? 2 : 10;
        if (radix != 10) {
            position += 2;
            scanDigits(radix);
            token = finishInteger(start + 2, radix);
        } else if (chars[start] == '0' && isDigit(chars[start + 1])) {
            token = scanLegacyNumber();
        } else {
            if (chars[start] == '0' && chars[start + 1] == '_') {
                throw error(start + 1, "Numeric separator can not be used after leading 0.");
            }
            if (chars[start] != '.') {
                scanDigits(10);
            }
            token = chars[position] == 'n' ? finishInteger(start, 10) : finishDecimal();
        }
        int next = Character.codePointAt(chars, position);
        if (next == '\\' || isDigit(next) || isIdentifierStart(next)) {
            throw error(start, INVALID_TOKEN);
        }
        return token;
    }

    private Token scanLegacyNumber() {
        boolean octal = true;
        while (isDigit(chars[position])) {
            octal &= chars[position++] < '8';
        }
        if (!octal) {
            restriction = "Decimals with leading zeros are not allowed in strict mode.";
            return finishDecimal();
        }
        restriction = "Octal literals are not allowed in strict mode.";
        if (chars[position] == 'n') {
            throw error(start, INVALID_TOKEN);
        }
        return finishInteger(start, 8);
    }

    private void scanDigits(int radix) {
        if (digitValue(chars[position], radix) < 0) {
            throw error(start, INVALID_TOKEN);
        }
        while (digitValue(chars[position], radix) >= 0) {
            if (chars[++position] == '_' && digitValue(chars[++position], radix) < 0) {
                throw error(
                        position - 1,
                        chars[position] == '_'
                                ? "Only one underscore is allowed as numeric separator"
                                : "Numeric separators are not allowed at the end of numeric literals");
            }
        }
    }

    private String digitsFrom(int from) {
        return new String(chars, from, position - from).replace("_", "");
    }

    private Token finishInteger(int from, int radix) {
        String digits = digitsFrom(from);
        if (chars[position] == 'n') {
            bigInt = parseInteger(digits, radix);
            position++;
            return Token.BIGINT;
        }
        number = digits.length() <= EXACT_DIGITS
                ? (double) Long.parseLong(digits, radix)
                : parseInteger(digits, radix).doubleValue();
        return Token.NUMBER;
    }

    /** Splits long texts in two, because the constructor of BigInteger takes quadratic time. */
    private static BigInteger parseInteger(String digits, int radix) {
        if (digits.length() <= 1000) {
            return new BigInteger(digits, radix);
        }
        int half = digits.length() / 2;
        return parseInteger(digits.substring(0, half), radix)
                .multiply(BigInteger.valueOf(radix).pow(digits.length() - half))
                .add(parseInteger(digits.substring(half), radix));
    }

    private Token finishDecimal() {
        if (chars[position] == '.' && isDigit(chars[++position])) {
            scanDigits(10);
        }
        if ((chars[position] | 0x20) == 'e') {
            position++;
            if (chars[position] == '+' || chars[position] == '-') {
                position++;
            }
            scanDigits(10);
        }
        number = Double.parseDouble(digitsFrom(start));
        return Token.NUMBER;
    }

    final Token scanString(char quote) {
        restriction = null;
        char[] text = chars;
        int from = start + 1;
        int p = from;
        int hash = 0;
        for (char c = text[p]; c != quote; c = text[++p]) {
            if (c == '\\' || c <= '\r') {
                return scanEscapedString(quote, p);
            }
            hash = hash * 31 + c;
        }
        value = p - from > MAX_INTERNED_LENGTH
                ? source.text().substring(from, p)
                : words.intern(text, from, p, hash).text;
        position = p + 1;
        return Token.STRING;
    }

    private Token scanEscapedString(char quote, int from) {
        StringBuilder text = new StringBuilder().append(chars, start + 1, from - start - 1);
        position = from;
        while (true) {
            char c = chars[position++];
            if (c == quote) {
                value = text.toString();
                return Token.STRING;
            } else if (c == '\n' || c == '\r' || position > length) {
                throw error(start, INVALID_TOKEN);
            } else if (c == '\\') {
                int escapeStart = position - 1;
                String problem = scanEscape(text, false);
                if (problem != null) {
                    throw error(escapeStart, problem);
                }
            } else {
                text.append(c);
            }
        }
    }

    /** Scans a piece of a template. The token starts at the backquote or the closing brace before it. */
    final Token scanTemplate() {
        restriction = null;
        StringBuilder text = new StringBuilder();
        position = start + 1;
        while (position < length) {
            char c = chars[position++];
            if (c == '`' || (c == '$' && chars[position] == '{')) {
                value = text.toString();
                position += c == '`' ? 0 : 1;
                return c == '`' ? Token.TEMPLATE_END : Token.TEMPLATE_PART;
            } else if (c == '\\') {
                String problem = scanEscape(text, true);
                if (restriction == null) {
                    restriction = problem;
                }
            } else if (c == '\r') {
                skip('\n');
                text.append('\n');
            } else {
                text.append(c);
            }
        }
        throw error(length, "Unterminated template literal");
    }

    final boolean skip(char expected) {
        if (chars[position] != expected) {
            return false;
        }
        position++;
        return true;
    }

    /** Scans what follows a backslash, and returns what is wrong with it. */
    private @Nullable String scanEscape(StringBuilder text, boolean inTemplate) {
        if (position == length) {
            return INVALID_TOKEN;
        }
        char c = chars[position++];
        switch (c) {
            case 'b' -> text.append('\b');
            case 'f' -> text.append('\f');
            case 'n' -> text.append('\n');
            case 'r' -> text.append('\r');
            case 't' -> text.append('\t');
            case 'v' -> text.append((char) 0x0B);
            case '\r' -> skip('\n');
            case '\n', 0x2028, 0x2029 -> {}
            case 'x', 'u' -> {
                int codePoint = c == 'x' ? scanHex(2) : scanUnicodeEscape();
                if (codePoint < 0) {
                    return c == 'x' ? "Invalid hexadecimal escape sequence" : INVALID_UNICODE_ESCAPE;
                }
                text.appendCodePoint(codePoint);
            }
            default -> {
                if (isDigit(c)) {
                    return scanDigitEscape(c, text, inTemplate);
                }
                text.append(c);
            }
        }
        return null;
    }

    private @Nullable String scanDigitEscape(char first, StringBuilder text, boolean inTemplate) {
        if (first == '0' && !isDigit(chars[position])) {
            text.append('\0');
            return null;
        }
        String what = first >= '8' ? "\\8 and \\9" : "Octal escape sequences";
        if (inTemplate) {
            return what.concat(" are not allowed in template strings.");
        }
        restriction = what.concat(" are not allowed in strict mode.");
        int code = first >= '8' ? first : first - '0';
        for (int i = 0; i < 2 && code < 32 && digitValue(chars[position], 8) >= 0; i++) {
            code = code * 8 + (chars[position++] - '0');
        }
        text.append((char) code);
        return null;
    }

    /** Scans an escape in an identifier, from its backslash. */
    final int scanIdentifierEscape() {
        int escapeStart = position++;
        int codePoint = skip('u') ? scanUnicodeEscape() : -1;
        if (codePoint < 0) {
            throw error(escapeStart, INVALID_UNICODE_ESCAPE);
        }
        return codePoint;
    }

    private int scanUnicodeEscape() {
        if (!skip('{')) {
            return scanHex(4);
        }
        int codePoint = scanHex(1);
        while (codePoint >= 0 && !skip('}')) {
            int digit = scanHex(1);
            codePoint = digit < 0 || codePoint > Character.MAX_CODE_POINT >> 4 ? -1 : codePoint * 16 + digit;
        }
        return codePoint;
    }

    private int scanHex(int count) {
        int result = 0;
        for (int i = 0; i < count; i++) {
            int digit = digitValue(chars[position], 16);
            if (digit < 0) {
                return -1;
            }
            result = result * 16 + digit;
            position++;
        }
        return result;
    }

    /** Scans the current token again as a regular expression. Leaves the pattern in {@link #value}; returns the flags. */
    final String scanRegExp() {
        int p = start + 1;
        boolean inClass = false;
        for (; inClass || chars[p] != '/'; p++) {
            char c = chars[p];
            if (c == '\\') {
                p++;
            } else if (c == '[' || c == ']') {
                inClass = c == '[';
            }
            if (p >= length || Source.isLineTerminator(chars[p])) {
                throw error(start, "Invalid regular expression: missing /");
            }
        }
        value = source.text().substring(start + 1, p);
        position = ++p;
        while (isIdentifierPart(chars[position])) {
            position++;
        }
        return source.text().substring(p, position);
    }
}
