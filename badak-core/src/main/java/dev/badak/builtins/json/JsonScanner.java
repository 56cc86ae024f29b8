package dev.badak.builtins.json;

import dev.badak.runtime.JSException;
import dev.badak.runtime.Message;
import dev.badak.values.Characters;
import dev.badak.values.Null;
import dev.badak.values.NumberText;
import dev.badak.values.Numbers;
import dev.badak.values.Work;
import java.util.HexFormat;
import java.util.List;

/** Reads the tokens of a JSON text, and words the errors. */
class JsonScanner {
    static final int END = -1;

    /** A whole number of this many digits is exact in a double, and so is the power of ten that scales it. */
    private static final int EXACT_DIGITS = 15;

    private static final double[] POWERS_OF_TEN = {
        1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14
    };

    /** An error quotes this many characters on each side. */
    private static final int CONTEXT = 10;

    final String text;
    int position;

    JsonScanner(String text) {
        this.text = text;
    }

    final int charAt(int index) {
        return index < text.length() ? text.charAt(index) : END;
    }

    /** Skips white space, and returns the character after it. */
    final int peek() {
        int index = position;
        int c = charAt(index);
        while (c <= ' ' && isWhiteSpace(c)) {
            c = charAt(++index);
        }
        position = index;
        return c;
    }

    static boolean isWhiteSpace(int c) {
        return c == ' ' || c == '\n' || c == '\r' || c == '\t';
    }

    private static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    final boolean skip(char expected) {
        if (peek() != expected) {
            return false;
        }
        position++;
        return true;
    }

    final void expect(char expected, Message otherwise) {
        if (!skip(expected)) {
            throw errorAt(position, otherwise);
        }
    }

    final void expectEnd() {
        if (peek() != END) {
            throw errorAt(position, JsonMessages.TRAILING_TEXT);
        }
    }

    /** The value that starts here with this character, unless that is an object or an array. */
    final Object primitive(int first) {
        if (first == '"') {
            position++;
            return string();
        }
        if (first == '-' || isDigit(first)) {
            return number();
        }
        return switch (first) {
            case 't' -> word("true", true);
            case 'f' -> word("false", false);
            case 'n' -> word("null", Null.VALUE);
            default -> throw unexpectedAt(position);
        };
    }

    private Object word(String spelling, Object value) {
        for (int i = 1; i < spelling.length(); i++) {
            if (charAt(position + i) != spelling.charAt(i)) {
                throw unexpectedAt(position + i);
            }
        }
        position += spelling.length();
        return value;
    }

    /** The first position from here on that is not an ordinary character of a string. */
    final int endOfPlainText(int start) {
        String source = text;
        int index = start;
        for (; index < source.length(); index++) {
            char c = source.charAt(index);
            if (c == '"' || c == '\\' || c < ' ') {
                break;
            }
        }
        return index;
    }

    /** The rest of a string, after its opening quote. */
    final String string() {
        int start = position;
        int end = endOfPlainText(start);
        if (charAt(end) != '"') {
            return escapedString(end);
        }
        position = end + 1;
        return end - start == 1 ? Characters.of(text.charAt(start)) : text.substring(start, end);
    }

    private String escapedString(int firstStop) {
        StringBuilder result = new StringBuilder(firstStop - position + 16);
        for (int stop = firstStop, turn = 0; ; stop = endOfPlainText(position)) {
            Work.poll(turn++);
            result.append(text, position, stop);
            position = stop + 1;
            switch (charAt(stop)) {
                case '"' -> {
                    return result.toString();
                }
                case '\\' -> result.append(escape());
                case END -> throw errorAt(stop, JsonMessages.UNTERMINATED_STRING);
                default -> throw errorAt(stop, JsonMessages.CONTROL_CHARACTER);
            }
        }
    }

    private char escape() {
        int c = charAt(position++);
        return switch (c) {
            case '"', '\\', '/' -> (char) c;
            case 'b' -> '\b';
            case 'f' -> '\f';
            case 'n' -> '\n';
            case 'r' -> '\r';
            case 't' -> '\t';
            case 'u' -> codeUnit();
            default ->
                throw c == END || c > 0xFF
                        ? unexpectedAt(position - 1)
                        : errorAt(position - 1, JsonMessages.BAD_ESCAPE);
        };
    }

    private char codeUnit() {
        int unit = 0;
        for (int i = 0; i < 4; i++, position++) {
            int c = charAt(position);
            if (!HexFormat.isHexDigit(c)) {
                throw errorAt(position, JsonMessages.BAD_UNICODE_ESCAPE);
            }
            unit = unit << 4 | HexFormat.fromHexDigit(c);
        }
        return (char) unit;
    }

    private Object number() {
        int start = position;
        boolean negative = charAt(start) == '-';
        int firstDigit = negative ? ++position : start;
        long digits = digits(0, JsonMessages.LONE_MINUS);
        int count = position - firstDigit;
        if (count > 1 && text.charAt(firstDigit) == '0') {
            throw errorAt(firstDigit + 1, JsonMessages.UNEXPECTED_NUMBER);
        }
        int decimals = 0;
        if (charAt(position) == '.') {
            int fraction = ++position;
            digits = digits(digits, JsonMessages.EMPTY_FRACTION);
            decimals = position - fraction;
        }
        if (skipExponent() || count + decimals > EXACT_DIGITS) {
            return Numbers.box(NumberText.parse(text.substring(start, position)));
        }
        double magnitude = decimals == 0 ? (double) digits : (double) digits / POWERS_OF_TEN[decimals];
        return Numbers.box(negative ? -magnitude : magnitude);
    }

    /** Reads one digit or more onto the end of a number, which may overflow. */
    private long digits(long before, Message ifNone) {
        long value = before;
        int index = position;
        for (int c = charAt(index); isDigit(c); c = charAt(++index)) {
            value = value * 10 + (c - '0');
        }
        if (index == position) {
            throw errorAt(index, ifNone);
        }
        position = index;
        return value;
    }

    private boolean skipExponent() {
        if ((charAt(position) | 0x20) != 'e') {
            return false;
        }
        int sign = charAt(++position);
        if (sign == '+' || sign == '-') {
            position++;
        }
        digits(0, JsonMessages.EMPTY_EXPONENT);
        return true;
    }

    private JSException errorAt(int index, Message message) {
        int line = 1;
        int lineStart = 0;
        for (int i = 0; i < index; i++) {
            char c = text.charAt(i);
            if (c == '\n' || (c == '\r' && charAt(i + 1) != '\n')) {
                line++;
                lineStart = i + 1;
            }
        }
        return message.error(index, line, index - lineStart + 1);
    }

    private JSException unexpectedAt(int index) {
        int c = charAt(index);
        if (c == END) {
            return JsonMessages.UNEXPECTED_END.error();
        }
        if (c == '"' || c == '-' || isDigit(c)) {
            return errorAt(index, c == '"' ? JsonMessages.UNEXPECTED_STRING : JsonMessages.UNEXPECTED_NUMBER);
        }
        if (List.of("undefined", "NaN", "Infinity", "[object Object]").contains(text)) {
            return JsonMessages.NOT_JSON.error(text);
        }
        boolean isLong = text.length() > 2 * CONTEXT;
        boolean cutBefore = isLong && index >= CONTEXT;
        boolean cutAfter = isLong && index < text.length() - CONTEXT;
        String excerpt = text.substring(cutBefore ? index - CONTEXT : 0, cutAfter ? index + CONTEXT : text.length());
        return JsonMessages.UNEXPECTED_TOKEN.error(
                Characters.of(c), cutBefore ? "..." : "", excerpt, cutAfter ? "..." : "");
    }
}
