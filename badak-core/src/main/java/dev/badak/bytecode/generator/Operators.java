package dev.badak.bytecode.generator;

import dev.badak.bytecode.Bytecode;
import dev.badak.bytecode.Opcode;
import dev.badak.bytecode.TypeName;
import dev.badak.syntax.Expr;
import dev.badak.syntax.Operator;
import dev.badak.values.Undefined;
import org.jspecify.annotations.Nullable;

/** Unary and binary operators, for their values. */
final class Operators extends Part {
    /** A comparison of {@code typeof operand} with the name of a type. */
    record TypeTest(Expr operand, TypeName type) {}

    Operators(FunctionGenerator generator) {
        super(generator);
    }

    /** Whether the expression's form shows that its value is no object. */
    static boolean isPrimitive(Expr expression) {
        return switch (expression.kind) {
            case NUMBER, STRING, TEMPLATE, UNARY, UPDATE, BINARY -> true;
            default -> false;
        };
    }

    static boolean isEquality(Operator operator) {
        return operator == Operator.EQUAL || operator == Operator.STRICT_EQUAL || isInequality(operator);
    }

    static boolean isInequality(Operator operator) {
        return operator == Operator.NOT_EQUAL || operator == Operator.STRICT_NOT_EQUAL;
    }

    static boolean isStrictEquality(Operator operator) {
        return operator == Operator.STRICT_EQUAL || operator == Operator.STRICT_NOT_EQUAL;
    }

    static @Nullable TypeTest typeTest(Expr.Binary equality) {
        boolean reversed = equality.left.kind == Expr.Kind.STRING;
        if ((reversed ? equality.right : equality.left) instanceof Expr.Unary unary
                && unary.operator == Operator.TYPEOF
                && (reversed ? equality.left : equality.right) instanceof Expr.StringLiteral name) {
            for (TypeName type : TypeName.values()) {
                if (type.text.equals(name.value)) {
                    return new TypeTest(unary.operand, type);
                }
            }
        }
        return null;
    }

    void unary(Expr.Unary unary) {
        switch (unary.operator) {
            case DELETE -> generator.properties.delete(unary.operand);
            case VOID -> {
                generator.expressions.effect(unary.operand);
                code.loadUndefined();
            }
            case TYPEOF -> {
                typeOfOperand(unary.operand);
                code.emit(Opcode.TYPE_OF);
            }
            default -> {
                generator.expressions.value(unary.operand);
                code.at(unary.start);
                code.emit(opcodeOf(unary.operator));
            }
        }
    }

    void typeOfOperand(Expr operand) {
        if (operand instanceof Expr.Identifier name) {
            generator.names.load(name, true);
        } else {
            generator.expressions.value(operand);
        }
    }

    void binary(Expr.Binary binary) {
        boolean commutes = binary.operator == Operator.BIT_OR || binary.operator == Operator.BIT_AND;
        if (commutes && Constants.of(binary.left) instanceof Integer) {
            generator.expressions.value(binary.right);
            apply(binary.operator, binary.right, binary.left, binary.position);
        } else if (!isEquality(binary.operator) || !specialEquality(binary)) {
            generator.expressions.value(binary.left);
            apply(binary.operator, binary.left, binary.right, binary.position);
        }
        if (isInequality(binary.operator)) {
            code.emit(Opcode.NOT);
        }
    }

    /** Applies an operator to the accumulator, which holds the value of {@code left}, and to {@code right}. */
    void apply(Operator operator, Expr left, Expr right, int position) {
        Opcode withInteger = integerOpcodeOf(operator);
        if (withInteger != null && Constants.of(right) instanceof Integer integer) {
            code.at(position);
            code.emit(withInteger, integer);
            return;
        }
        int register = generator.expressions.hold(left, LocalWrites.survives(left, right));
        generator.expressions.value(right);
        code.at(position);
        code.emit(opcodeOf(operator), register);
    }

    /** Compares with the name of a type, with undefined, or loosely with null, if that is what is asked. */
    private boolean specialEquality(Expr.Binary equality) {
        TypeTest test = typeTest(equality);
        if (test != null) {
            typeOfOperand(test.operand);
            code.emit(Opcode.IS_TYPE, test.type.ordinal());
            return true;
        }
        boolean reversed = Constants.of(equality.left) != null;
        Object constant = Constants.of(reversed ? equality.left : equality.right);
        boolean strict = isStrictEquality(equality.operator);
        if (strict ? !(constant instanceof Undefined) : !Constants.isNullish(constant)) {
            return false;
        }
        generator.expressions.value(reversed ? equality.right : equality.left);
        if (strict) {
            code.emit(Opcode.STRICT_EQUAL, Bytecode.UNDEFINED);
        } else {
            code.emit(Opcode.IS_NULLISH);
        }
        return true;
    }

    private static @Nullable Opcode integerOpcodeOf(Operator operator) {
        return switch (operator) {
            case ADD -> Opcode.ADD_INT;
            case SUBTRACT -> Opcode.SUBTRACT_INT;
            case BIT_AND -> Opcode.BIT_AND_INT;
            case BIT_OR -> Opcode.BIT_OR_INT;
            case SHIFT_LEFT -> Opcode.SHIFT_LEFT_INT;
            case SHIFT_RIGHT -> Opcode.SHIFT_RIGHT_INT;
            case SHIFT_RIGHT_UNSIGNED -> Opcode.SHIFT_RIGHT_UNSIGNED_INT;
            default -> null;
        };
    }

    /** An inequality gives the opcode of the equality. */
    static Opcode opcodeOf(Operator operator) {
        return switch (operator) {
            case BIT_OR -> Opcode.BIT_OR;
            case BIT_XOR -> Opcode.BIT_XOR;
            case BIT_AND -> Opcode.BIT_AND;
            case EQUAL, NOT_EQUAL -> Opcode.EQUAL;
            case STRICT_EQUAL, STRICT_NOT_EQUAL -> Opcode.STRICT_EQUAL;
            case LESS -> Opcode.LESS;
            case GREATER -> Opcode.GREATER;
            case LESS_EQUAL -> Opcode.LESS_OR_EQUAL;
            case GREATER_EQUAL -> Opcode.GREATER_OR_EQUAL;
            case INSTANCEOF -> Opcode.INSTANCE_OF;
            case IN -> Opcode.IN;
            case SHIFT_LEFT -> Opcode.SHIFT_LEFT;
            case SHIFT_RIGHT -> Opcode.SHIFT_RIGHT;
            case SHIFT_RIGHT_UNSIGNED -> Opcode.SHIFT_RIGHT_UNSIGNED;
            case ADD -> Opcode.ADD;
            case SUBTRACT -> Opcode.SUBTRACT;
            case MULTIPLY -> Opcode.MULTIPLY;
            case DIVIDE -> Opcode.DIVIDE;
            case REMAINDER -> Opcode.REMAINDER;
            case EXPONENT -> Opcode.EXPONENTIATE;
            case NOT -> Opcode.NOT;
            case BIT_NOT -> Opcode.BIT_NOT;
            case PLUS -> Opcode.TO_NUMBER;
            case NEGATE -> Opcode.NEGATE;
            case INCREMENT -> Opcode.INCREMENT;
            case DECREMENT -> Opcode.DECREMENT;
            case COALESCE, OR, AND, TYPEOF, VOID, DELETE -> throw new IllegalArgumentException(operator.text);
        };
    }
}
