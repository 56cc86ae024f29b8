package dev.badak.runtime;

import dev.badak.values.Numbers;
import dev.badak.values.OutOfLine;
import java.math.BigInteger;

/** The arithmetic and bitwise operators, on any values. */
public final class Arithmetic {
    /** The binary ones, in the order of their opcodes. */
    public enum Operator {
        ADD,
        SUBTRACT,
        MULTIPLY,
        DIVIDE,
        REMAINDER,
        EXPONENTIATE,
        BIT_AND,
        BIT_OR,
        BIT_XOR,
        SHIFT_LEFT,
        SHIFT_RIGHT,
        SHIFT_RIGHT_UNSIGNED;

        public boolean isBitwise() {
            return compareTo(BIT_AND) >= 0;
        }
    }

    private Arithmetic() {}

    @OutOfLine
    public static Object add(Object a, Object b) {
        if (Numbers.isNumber(a) && Numbers.isNumber(b)) {
            return Numbers.box(Numbers.unbox(a) + Numbers.unbox(b));
        }
        Object left = Convert.toPrimitive(a, Convert.Hint.DEFAULT);
        Object right = Convert.toPrimitive(b, Convert.Hint.DEFAULT);
        return Strings.isString(left) || Strings.isString(right)
                ? Strings.concat(Convert.toStringValue(left), Convert.toStringValue(right))
                : numeric(Operator.ADD, left, right);
    }

    /** Any operator but the string form of +. */
    @OutOfLine
    public static Object numeric(Operator operator, Object a, Object b) {
        Object left = Convert.toNumeric(a);
        Object right = Convert.toNumeric(b);
        if (left instanceof BigInteger x && right instanceof BigInteger y) {
            return BigInts.apply(operator, x, y);
        }
        if (left instanceof BigInteger || right instanceof BigInteger) {
            throw Messages.MIXED_BIG_INT.error();
        }
        return Numbers.box(apply(operator, Numbers.unbox(left), Numbers.unbox(right)));
    }

    public static double apply(Operator operator, double a, double b) {
        return switch (operator) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> a / b;
            case REMAINDER -> Numbers.remainder(a, b);
            case EXPONENTIATE -> Math.pow(a, b);
            case BIT_AND -> Numbers.toInt32(a) & Numbers.toInt32(b);
            case BIT_OR -> Numbers.toInt32(a) | Numbers.toInt32(b);
            case BIT_XOR -> Numbers.toInt32(a) ^ Numbers.toInt32(b);
            case SHIFT_LEFT -> Numbers.toInt32(a) << Numbers.toInt32(b);
            case SHIFT_RIGHT -> Numbers.toInt32(a) >> Numbers.toInt32(b);
            case SHIFT_RIGHT_UNSIGNED -> (double) Integer.toUnsignedLong(Numbers.toInt32(a) >>> Numbers.toInt32(b));
        };
    }

    /** ++ and --. */
    public static Object step(Object value, int delta) {
        Object numeric = Convert.toNumeric(value);
        return numeric instanceof BigInteger big
                ? BigInts.checked(big.add(BigInteger.valueOf(delta)))
                : Numbers.box(Numbers.unbox(numeric) + delta);
    }

    public static Object negate(Object value) {
        Object numeric = Convert.toNumeric(value);
        return numeric instanceof BigInteger big ? big.negate() : Numbers.box(-Numbers.unbox(numeric));
    }

    public static Object bitNot(Object value) {
        Object numeric = Convert.toNumeric(value);
        return numeric instanceof BigInteger big ? big.not() : (Object) ~Convert.toInt32(numeric);
    }
}
