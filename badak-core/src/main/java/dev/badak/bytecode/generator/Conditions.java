package dev.badak.bytecode.generator;

import dev.badak.bytecode.Opcode;
import dev.badak.syntax.Expr;
import dev.badak.syntax.Operator;
import org.jspecify.annotations.Nullable;

/** Expressions as branches, and the operators that branch. */
final class Conditions extends Part {
    Conditions(FunctionGenerator generator) {
        super(generator);
    }

    /** Jumps if the truth of the expression is {@code sense}, and otherwise goes on. */
    void branch(Expr test, boolean sense, Label target) {
        int mark = code.registerMark();
        Object constant = Constants.of(test);
        if (constant != null) {
            if (Constants.isTruthy(constant) == sense) {
                code.jump(target);
            }
        } else if (test instanceof Expr.Unary unary && unary.operator == Operator.NOT) {
            branch(unary.operand, !sense, target);
        } else if (test instanceof Expr.Sequence sequence) {
            branch(generator.expressions.allButLast(sequence), sense, target);
        } else if (!(test instanceof Expr.Binary binary && branchOnOperator(binary, sense, target))) {
            generator.expressions.value(test);
            code.jumpIf(Opcode.JUMP_IF_TRUTHY, sense, target);
        }
        code.release(mark);
    }

    /** Whether an instruction compares strictly with the constant and jumps. */
    static boolean hasOwnJump(Object constant) {
        return constant instanceof Integer
                || constant instanceof String
                || constant instanceof Boolean
                || Constants.isNullish(constant);
    }

    void jumpIfConstant(Object constant, boolean sense, Label target) {
        if (constant instanceof Integer integer) {
            code.jumpIf(Opcode.JUMP_IF_INT, integer, sense, target);
        } else if (constant instanceof String) {
            code.jumpIf(Opcode.JUMP_IF_STRING, code.constant(constant), sense, target);
        } else {
            code.jumpIfSame(constant, sense, target);
        }
    }

    /** Jumps if a logical operator, with the accumulator on its left, does not need its right operand. */
    void shortCircuit(Operator operator, Label target) {
        if (operator == Operator.COALESCE) {
            code.jumpIf(Opcode.JUMP_IF_NULLISH, false, target);
        } else {
            code.jumpIf(Opcode.JUMP_IF_TRUTHY, operator == Operator.OR, target);
        }
    }

    void logicalValue(Expr.Binary logical) {
        Expr[] operands = operandsOf(logical);
        Label end = new Label();
        for (int i = 0; i < operands.length - 1; i++) {
            if (logical.operator == Operator.OR
                    && operands[i] instanceof Expr.Binary inner
                    && inner.operator == Operator.AND) {
                // In a && b || c, nothing wants the value of a falsy a.
                Label next = new Label();
                branch(inner.left, false, next);
                generator.expressions.value(inner.right);
                shortCircuit(Operator.OR, end);
                code.bind(next);
            } else {
                generator.expressions.value(operands[i]);
                shortCircuit(logical.operator, end);
            }
        }
        generator.expressions.value(logical.right);
        code.bind(end);
    }

    void logicalEffect(Expr.Binary logical) {
        Label end = new Label();
        if (logical.operator == Operator.COALESCE) {
            generator.expressions.value(logical.left);
            shortCircuit(Operator.COALESCE, end);
        } else {
            branch(logical.left, logical.operator == Operator.OR, end);
        }
        generator.expressions.effect(logical.right);
        code.bind(end);
    }

    void conditional(Expr.Conditional first, boolean needsValue) {
        Label end = new Label();
        Expr rest = first;
        while (rest instanceof Expr.Conditional link) {
            Label otherwise = new Label();
            branch(link.test, false, otherwise);
            arm(link.consequent, needsValue);
            code.jump(end);
            code.bind(otherwise);
            rest = link.alternate;
        }
        arm(rest, needsValue);
        code.bind(end);
    }

    private void arm(Expr expression, boolean needsValue) {
        if (needsValue) {
            generator.expressions.value(expression);
        } else {
            generator.expressions.effect(expression);
        }
    }

    private boolean branchOnOperator(Expr.Binary binary, boolean sense, Label target) {
        Operator operator = binary.operator;
        if (operator == Operator.AND || operator == Operator.OR) {
            branchOnLogical(binary, sense, target);
            return true;
        }
        Opcode jump = jumpOf(operator);
        if (jump == null) {
            return false;
        }
        boolean holds = sense != Operators.isInequality(operator);
        if (!Operators.isEquality(operator) || !branchOnConstant(binary, holds, target)) {
            int left = generator.expressions.operand(binary.left, LocalWrites.survives(binary.left, binary.right));
            generator.expressions.value(binary.right);
            code.at(binary.position);
            code.jumpIf(jump, left, holds, target);
        }
        return true;
    }

    private void branchOnLogical(Expr.Binary logical, boolean sense, Label target) {
        boolean decisive = logical.operator == Operator.OR;
        Label end = new Label();
        Expr[] operands = operandsOf(logical);
        for (int i = 0; i < operands.length - 1; i++) {
            branch(operands[i], decisive, decisive == sense ? target : end);
        }
        branch(logical.right, sense, target);
        code.bind(end);
    }

    private boolean branchOnConstant(Expr.Binary equality, boolean holds, Label target) {
        Operators.TypeTest test = Operators.typeTest(equality);
        if (test != null) {
            generator.operators.typeOfOperand(test.operand());
            code.jumpIf(Opcode.JUMP_IF_TYPE, test.type().ordinal(), holds, target);
            return true;
        }
        boolean reversed = Constants.of(equality.left) != null;
        Object constant = Constants.of(reversed ? equality.left : equality.right);
        boolean strict = Operators.isStrictEquality(equality.operator);
        if (constant == null || !(strict ? hasOwnJump(constant) : Constants.isNullish(constant))) {
            return false;
        }
        generator.expressions.value(reversed ? equality.right : equality.left);
        if (strict) {
            jumpIfConstant(constant, holds, target);
        } else {
            code.emit(Opcode.IS_NULLISH);
            code.jumpIf(Opcode.JUMP_IF_TRUTHY, holds, target);
        }
        return true;
    }

    /** The operands of a chain of one logical operator, which can be of any length. */
    private static Expr[] operandsOf(Expr.Binary logical) {
        int count = 1;
        for (Expr e = logical; e instanceof Expr.Binary link && link.operator == logical.operator; e = link.left) {
            count++;
        }
        Expr[] operands = new Expr[count];
        Expr rest = logical;
        for (int i = count - 1; i > 0; i--) {
            Expr.Binary link = (Expr.Binary) rest;
            operands[i] = link.right;
            rest = link.left;
        }
        operands[0] = rest;
        return operands;
    }

    private static @Nullable Opcode jumpOf(Operator operator) {
        return switch (operator) {
            case EQUAL, NOT_EQUAL -> Opcode.JUMP_IF_EQUAL;
            case STRICT_EQUAL, STRICT_NOT_EQUAL -> Opcode.JUMP_IF_STRICT_EQUAL;
            case LESS -> Opcode.JUMP_IF_LESS;
            case LESS_EQUAL -> Opcode.JUMP_IF_LESS_OR_EQUAL;
            case GREATER -> Opcode.JUMP_IF_GREATER;
            case GREATER_EQUAL -> Opcode.JUMP_IF_GREATER_OR_EQUAL;
            default -> null;
        };
    }
}
