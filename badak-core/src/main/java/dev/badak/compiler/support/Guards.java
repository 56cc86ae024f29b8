package dev.badak.compiler.support;

import dev.badak.runtime.Convert;
import dev.badak.runtime.Strings;
import dev.badak.values.Numbers;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Checks that throw when a speculation fails. Any runtime exception from one of them leads to deoptimisation. */
public final class Guards {
    static final RuntimeException FAILURE = new Failure();

    private static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1;

        Failure() {
            super(null, null, false, false);
        }
    }

    private Guards() {}

    public static void isTrue(boolean condition) {
        if (!condition) {
            throw FAILURE;
        }
    }

    public static void isFalse(boolean condition) {
        if (condition) {
            throw FAILURE;
        }
    }

    public static Object present(@Nullable Object value) {
        if (value == null) {
            throw FAILURE;
        }
        return value;
    }

    public static void notLess(int a, int b) {
        if (a < b) {
            throw FAILURE;
        }
    }

    /** For arithmetic, where undefined, null and booleans convert without running anything. */
    public static double simpleToNumber(Object value) {
        if (Numbers.isNumber(value)) {
            return Numbers.unbox(value);
        }
        isTrue(value instanceof Boolean || Convert.isNullish(value));
        return Convert.toNumber(value);
    }

    public static int simpleToInt32(Object value) {
        return value instanceof Integer integer ? integer : Numbers.toInt32(simpleToNumber(value));
    }

    public static Object string(Object value) {
        isTrue(Strings.isString(value));
        return value;
    }

    public static int toInt(double value) {
        int whole = (int) value;
        isTrue(Numbers.isSame(whole, value));
        return whole;
    }

    public static int unsignedToInt(int value) {
        notLess(value, 0);
        return value;
    }

    public static int multiply(int a, int b) {
        int product = Math.multiplyExact(a, b);
        if (product == 0 && (a | b) < 0) {
            throw FAILURE;
        }
        return product;
    }

    public static int divide(int a, int b) {
        int quotient = a / b;
        if (quotient * b != a || (b < 0 && (a == 0 || a == Integer.MIN_VALUE))) {
            throw FAILURE;
        }
        return quotient;
    }

    public static int remainder(int a, int b) {
        int remainder = a % b;
        if (a < 0 && remainder == 0) {
            throw FAILURE;
        }
        return remainder;
    }

    /** Fails now and then, for the stress mode. */
    public static void sometimes(SplittableRandom random) {
        isTrue(random.nextInt(24) != 0);
    }
}
