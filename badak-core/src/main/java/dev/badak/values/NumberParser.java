package dev.badak.values;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** The reading half of {@link NumberText}. */
final class NumberParser {
    private static final String INFINITY = "Infinity";

    /** The powers of ten that a double holds exactly. */
    private static final double[] POWERS_OF_TEN = {
        1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19,
        1e20, 1e21, 1e22
    };

    private static final long MAX_EXACT = 1L << 53;
    private static final long MAX_LEADING_DIGITS = 100_000_000_000_000_000L;

    /** BigInteger reads text in quadratic time, so longer runs of digits are halved. */
    private static final int MAX_DIRECT_DIGITS = 2000;

    private NumberParser() {}

    static double exactPowerOfTen(int exponent) {
        return POWERS_OF_TEN[exponent];
    }

    static double stringToNumber(String text) {
        int start = skipWhiteSpace(text);
        int end = trimmedEnd(text, start);
        if (start == end) {
            return 0;
        }
        int radix = prefixRadix(text, start);
        if (radix == 10) {
            return decimalEnd(text, start) == end ? decimal(text, start, end) : Double.NaN;
        }
        return isDigits(text, start + 2, end, radix) ? integer(text, start + 2, end, radix) : Double.NaN;
    }

    static double parseFloat(String text) {
        int start = skipWhiteSpace(text);
        int end = decimalEnd(text, start);
        return end == start ? Double.NaN : decimal(text, start, end);
    }

    static double parseInt(String text, int radix) {
        int sign = skipWhiteSpace(text);
        int start = skipSign(text, sign);
        if ((radix == 0 || radix == 16) && prefixRadix(text, start) == 16) {
            radix = 16;
            start += 2;
        } else if (radix == 0) {
            radix = 10;
        } else if (radix < Character.MIN_RADIX || radix > Character.MAX_RADIX) {
            return Double.NaN;
        }
        int end = skipDigits(text, start, radix);
        if (end == start) {
            return Double.NaN;
        }
        double magnitude = integer(text, start, end, radix);
        return text.charAt(sign) == '-' ? -magnitude : magnitude;
    }

    static @Nullable BigInteger stringToBigInt(String text) {
        int start = skipWhiteSpace(text);
        int end = trimmedEnd(text, start);
        if (start == end) {
            return BigInteger.ZERO;
        }
        int radix = prefixRadix(text, start);
        int digits = radix == 10 ? skipSign(text, start) : start + 2;
        if (!isDigits(text, digits, end, radix)) {
            return null;
        }
        BigInteger magnitude = bigInteger(text, skipZeros(text, digits, end), end, radix);
        return text.charAt(start) == '-' ? magnitude.negate() : magnitude;
    }

    /** The value of an ASCII digit or letter; for any other character, a value too large for every radix. */
    static int digitValue(char c) {
        if (c >= '0' && c <= '9') {
            return c - '0';
        }
        int lower = c | 0x20;
        return lower >= 'a' && lower <= 'z' ? lower - 'a' + 10 : Character.MAX_RADIX;
    }

    /** The end of the longest StrDecimalLiteral at {@code start}, or {@code start} if there is none. */
    private static int decimalEnd(String text, int start) {
        int whole = skipSign(text, start);
        int end = skipDigits(text, whole, 10);
        int digitCount = end - whole;
        if (charAt(text, end) == '.') {
            end = skipDigits(text, end + 1, 10);
            digitCount = end - whole - 1;
        }
        if (digitCount == 0) {
            return text.startsWith(INFINITY, whole) ? whole + INFINITY.length() : start;
        }
        if ((charAt(text, end) | 0x20) == 'e') {
            int exponent = skipSign(text, end + 1);
            int exponentEnd = skipDigits(text, exponent, 10);
            return exponentEnd > exponent ? exponentEnd : end;
        }
        return end;
    }

    /** The JDK is slow, so it gets only what the quick ways cannot round for certain. */
    private static double decimal(String text, int start, int end) {
        double magnitude = shortDecimal(text, skipSign(text, start), end);
        if (Double.isNaN(magnitude)) {
            return Double.parseDouble(text.substring(start, end));
        }
        return text.charAt(start) == '-' ? -magnitude : magnitude;
    }

    /** The value of a literal with no sign and at most 18 significant digits, or NaN. */
    private static double shortDecimal(String text, int start, int end) {
        long digits = 0;
        int point = -1;
        int i = start;
        for (char c; i < end && ((c = text.charAt(i)) | 0x20) != 'e'; i++) {
            if (c == '.') {
                point = i;
            } else if (c > '9' || digits >= MAX_LEADING_DIGITS) {
                return Double.NaN;
            } else {
                digits = digits * 10 + (c - '0');
            }
        }
        int exponent = point < 0 ? 0 : point + 1 - i;
        if (end - i > "e+100".length()) {
            return Double.NaN;
        }
        exponent += i < end ? Integer.parseInt(text, i + 1, end, 10) : 0;
        // With exact digits and an exact power of ten, one operation rounds correctly.
        if (digits <= MAX_EXACT && Math.abs(exponent) < POWERS_OF_TEN.length) {
            return exponent < 0
                    ? (double) digits / POWERS_OF_TEN[-exponent]
                    : (double) digits * POWERS_OF_TEN[exponent];
        }
        return digits == 0 ? 0 : ShortestDecimal.nearestDouble(digits, exponent);
    }

    private static double integer(String text, int start, int end, int radix) {
        long value = 0;
        for (int i = start; i < end; i++) {
            if (value > MAX_EXACT) {
                int first = skipZeros(text, start, end);
                return end - first > Double.MAX_EXPONENT + 1
                        ? Double.POSITIVE_INFINITY
                        : bigInteger(text, first, end, radix).doubleValue();
            }
            value = value * radix + digitValue(text.charAt(i));
        }
        return (double) value;
    }

    private static BigInteger bigInteger(String text, int start, int end, int radix) {
        if (end - start <= MAX_DIRECT_DIGITS) {
            return new BigInteger(text.substring(start, end), radix);
        }
        int middle = (start + end) >>> 1;
        BigInteger high = bigInteger(text, start, middle, radix);
        Work.poll();
        BigInteger scaled = Integer.bitCount(radix) == 1
                ? high.shiftLeft((end - middle) * Integer.numberOfTrailingZeros(radix))
                : high.multiply(BigInteger.valueOf(radix).pow(end - middle));
        return scaled.add(bigInteger(text, middle, end, radix));
    }

    /** The radix that a {@code 0x}, {@code 0o} or {@code 0b} at {@code start} names, else 10. */
    private static int prefixRadix(String text, int start) {
        if (charAt(text, start) != '0') {
            return 10;
        }
        return switch (charAt(text, start + 1)) {
            case 'x', 'X' -> 16;
            case 'o', 'O' -> 8;
            case 'b', 'B' -> 2;
            default -> 10;
        };
    }

    private static boolean isDigits(String text, int start, int end, int radix) {
        return start < end && skipDigits(text, start, radix) == end;
    }

    private static int skipDigits(String text, int index, int radix) {
        while (index < text.length() && digitValue(text.charAt(index)) < radix) {
            Work.poll(index);
            index++;
        }
        return index;
    }

    /** Leaves at least one digit. */
    private static int skipZeros(String text, int index, int end) {
        while (index < end - 1 && text.charAt(index) == '0') {
            index++;
        }
        return index;
    }

    private static int skipSign(String text, int index) {
        char c = charAt(text, index);
        return c == '-' || c == '+' ? index + 1 : index;
    }

    private static int skipWhiteSpace(String text) {
        int index = 0;
        while (NumberText.isWhiteSpace(charAt(text, index))) {
            index++;
        }
        return index;
    }

    private static int trimmedEnd(String text, int start) {
        int end = text.length();
        while (end > start && NumberText.isWhiteSpace(text.charAt(end - 1))) {
            end--;
        }
        return end;
    }

    private static char charAt(String text, int index) {
        return index < text.length() ? text.charAt(index) : '\0';
    }
}
