package dev.badak.runtime;

import dev.badak.values.NumberText;
import dev.badak.values.Work;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** The operations of the BigInt type, within its stated maximum size. */
public final class BigInts {
    /** {@code BigInteger} cannot be interrupted, and at this size its slowest operation takes a fraction of a second. */
    public static final int MAX_BITS = 1 << 20;

    private static final int MAX_BITS_PRINTED_AT_ONCE = 1 << 16;

    private BigInts() {}

    public static BigInteger checked(BigInteger value) {
        int bits = value.bitLength();
        checkBits(bits);
        return Work.track(value, bits / Byte.SIZE);
    }

    public static void checkBits(long bits) {
        if (bits > MAX_BITS) {
            throw Messages.BIG_INT_TOO_BIG.error();
        }
    }

    public static BigInteger ofUnsigned(long bits) {
        return bits >= 0
                ? BigInteger.valueOf(bits)
                : BigInteger.valueOf(bits & Long.MAX_VALUE).setBit(Long.SIZE - 1);
    }

    /** StringToBigInt, or null. */
    static @Nullable BigInteger parse(String text) {
        // No digit stands for less than a bit, and parsing is quadratic.
        checkBits(text.length());
        BigInteger value = NumberText.parseBigInt(text);
        return value == null ? null : checked(value);
    }

    static BigInteger apply(Arithmetic.Operator operator, BigInteger a, BigInteger b) {
        Work.spend(a.bitLength());
        return checked(
                switch (operator) {
                    case ADD -> a.add(b);
                    case SUBTRACT -> a.subtract(b);
                    case MULTIPLY -> multiply(a, b);
                    case DIVIDE -> a.divide(divisor(b));
                    case REMAINDER -> a.remainder(divisor(b));
                    case EXPONENTIATE -> power(a, b);
                    case BIT_AND -> a.and(b);
                    case BIT_OR -> a.or(b);
                    case BIT_XOR -> a.xor(b);
                    case SHIFT_LEFT -> shiftLeft(a, b);
                    case SHIFT_RIGHT -> shiftLeft(a, b.negate());
                    case SHIFT_RIGHT_UNSIGNED -> throw Messages.BIG_INT_UNSIGNED_SHIFT.error();
                });
    }

    private static BigInteger multiply(BigInteger a, BigInteger b) {
        checkBits(a.bitLength() + b.bitLength() - 2L);
        return a.multiply(b);
    }

    /** Halves a long number itself, to poll in between. */
    public static String toString(BigInteger value, int radix) {
        if (value.bitLength() <= MAX_BITS_PRINTED_AT_ONCE) {
            return value.toString(radix);
        }
        int lowDigits = (int) (value.bitLength() / 2.0 * Math.log(2) / Math.log(radix));
        BigInteger scale = BigInteger.valueOf(radix).pow(lowDigits);
        Work.poll();
        BigInteger[] halves = value.divideAndRemainder(scale);
        Work.poll();
        String low = toString(halves[1].abs(), radix);
        return toString(halves[0], radix) + "0".repeat(lowDigits - low.length()) + low;
    }

    private static BigInteger divisor(BigInteger value) {
        if (value.signum() == 0) {
            throw Messages.DIVISION_BY_ZERO.error();
        }
        return value;
    }

    private static BigInteger power(BigInteger base, BigInteger exponent) {
        if (exponent.signum() < 0) {
            throw Messages.NEGATIVE_EXPONENT.error();
        }
        if (base.abs().bitLength() <= 1) {
            return exponent.signum() == 0 ? BigInteger.ONE : exponent.testBit(0) ? base : base.abs();
        }
        checkBits((long) (exponent.doubleValue() * (base.abs().bitLength() - 1)));
        return base.pow(exponent.intValue());
    }

    private static BigInteger shiftLeft(BigInteger value, BigInteger distance) {
        int bits = (int) Math.max(-2.0 * MAX_BITS, Math.min(2.0 * MAX_BITS, distance.doubleValue()));
        return value.shiftLeft(bits);
    }
}
