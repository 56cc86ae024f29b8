package dev.badak.values;

import org.jspecify.annotations.Nullable;

/** The rules of the Number type that Java's operators do not already give. */
public final class Numbers {
    public static final long MAX_SAFE_INTEGER = (1L << 53) - 1;

    private Numbers() {}

    public static boolean isNumber(@Nullable Object value) {
        return value instanceof Integer || value instanceof Double;
    }

    /** The value of an {@code Integer} or a {@code Double}. Anything else fails the cast. */
    public static double unbox(Object number) {
        return number instanceof Integer integer ? integer.intValue() : ((Double) number).doubleValue();
    }

    public static Object box(double value) {
        int whole = (int) value;
        return isSame(whole, value) ? (Object) Integer.valueOf(whole) : (Object) Double.valueOf(value);
    }

    public static Object box(long value) {
        return (int) value == value ? (Object) Integer.valueOf((int) value) : (Object) Double.valueOf((double) value);
    }

    /** Compares bits, so that -0 is not taken for 0. */
    public static boolean isSame(int whole, double value) {
        return Double.doubleToRawLongBits(whole) == Double.doubleToRawLongBits(value);
    }

    public static int toInt32(double value) {
        long whole = (long) value;
        // The cast saturates, so either extreme means that bits were lost.
        return whole != Long.MAX_VALUE && whole != Long.MIN_VALUE ? (int) whole : hugeToInt32(value);
    }

    private static int hugeToInt32(double value) {
        return (int) (long) (value % 0x1p32);
    }

    public static double remainder(double dividend, double divisor) {
        // Java's floating-point remainder is a slow library call, and most operands are whole.
        long a = (long) dividend;
        long b = (long) divisor;
        if (a > 0 && b > 0 && (a | b) <= MAX_SAFE_INTEGER && (double) a == dividend && (double) b == divisor) {
            return (double) (a % b);
        }
        return dividend % divisor;
    }

    public static double truncate(double value) {
        return value < 0 ? Math.ceil(value) : Math.floor(value);
    }

    /** Math.round: halves go up, and the sign of zero is kept. */
    public static double round(double value) {
        double up = Math.ceil(value);
        return up - 0.5 > value ? up - 1 : up;
    }
}
