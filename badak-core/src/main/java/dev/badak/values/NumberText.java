package dev.badak.values;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** Numbers to text and back, by JavaScript's rules. Callers check the ranges of radices and digit counts. */
public final class NumberText {
    /** Asks {@link #toExponential} for as many digits as identify the number. */
    public static final int SHORTEST = -1;

    /** A number with more digits than this before the point is written with an exponent. */
    private static final int MAX_PLAIN_DIGITS = 21;

    private static final int MIN_PLAIN_EXPONENT = -6;
    private static final int MAX_LONG_DIGITS = 18;

    /** To this many digits, a double that prints as a power of ten also rounds to it. */
    private static final int EXACT_DIGITS = 15;

    private NumberText() {}

    /** <a href="https://tc39.es/ecma262/#sec-numeric-types-number-tostring">Number::toString</a> in radix 10. */
    public static String toString(double value) {
        long whole = (long) value;
        if ((double) whole == value && Math.abs(value) < 0x1p53) {
            return Long.toString(whole);
        }
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        }
        ShortestDecimal decimal = ShortestDecimal.of(Math.abs(value));
        String digits = Long.toString(decimal.digits());
        return plainOrExponential(value < 0, digits, decimal.exponent() + digits.length() - 1, MAX_PLAIN_DIGITS);
    }

    /** Number::toString in a radix from 2 to 36. */
    public static String toString(double value, int radix) {
        if (radix == 10 || !Double.isFinite(value)) {
            return toString(value);
        }
        return RadixDigits.format(value, radix);
    }

    /** {@code Number.prototype.toFixed}, with 0 to 100 digits after the point. */
    public static String toFixed(double value, int fractionDigits) {
        double magnitude = Math.abs(value);
        if (Double.isNaN(value) || magnitude >= 1e21) {
            return toString(value);
        }
        String digits = scaledDigits(magnitude, fractionDigits);
        return plain(value < 0, digits, digits.length() - fractionDigits);
    }

    /** {@code Number.prototype.toExponential}, with 0 to 100 digits after the point, or {@link #SHORTEST}. */
    public static String toExponential(double value, int fractionDigits) {
        if (!Double.isFinite(value)) {
            return toString(value);
        }
        if (fractionDigits == SHORTEST && value != 0) {
            ShortestDecimal decimal = ShortestDecimal.of(Math.abs(value));
            String digits = Long.toString(decimal.digits());
            return exponential(value < 0, digits, decimal.exponent() + digits.length() - 1);
        }
        return rounded(value, Math.max(fractionDigits, 0) + 1, true);
    }

    /** {@code Number.prototype.toPrecision}, with 1 to 100 significant digits. */
    public static String toPrecision(double value, int precision) {
        return Double.isFinite(value) ? rounded(value, precision, false) : toString(value);
    }

    /** <a href="https://tc39.es/ecma262/#sec-stringtonumber">StringToNumber</a>. */
    public static double parse(String text) {
        return NumberParser.stringToNumber(text);
    }

    /** The global {@code parseFloat}. */
    public static double parseFloat(String text) {
        return NumberParser.parseFloat(text);
    }

    /** The global {@code parseInt}. The radix is any int32: 0 chooses 10 or 16, and one out of range gives NaN. */
    public static double parseInt(String text, int radix) {
        return NumberParser.parseInt(text, radix);
    }

    /** <a href="https://tc39.es/ecma262/#sec-stringtobigint">StringToBigInt</a>; null if the text is no integer. */
    public static @Nullable BigInteger parseBigInt(String text) {
        return NumberParser.stringToBigInt(text);
    }

    /** Whether the character is white space or a line terminator. */
    public static boolean isWhiteSpace(char c) {
        if (c < 0x80) {
            return c == ' ' || (c >= '\t' && c <= '\r');
        }
        return switch (c) {
            case 0x00A0, 0x1680, 0x2028, 0x2029, 0x202F, 0x205F, 0x3000, 0xFEFF -> true;
            default -> c >= 0x2000 && c <= 0x200A;
        };
    }

    /** The digits of {@code magnitude × 10^scale}, exactly rounded to an integer, halves up. */
    private static String scaledDigits(double magnitude, int scale) {
        int shift = -ShortestDecimal.binaryExponent(magnitude);
        if (scale <= MAX_LONG_DIGITS && shift > 1 && magnitude * NumberParser.exactPowerOfTen(scale) < 0x1p61) {
            long significand = ShortestDecimal.significand(magnitude);
            long power = (long) NumberParser.exactPowerOfTen(scale);
            long halves = shiftRight(Math.multiplyHigh(significand, power), significand * power, shift - 1);
            return Long.toString((halves + 1) >> 1);
        }
        return new BigDecimal(magnitude)
                .setScale(scale, RoundingMode.HALF_UP)
                .unscaledValue()
                .toString();
    }

    /** The low word of a 128-bit number shifted by at least one bit. */
    private static long shiftRight(long high, long low, int shift) {
        if (shift >= Long.SIZE) {
            return high >>> Math.min(shift - Long.SIZE, Long.SIZE - 1);
        }
        return (high << (Long.SIZE - shift)) | (low >>> shift);
    }

    private static String rounded(double value, int precision, boolean alwaysExponential) {
        double magnitude = Math.abs(value);
        int exponent = magnitude == 0 ? 0 : ShortestDecimal.of(magnitude).leadingExponent();
        String digits;
        if (magnitude != 0 && precision <= EXACT_DIGITS && exponent < precision) {
            digits = scaledDigits(magnitude, precision - 1 - exponent);
            // Rounding up may have carried into one more digit.
            exponent += digits.length() - precision;
            digits = digits.substring(0, precision);
        } else {
            BigDecimal decimal = new BigDecimal(magnitude, new MathContext(precision, RoundingMode.HALF_UP));
            digits = decimal.unscaledValue().toString();
            exponent = digits.length() - 1 - decimal.scale();
            digits += "0".repeat(precision - digits.length());
        }
        return alwaysExponential
                ? exponential(value < 0, digits, exponent)
                : plainOrExponential(value < 0, digits, exponent, precision);
    }

    private static String plainOrExponential(boolean negative, String digits, int exponent, int maxPlainDigits) {
        return exponent < MIN_PLAIN_EXPONENT || exponent >= maxPlainDigits
                ? exponential(negative, digits, exponent)
                : plain(negative, digits, exponent + 1);
    }

    /** Puts the point after {@code point} digits, with zeros on whichever side needs them. */
    private static String plain(boolean negative, String digits, int point) {
        StringBuilder text = signed(negative);
        if (point <= 0) {
            text.append("0.").append("0".repeat(-point)).append(digits);
        } else if (point >= digits.length()) {
            text.append(digits).append("0".repeat(point - digits.length()));
        } else {
            text.append(digits).insert(negative ? point + 1 : point, '.');
        }
        return text.toString();
    }

    private static String exponential(boolean negative, String digits, int exponent) {
        StringBuilder text = signed(negative).append(digits);
        if (digits.length() > 1) {
            text.insert(negative ? 2 : 1, '.');
        }
        return text.append(exponent < 0 ? "e" : "e+").append(exponent).toString();
    }

    private static StringBuilder signed(boolean negative) {
        StringBuilder text = new StringBuilder(32);
        return negative ? text.append('-') : text;
    }
}
