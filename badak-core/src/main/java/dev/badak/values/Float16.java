package dev.badak.values;

/** IEEE 754 binary16. A double is rounded to it in one step, since going through {@code float} rounds twice. */
public final class Float16 {
    private static final int FRACTION_BITS = 10;
    private static final int MIN_EXPONENT = -14;
    private static final int SIGN = 0x8000;
    private static final int INFINITY = 0x7C00;
    private static final int NAN = 0x7E00;

    /** Halfway between the largest finite value and the next power of two. */
    private static final double OVERFLOW = 65_520;

    private Float16() {}

    public static short toBits(double value) {
        if (Double.isNaN(value)) {
            return NAN;
        }
        int sign = Double.doubleToRawLongBits(value) < 0 ? SIGN : 0;
        double magnitude = Math.abs(value);
        if (magnitude >= OVERFLOW) {
            return (short) (sign | INFINITY);
        }
        int exponent = Math.max(Math.getExponent(magnitude), MIN_EXPONENT);
        int significand = (int) Math.rint(Math.scalb(magnitude, FRACTION_BITS - exponent));
        // The leading bit of the significand carries into the exponent.
        return (short) (sign | (((exponent - MIN_EXPONENT) << FRACTION_BITS) + significand));
    }

    public static double fromBits(short bits) {
        int unsigned = bits & (SIGN - 1);
        if (unsigned > INFINITY) {
            return Double.NaN;
        }
        int step = Math.max((unsigned >> FRACTION_BITS) - 1, 0);
        double magnitude = unsigned == INFINITY
                ? Double.POSITIVE_INFINITY
                : Math.scalb((double) (unsigned - (step << FRACTION_BITS)), step + MIN_EXPONENT - FRACTION_BITS);
        return bits < 0 ? -magnitude : magnitude;
    }
}
