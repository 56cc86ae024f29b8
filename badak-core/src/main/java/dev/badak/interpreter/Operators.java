package dev.badak.interpreter;

import dev.badak.bytecode.Op;
import dev.badak.bytecode.Opcode;
import dev.badak.feedback.Seen;
import dev.badak.runtime.Arithmetic;
import dev.badak.runtime.Compare;
import dev.badak.runtime.Convert;
import dev.badak.values.Numbers;
import dev.badak.values.OutOfLine;

/**
 * The operators' paths for integers, and their type feedback. Every other case goes to the runtime. Where the compiler
 * assumes integers unless told otherwise, the integer path records nothing.
 */
final class Operators {
    private static final Arithmetic.Operator[] BINARY = Arithmetic.Operator.values();

    private static final int EQUAL = 0;
    private static final int STRICT_EQUAL = Op.STRICT_EQUAL - Op.EQUAL;
    private static final int LESS = Op.LESS - Op.EQUAL;
    private static final int LESS_OR_EQUAL = Op.LESS_OR_EQUAL - Op.EQUAL;
    private static final int GREATER = Op.GREATER - Op.EQUAL;

    /** For each comparison, three bits: whether it holds when the left is less, equal and greater. */
    private static final int OUTCOMES = 0b110_100_011_001_010_010;

    private Operators() {}

    static Object add(Object left, Object right, int[] seen, int pc) {
        if (left instanceof Integer a && right instanceof Integer b) {
            long sum = (long) a + b;
            Seen.note(seen, pc, Seen.INTS);
            return fit(sum, seen, pc);
        }
        Seen.note(seen, pc, Seen.typesOf(left, right));
        return Arithmetic.add(left, right);
    }

    private static Object fit(long result, int[] seen, int pc) {
        if ((int) result == result) {
            return (int) result;
        }
        Seen.note(seen, pc, Seen.OVERFLOW);
        return (double) result;
    }

    static Object binary(int opcode, Object left, Object right, int[] seen, int pc) {
        if (left instanceof Integer a && right instanceof Integer b) {
            return ints(opcode, a, b, seen, pc);
        }
        Seen.note(seen, pc, Seen.typesOf(left, right));
        Arithmetic.Operator operator = BINARY[opcode - Op.ADD];
        Object result = Numbers.isNumber(left) && Numbers.isNumber(right)
                ? Numbers.box(Arithmetic.apply(operator, Numbers.unbox(left), Numbers.unbox(right)))
                : Arithmetic.numeric(operator, left, right);
        if (result instanceof Double) {
            Seen.note(seen, pc, Seen.OVERFLOW);
        }
        return result;
    }

    static Object withInt(int opcode, Object left, int right, int[] seen, int pc) {
        if (left instanceof Integer a) {
            if (opcode == Op.ADD_INT) {
                Seen.note(seen, pc, Seen.INTS);
            }
            return ints(opcode, a, right, seen, pc);
        }
        return opcode == Op.ADD_INT
                ? add(left, right, seen, pc)
                : binary(Opcode.at(opcode).withRegisterOperand().ordinal(), left, right, seen, pc);
    }

    private static Object ints(int opcode, int a, int b, int[] seen, int pc) {
        long result;
        switch (opcode) {
            case Op.ADD_INT -> result = (long) a + b;
            case Op.SUBTRACT, Op.SUBTRACT_INT -> result = (long) a - b;
            case Op.BIT_AND, Op.BIT_AND_INT -> result = a & b;
            case Op.BIT_OR, Op.BIT_OR_INT -> result = a | b;
            case Op.BIT_XOR -> result = a ^ b;
            case Op.SHIFT_LEFT, Op.SHIFT_LEFT_INT -> {
                return a << b;
            }
            case Op.SHIFT_RIGHT, Op.SHIFT_RIGHT_INT -> result = a >> b;
            case Op.SHIFT_RIGHT_UNSIGNED, Op.SHIFT_RIGHT_UNSIGNED_INT -> result = Integer.toUnsignedLong(a >>> b);
            default -> {
                return boxed(
                        opcode == Op.REMAINDER && a >= 0 && b > 0
                                ? a % b
                                : Arithmetic.apply(BINARY[opcode - Op.ADD], a, b),
                        seen,
                        pc);
            }
        }
        return fit(result, seen, pc);
    }

    private static Object boxed(double result, int[] seen, int pc) {
        Object value = Numbers.box(result);
        if (value instanceof Double) {
            Seen.note(seen, pc, Seen.OVERFLOW);
        }
        return value;
    }

    static Object step(Object value, int delta, int[] seen, int pc) {
        if (value instanceof Integer integer) {
            return fit((long) integer + delta, seen, pc);
        }
        Seen.note(seen, pc, Seen.typeOf(value));
        return Arithmetic.step(value, delta);
    }

    static Object negate(Object value, int[] seen, int pc) {
        Seen.note(seen, pc, Seen.typeOf(value));
        return value instanceof Integer integer ? boxed(-(double) integer, seen, pc) : Arithmetic.negate(value);
    }

    static boolean isTruthy(Object value, int[] seen, int pc) {
        if (value == Boolean.TRUE || value == Boolean.FALSE) {
            Seen.note(seen, pc, Seen.BOOLEAN);
            return value == Boolean.TRUE;
        }
        Seen.note(seen, pc, Seen.typeOf(value));
        return Convert.toBoolean(value);
    }

    static boolean equalsInt(Object value, int constant, int[] seen, int pc) {
        if (value instanceof Integer integer) {
            return integer == constant;
        }
        Seen.note(seen, pc, Seen.typeOf(value));
        return Compare.equalsInt(value, constant);
    }

    /** {@code comparison} counts from the first of the six comparing opcodes. */
    static boolean compare(int comparison, Object left, Object right, int[] seen, int pc) {
        if (left instanceof Integer a && right instanceof Integer b) {
            Seen.note(seen, pc, Seen.INTS);
            int order = (int) (((long) b - a) >>> 63) - (int) (((long) a - b) >>> 63);
            return (OUTCOMES >>> (comparison * 3 + order + 1) & 1) != 0;
        }
        return compareOthers(comparison, left, right, seen, pc);
    }

    @OutOfLine
    private static boolean compareOthers(int comparison, Object left, Object right, int[] seen, int pc) {
        Seen.note(seen, pc, Seen.typesOf(left, right));
        return switch (comparison) {
            case EQUAL -> Compare.looseEqual(left, right);
            case STRICT_EQUAL -> Compare.strictEqual(left, right);
            case LESS -> Compare.less(left, right);
            case LESS_OR_EQUAL -> Compare.lessOrEqual(left, right);
            case GREATER -> Compare.greater(left, right);
            default -> Compare.greaterOrEqual(left, right);
        };
    }
}
