package dev.badak.runtime;

import dev.badak.values.DeferredString;
import dev.badak.values.Null;
import dev.badak.values.Numbers;
import dev.badak.values.OutOfLine;
import dev.badak.values.Symbol;
import dev.badak.values.Undefined;
import java.math.BigDecimal;
import java.math.BigInteger;

/** <a href="https://tc39.es/ecma262/#sec-testing-and-comparison-operations">Equality and order</a>. */
public final class Compare {
    /** The result of {@link #order} when a NaN is involved. */
    private static final int UNORDERED = 2;

    private Compare() {}

    public static boolean strictEqual(Object a, Object b) {
        if (a == b) {
            return !(a instanceof Double number && number.isNaN());
        }
        return !(a instanceof JSObject) && equalPrimitives(a, b);
    }

    @OutOfLine
    private static boolean equalPrimitives(Object a, Object b) {
        if (a instanceof Integer x && b instanceof Integer y) {
            return x.intValue() == y.intValue();
        }
        if (Strings.isString(a)) {
            return Strings.isString(b) && Strings.equal(a, b);
        }
        if (Numbers.isNumber(a)) {
            return Numbers.isNumber(b) && Numbers.unbox(a) == Numbers.unbox(b);
        }
        return a instanceof BigInteger && a.equals(b);
    }

    public static boolean equalsInt(Object value, int constant) {
        return value instanceof Integer integer
                ? integer == constant
                : value instanceof Double number && number == constant;
    }

    public static boolean equalsString(Object value, String constant) {
        return value instanceof String string
                ? string.equals(constant)
                : value instanceof DeferredString deferred
                        && deferred.length == constant.length()
                        && deferred.toString().equals(constant);
    }

    public static boolean sameValue(Object a, Object b) {
        return (Numbers.isNumber(a) && Numbers.isNumber(b))
                ? Double.compare(Numbers.unbox(a), Numbers.unbox(b)) == 0
                : strictEqual(a, b);
    }

    public static boolean sameValueZero(Object a, Object b) {
        return strictEqual(a, b) || (a instanceof Double x && b instanceof Double y && x.isNaN() && y.isNaN());
    }

    /** {@code value == null}. */
    public static boolean looselyNull(Object value) {
        return value == Undefined.VALUE || value == Null.VALUE || value instanceof UndetectableObject;
    }

    @OutOfLine
    public static boolean looseEqual(Object a, Object b) {
        if (Convert.isNullish(a) || Convert.isNullish(b)) {
            return looselyNull(a) && looselyNull(b);
        }
        if (a instanceof JSObject && b instanceof JSObject) {
            return a == b;
        }
        Object x = Convert.toPrimitive(a, Convert.Hint.DEFAULT);
        Object y = Convert.toPrimitive(b, Convert.Hint.DEFAULT);
        if (x instanceof Symbol || y instanceof Symbol || Convert.isNullish(x) || Convert.isNullish(y)) {
            return x == y;
        }
        return (Strings.isString(x) && Strings.isString(y)) ? Strings.equal(x, y) : orderPrimitives(x, y) == 0;
    }

    public static boolean less(Object a, Object b) {
        return order(a, b) == -1;
    }

    public static boolean lessOrEqual(Object a, Object b) {
        return order(a, b) <= 0;
    }

    public static boolean greater(Object a, Object b) {
        return order(a, b) == 1;
    }

    public static boolean greaterOrEqual(Object a, Object b) {
        int order = order(a, b);
        return order == 0 || order == 1;
    }

    private static int order(Object a, Object b) {
        if (Numbers.isNumber(a) && Numbers.isNumber(b)) {
            return order(Numbers.unbox(a), Numbers.unbox(b));
        }
        Object x = Convert.toPrimitive(a, Convert.Hint.NUMBER);
        return orderPrimitives(x, Convert.toPrimitive(b, Convert.Hint.NUMBER));
    }

    private static int order(double a, double b) {
        return a < b ? -1 : a > b ? 1 : a == b ? 0 : UNORDERED;
    }

    @OutOfLine
    private static int orderPrimitives(Object a, Object b) {
        if (Strings.isString(a) && Strings.isString(b)) {
            return Integer.signum(Strings.compare(a, b));
        }
        if (a instanceof BigInteger big) {
            return orderBigInt(big, b);
        }
        if (b instanceof BigInteger big) {
            int reversed = orderBigInt(big, a);
            return reversed == UNORDERED ? UNORDERED : -reversed;
        }
        return order(Convert.toNumber(a), Convert.toNumber(b));
    }

    private static int orderBigInt(BigInteger big, Object other) {
        if (Strings.isString(other)) {
            BigInteger parsed = BigInts.parse(Strings.flatten(other));
            return parsed == null ? UNORDERED : big.compareTo(parsed);
        }
        if (other instanceof BigInteger second) {
            return big.compareTo(second);
        }
        double number = Convert.toNumber(other);
        return Double.isFinite(number) ? new BigDecimal(big).compareTo(new BigDecimal(number)) : order(0, number);
    }
}
