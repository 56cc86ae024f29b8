package dev.badak.builtins.number;

import java.math.BigInteger;

/**
 * A sum of doubles that is rounded once, at the end. It is a fixed-point number in units of the smallest subnormal,
 * wide enough for every finite double. Each limb counts 32 bits of it, and has room for the carries of many additions.
 */
final class ExactSum {
    private static final int LIMB_BITS = 32;
    private static final long LIMB_MASK = (1L << LIMB_BITS) - 1;
    private static final int PRECISION = 53;
    private static final int MIN_EXPONENT = Double.MIN_EXPONENT - (PRECISION - 1);
    private static final int ADDITIONS_BETWEEN_CARRIES = 1 << 30;

    private final long[] limbs = new long[68];
    private int additions;

    /** The sum of the values that are zero, infinite or NaN, which plain addition gets right. */
    private double special = -0.0;

    void add(double value) {
        if (value == 0 || !Double.isFinite(value)) {
            special += value;
            return;
        }
        special += 0.0;
        int exponent = Math.max(Math.getExponent(value), Double.MIN_EXPONENT) - (PRECISION - 1);
        long significand = (long) Math.scalb(value, -exponent);
        int limb = (exponent - MIN_EXPONENT) / LIMB_BITS;
        int shift = (exponent - MIN_EXPONENT) % LIMB_BITS;
        long upper = significand >> (LIMB_BITS - shift);
        limbs[limb] += (significand << shift) & LIMB_MASK;
        limbs[limb + 1] += upper & LIMB_MASK;
        limbs[limb + 2] += upper >> LIMB_BITS;
        if (++additions == ADDITIONS_BETWEEN_CARRIES) {
            carry();
        }
    }

    double value() {
        BigInteger total = BigInteger.ZERO;
        for (int i = limbs.length - 1; i >= 0; i--) {
            total = total.shiftLeft(LIMB_BITS).add(BigInteger.valueOf(limbs[i]));
        }
        if (total.signum() == 0 || special != 0) {
            return special;
        }
        // The leading bits, made odd if any were dropped, round as the whole number would.
        BigInteger magnitude = total.abs();
        int dropped = Math.max(magnitude.bitLength() - (PRECISION + 2), 0);
        long leading = magnitude.shiftRight(dropped).longValue() | (magnitude.getLowestSetBit() < dropped ? 1 : 0);
        return total.signum() * Math.scalb((double) leading, dropped + MIN_EXPONENT);
    }

    private void carry() {
        for (int i = 0; i < limbs.length - 1; i++) {
            limbs[i + 1] += limbs[i] >> LIMB_BITS;
            limbs[i] &= LIMB_MASK;
        }
        additions = 0;
    }
}
