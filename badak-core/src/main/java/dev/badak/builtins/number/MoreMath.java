package dev.badak.builtins.number;

/** The functions of JavaScript's Math that Java's lacks, arranged to lose no precision near 0 and 1. */
final class MoreMath {
    static final double LN2 = 0.6931471805599453;
    static final double LOG2E = 1.4426950408889634;

    /** Above this, adding 1 to the square changes nothing. */
    private static final double LARGE = 0x1p28;

    private MoreMath() {}

    static double acosh(double x) {
        if (x >= LARGE) {
            return Math.log(x) + LN2;
        }
        double excess = x - 1;
        return excess < 0 ? Double.NaN : Math.log1p(excess + Math.sqrt(2 * excess + excess * excess));
    }

    static double asinh(double x) {
        double size = Math.abs(x);
        double square = size * size;
        return Math.copySign(
                size >= LARGE ? Math.log(size) + LN2 : Math.log1p(size + square / (1 + Math.sqrt(1 + square))), x);
    }

    static double atanh(double x) {
        double size = Math.abs(x);
        double ratio = size < 0.5 ? 2 * size + 2 * size * size / (1 - size) : 2 * size / (1 - size);
        return size > 1 ? Double.NaN : Math.copySign(Math.log1p(ratio) / 2, x);
    }

    /** Takes out the nearest power of two first, so that those come out exact. */
    static double log2(double x) {
        if (x > 0 && x < Double.MIN_NORMAL) {
            return log2(x * 0x1p64) - 64;
        }
        int exponent = Math.getExponent(x);
        if (Math.scalb(x, -exponent) > Math.sqrt(2)) {
            exponent++;
        }
        return exponent + Math.log(Math.scalb(x, -exponent)) * LOG2E;
    }

    /** Scales by a power of two, which is exact, so that no square overflows or vanishes. */
    static double hypot(double[] values) {
        int exponent = Double.MIN_EXPONENT;
        for (double value : values) {
            if (Double.isInfinite(value)) {
                return Double.POSITIVE_INFINITY;
            }
            exponent = Math.max(exponent, Math.getExponent(value));
        }
        double scale = Math.scalb(1.0, -exponent);
        double sum = 0;
        double lost = 0;
        for (double value : values) {
            double term = (value * scale) * (value * scale) - lost;
            double next = sum + term;
            lost = (next - sum) - term;
            sum = next;
        }
        return Math.sqrt(sum) / scale;
    }
}
