package dev.badak.bytecode.generator;

import dev.badak.syntax.Expr;
import dev.badak.syntax.Operator;
import dev.badak.values.Null;
import dev.badak.values.Numbers;
import dev.badak.values.Undefined;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Works out the values of literals, and of the small sums that stand in for literals. */
final class Constants {
    /** Every node of a chain is asked, so the answer must not take a walk down the whole chain. */
    private static final int MAX_DEPTH = 4;

    private Constants() {}

    /** The value of the expression, or null if it is not known or the expression has effects. */
    static @Nullable Object of(Expr expression) {
        return of(expression, MAX_DEPTH);
    }

    static boolean isTruthy(Object constant) {
        if (constant instanceof Boolean bool) {
            return bool;
        }
        if (constant instanceof String text) {
            return !text.isEmpty();
        }
        if (constant instanceof BigInteger integer) {
            return integer.signum() != 0;
        }
        return Numbers.isNumber(constant) && Math.abs(Numbers.unbox(constant)) > 0;
    }

    static boolean isNullish(@Nullable Object constant) {
        return constant instanceof Undefined || constant instanceof Null;
    }

    private static @Nullable Object of(Expr expression, int depth) {
        return switch (expression.kind) {
            case NULL -> Null.VALUE;
            case TRUE -> true;
            case FALSE -> false;
            case NUMBER -> Numbers.box(((Expr.NumberLiteral) expression).value);
            case STRING -> ((Expr.StringLiteral) expression).value;
            case BIGINT -> ((Expr.BigIntLiteral) expression).value;
            case IDENTIFIER -> global((Expr.Identifier) expression);
            case UNARY -> depth == 0 ? null : unary((Expr.Unary) expression, depth - 1);
            case BINARY -> depth == 0 ? null : binary((Expr.Binary) expression, depth - 1);
            default -> null;
        };
    }

    /** These three cannot be changed or deleted, and no script can declare them again. */
    private static @Nullable Object global(Expr.Identifier identifier) {
        if (identifier.variable() != null || identifier.dynamicScopes().length > 0) {
            return null;
        }
        return switch (identifier.name) {
            case "undefined" -> Undefined.VALUE;
            case "NaN" -> Double.NaN;
            case "Infinity" -> Double.POSITIVE_INFINITY;
            default -> null;
        };
    }

    private static @Nullable Object unary(Expr.Unary unary, int depth) {
        Object operand = of(unary.operand, depth);
        if (operand == null) {
            return null;
        }
        boolean isNumber = Numbers.isNumber(operand);
        return switch (unary.operator) {
            case VOID -> Undefined.VALUE;
            case NOT -> !isTruthy(operand);
            case PLUS -> isNumber ? operand : null;
            case NEGATE -> isNumber ? Numbers.box(-Numbers.unbox(operand)) : null;
            case BIT_NOT -> operand instanceof Integer integer ? (Object) ~integer : null;
            default -> null;
        };
    }

    private static @Nullable Object binary(Expr.Binary binary, int depth) {
        Object right = of(binary.right, depth);
        if (right == null || !Numbers.isNumber(right)) {
            return null;
        }
        Object left = of(binary.left, depth);
        return left != null && Numbers.isNumber(left)
                ? arithmetic(binary.operator, Numbers.unbox(left), Numbers.unbox(right))
                : null;
    }

    private static @Nullable Object arithmetic(Operator operator, double left, double right) {
        return switch (operator) {
            case ADD -> Numbers.box(left + right);
            case SUBTRACT -> Numbers.box(left - right);
            case MULTIPLY -> Numbers.box(left * right);
            case DIVIDE -> Numbers.box(left / right);
            case BIT_OR -> Numbers.toInt32(left) | Numbers.toInt32(right);
            case BIT_AND -> Numbers.toInt32(left) & Numbers.toInt32(right);
            case SHIFT_LEFT -> Numbers.toInt32(left) << Numbers.toInt32(right);
            default -> null;
        };
    }
}
