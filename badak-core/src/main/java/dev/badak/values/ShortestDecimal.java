package dev.badak.values;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * The decimal {@code digits × 10^exponent} with the fewest digits that reads back as a given double, and the closest
 * such one. The algorithm is Raffaello Giulietti's Schubfach. {@link Double#toString} will not do: before JDK 19 it
 * prints needless digits, and since then it never prints fewer than two.
 */
record ShortestDecimal(long digits, int exponent) {
    private static final int FRACTION_BITS = 52;
    private static final int MIN_POWER = -292;
    private static final int MAX_POWER = 324;
    private static final int MAX_NORMAL_POWER = 280;

    /** Filled on demand, since a program meets few magnitudes. A race computes an immutable entry twice. */
    private static final @Nullable PowerOfTen[] POWERS = new PowerOfTen[MAX_POWER - MIN_POWER + 1];

    /** The value must be finite and above zero. The digits have no trailing zero. */
    static ShortestDecimal of(double value) {
        long significand = significand(value);
        int binaryExponent = binaryExponent(value);
        boolean lowerIsCloser = significand == 1L << FRACTION_BITS && value > Double.MIN_NORMAL;

        // The floor of log10 of the width of the rounding interval, in fixed point.
        int exponent = (binaryExponent * 1_262_611 - (lowerIsCloser ? 524_031 : 0)) >> 22;
        PowerOfTen scale = power(-exponent);
        int shift = binaryExponent + scale.log2 + 1;

        // The value and the ends of its interval, in quarters of 10^exponent. An odd significand excludes the ends.
        long quarters = significand << 2;
        long middle = scale.multiplyRoundingToOdd(quarters << shift);
        long lower = scale.multiplyRoundingToOdd((quarters - (lowerIsCloser ? 1 : 2)) << shift) + (significand & 1);
        long upper = scale.multiplyRoundingToOdd((quarters + 2) << shift) - (significand & 1);

        long below = middle >> 2;
        if (below >= 10) {
            long tens = below / 10;
            boolean downFits = lower <= 40 * tens;
            if (downFits != (40 * (tens + 1) <= upper)) {
                return trimmed(downFits ? tens : tens + 1, exponent + 1);
            }
        }
        boolean down = lower <= 4 * below;
        if (down == (4 * (below + 1) <= upper)) {
            long halfway = 4 * below + 2;
            down = middle < halfway || (middle == halfway && (below & 1) == 0);
        }
        return trimmed(down ? below : below + 1, exponent);
    }

    /** The power of ten that the first digit stands for. */
    int leadingExponent() {
        int leading = exponent;
        for (long power = 10; power <= digits; power *= 10) {
            leading++;
        }
        return leading;
    }

    /**
     * The way back, after Eisel and Lemire: the double nearest to {@code digits × 10^exponent}, for digits above zero.
     * NaN near the ends of the range, and where the approximate power of ten could tip the rounding.
     */
    static double nearestDouble(long digits, int exponent) {
        if (Math.abs(exponent) > MAX_NORMAL_POWER) {
            return Double.NaN;
        }
        PowerOfTen scale = power(exponent);
        int shift = Long.numberOfLeadingZeros(digits) - 1;
        long product = scale.multiplyRoundingToOdd(digits << shift);
        // The conversion drops nine or ten bits, so a tie ends in eight zeros.
        return (product & 0xFF) == 0 ? Double.NaN : Math.scalb((double) product, scale.log2 + 1 - shift);
    }

    /** The integer {@code m} for which the magnitude is {@code m × 2^binaryExponent(value)}. */
    static long significand(double value) {
        long fraction = Double.doubleToRawLongBits(value) & ((1L << FRACTION_BITS) - 1);
        return Math.getExponent(value) < Double.MIN_EXPONENT ? fraction : fraction | (1L << FRACTION_BITS);
    }

    static int binaryExponent(double value) {
        return Math.max(Math.getExponent(value), Double.MIN_EXPONENT) - FRACTION_BITS;
    }

    private static ShortestDecimal trimmed(long digits, int exponent) {
        for (; digits % 10_000 == 0; digits /= 10_000) {
            exponent += 4;
        }
        for (; digits % 10 == 0; digits /= 10) {
            exponent++;
        }
        return new ShortestDecimal(digits, exponent);
    }

    private static PowerOfTen power(int exponent) {
        PowerOfTen power = POWERS[exponent - MIN_POWER];
        if (power == null) {
            power = PowerOfTen.of(exponent);
            POWERS[exponent - MIN_POWER] = power;
        }
        return power;
    }

    /** The leading 128 bits of a power of ten, rounded up, and the floor of its binary logarithm. */
    private record PowerOfTen(long high, long low, int log2) {
        static PowerOfTen of(int exponent) {
            BigInteger magnitude = BigInteger.TEN.pow(Math.abs(exponent));
            int log2 = exponent >= 0 ? magnitude.bitLength() - 1 : -magnitude.bitLength();
            // Shifts round down, so the negated number is shifted. No power of ten divides a power of two.
            BigInteger bits = exponent >= 0
                    ? magnitude.negate().shiftLeft(127 - log2).negate()
                    : BigInteger.ONE.shiftLeft(127 - log2).divide(magnitude).add(BigInteger.ONE);
            return new PowerOfTen(bits.shiftRight(64).longValue(), bits.longValue(), log2);
        }

        /** The top word of the 192-bit product, made odd if the product has a fraction. */
        long multiplyRoundingToOdd(long factor) {
            long carried = unsignedMultiplyHigh(low, factor);
            long fraction = high * factor + carried;
            long whole = unsignedMultiplyHigh(high, factor) + (Long.compareUnsigned(fraction, carried) < 0 ? 1 : 0);
            return whole | (fraction >>> 1 != 0 ? 1 : 0);
        }

        private static long unsignedMultiplyHigh(long unsigned, long positive) {
            return Math.multiplyHigh(unsigned, positive) + ((unsigned >> 63) & positive);
        }
    }
}
