package dev.badak.runtime.binary;

/** IEEE 754 binary16. A double rounds to it in one step, because a stop at {@code float} would round twice. */
public final class Float16 {
    private static final int SIGN = 0x8000;
    private static final int INFINITY = 0x7C00;
    private static final int NAN = 0x7E00;
    private static final int FRACTION_BITS = 10;
    private static final int MIN_EXPONENT = -14;

    /** Halfway from the largest finite value to the next power of two. */
    private static final double OVERFLOW = 65520;

    private Float16() {}

    public static int toBits(double value) {
        if (Double.isNaN(value)) {
            return NAN;
        }
        int sign = Double.doubleToRawLongBits(value) < 0 ? SIGN : 0;
        double magnitude = Math.abs(value);
        if (magnitude >= OVERFLOW) {
            return sign | INFINITY;
        }
        int exponent = Math.max(Math.getExponent(magnitude), MIN_EXPONENT);
        int significand = (int) Math.rint(magnitude * powerOfTwo(FRACTION_BITS - exponent));
        // The significand's leading one, and any carry from rounding, add to the exponent field.
        return sign | (((exponent - MIN_EXPONENT) << FRACTION_BITS) + significand);
    }

    /** Reads the low 16 bits. */
    public static double fromBits(int bits) {
        int unsigned = bits & (SIGN - 1);
        if (unsigned > INFINITY) {
            return Double.NaN;
        }
        int steps = Math.max((unsigned >> FRACTION_BITS) - 1, 0);
        double magnitude = unsigned == INFINITY
                ? Double.POSITIVE_INFINITY
                : (unsigned - (steps << FRACTION_BITS)) * powerOfTwo(steps + MIN_EXPONENT - FRACTION_BITS);
        return (bits & SIGN) != 0 ? -magnitude : magnitude;
    }

    private static double powerOfTwo(int exponent) {
        return Double.longBitsToDouble((long) (exponent + Double.MAX_EXPONENT) << 52);
    }
}
