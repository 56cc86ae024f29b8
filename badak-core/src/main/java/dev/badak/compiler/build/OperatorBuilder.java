package dev.badak.compiler.build;

import dev.badak.bytecode.Op;
import dev.badak.bytecode.Opcode;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Operation;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.support.Guards;
import dev.badak.compiler.support.Values;
import dev.badak.feedback.Seen;
import dev.badak.runtime.Arithmetic;
import dev.badak.runtime.Convert;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Strings;
import dev.badak.values.Numbers;

/** Arithmetic, concatenation and conversions, in the narrowest representation that feedback allows. */
final class OperatorBuilder {
    /** What converts to a number without running a script or parsing text. */
    static final int SIMPLE = Seen.NUMBER | Seen.BOOLEAN | Seen.UNDEFINED | Seen.NULL;

    private static final int PRINTABLE = SIMPLE | Seen.STRING;
    private static final Arithmetic.Operator[] OPERATORS = Arithmetic.Operator.values();

    private static final Routine ADD = Routine.call(Arithmetic.class, "add");
    private static final Routine NUMERIC = Routine.call(Arithmetic.class, "numeric");
    private static final Routine STEP = Routine.call(Arithmetic.class, "step");
    private static final Routine NEGATE = Routine.call(Arithmetic.class, "negate");
    private static final Routine BIT_NOT = Routine.call(Arithmetic.class, "bitNot");
    private static final Routine TO_NUMBER = Routine.call(Convert.class, "toNumber");
    private static final Routine TO_NUMERIC = Routine.call(Convert.class, "toNumeric");
    private static final Routine TO_STRING = Routine.call(Convert.class, "toStringValue");
    private static final Routine TO_PRIMITIVE = Routine.call(Convert.class, "toPrimitive");
    private static final Routine SIMPLE_TO_NUMBER = Routine.check(Guards.class, "simpleToNumber");
    private static final Routine SIMPLE_TO_INT = Routine.check(Guards.class, "simpleToInt32");
    private static final Routine REMAINDER = Routine.pure(Numbers.class, "remainder");
    private static final Routine POWER = Routine.pure(Math.class, "pow");
    private static final Routine TYPE_OF = Routine.pure(Values.class, "typeOf");
    private static final Routine REQUIRE_STRING =
            Routine.check(Guards.class, "string").giving(Seen.STRING);
    private static final Routine TO_TEXT = Routine.check(Values.class, "toText").giving(Seen.STRING);

    /** Where the result would be too long this fails, and leaves the error to the interpreter. */
    private static final Routine CONCAT = Routine.check(Strings.class, "concat").giving(Seen.STRING);

    private final Assembler asm;

    OperatorBuilder(Assembler asm) {
        this.asm = asm;
    }

    /** The types to prepare for: those seen, as far as the value can have them. Integers need not have been noted. */
    int expected(Node value, int seenTypes) {
        int likely = (seenTypes == 0 ? Seen.INT : seenTypes) & value.types;
        return asm.function.isDistrusted() || likely == 0 ? value.types : likely;
    }

    static boolean within(int types, int allowed) {
        return (types & ~allowed) == 0;
    }

    Node binary(Opcode opcode, Node left, Node right) {
        Arithmetic.Operator operator = OPERATORS[opcode.ordinal() - Op.ADD];
        int seen = asm.function.seen();
        int unnoted = operator == Arithmetic.Operator.ADD ? 0 : Seen.INT;
        int leftTypes = expected(left, Seen.left(seen) | unnoted);
        int rightTypes = expected(right, Seen.right(seen) | unnoted);
        int types = leftTypes | rightTypes;
        if (!within(types, SIMPLE)) {
            if (operator != Arithmetic.Operator.ADD) {
                return asm.invoke(NUMERIC, asm.reference(operator), left, right);
            }
            boolean concatenates = (leftTypes == Seen.STRING || rightTypes == Seen.STRING) && within(types, PRINTABLE);
            return concatenates && !asm.function.isDistrusted()
                    ? asm.allocated(
                            asm.check(CONCAT, "too long a string", text(left, leftTypes), text(right, rightTypes)))
                    : asm.invoke(ADD, left, right);
        }
        if (operator.isBitwise()) {
            return asm.box(bitwise(operator, toInt32(left, leftTypes), toInt32(right, rightTypes)));
        }
        if (types == Seen.INT && !mayOverflow() && operator != Arithmetic.Operator.EXPONENTIATE) {
            return asm.box(exact(operator, asm.unboxInt(left), asm.unboxInt(right)));
        }
        Node a = toDouble(left, leftTypes);
        Node b = toDouble(right, rightTypes);
        return asm.box(
                switch (operator) {
                    case ADD -> asm.add(Operation.DOUBLE_ADD, a, b);
                    case SUBTRACT -> asm.add(Operation.DOUBLE_SUBTRACT, a, b);
                    case MULTIPLY -> asm.add(Operation.DOUBLE_MULTIPLY, a, b);
                    case DIVIDE -> asm.add(Operation.DOUBLE_DIVIDE, a, b);
                    default -> asm.invoke(operator == Arithmetic.Operator.REMAINDER ? REMAINDER : POWER, a, b);
                });
    }

    private boolean mayOverflow() {
        return asm.function.isDistrusted() || (asm.function.seen() & Seen.OVERFLOW) != 0;
    }

    private Node exact(Arithmetic.Operator operator, Node a, Node b) {
        Operation operation = switch (operator) {
            case ADD -> Operation.EXACT_ADD;
            case SUBTRACT -> Operation.EXACT_SUBTRACT;
            case MULTIPLY -> Operation.EXACT_MULTIPLY;
            case DIVIDE -> Operation.EXACT_DIVIDE;
            default -> Operation.EXACT_REMAINDER;
        };
        return asm.check(operation, null, "the result is no int32", a, b);
    }

    private Node bitwise(Arithmetic.Operator operator, Node a, Node b) {
        return switch (operator) {
            case BIT_AND -> asm.add(Operation.INT_AND, a, b);
            case BIT_OR -> asm.add(Operation.INT_OR, a, b);
            case BIT_XOR -> asm.add(Operation.INT_XOR, a, b);
            case SHIFT_LEFT -> asm.add(Operation.SHIFT_LEFT, a, b);
            case SHIFT_RIGHT -> asm.add(Operation.SHIFT_RIGHT, a, b);
            default -> {
                Node bits = asm.add(Operation.SHIFT_RIGHT_UNSIGNED, a, b);
                yield b.isIntConstant() && (b.intValue() & 31) != 0 ? bits : unsigned(bits);
            }
        };
    }

    /** 32 bits as an unsigned number, in an int if the instruction's results have always fitted one. */
    Node unsigned(Node bits) {
        return narrowed(asm.add(Operation.UNSIGNED_TO_DOUBLE, bits));
    }

    Node narrowed(Node number) {
        return mayOverflow() ? number : asm.check(Operation.DOUBLE_TO_INT, null, "the result is no int32", number);
    }

    /** For a value whose expected types are {@link #SIMPLE}. */
    Node toDouble(Node value, int types) {
        if (types == Seen.INT && asm.unboxed(value).javaClass != double.class) {
            return asm.add(Operation.INT_TO_DOUBLE, asm.unboxInt(value));
        }
        return within(types, Seen.NUMBER) ? asm.unboxNumber(value) : asm.check(SIMPLE_TO_NUMBER, "not a number", value);
    }

    Node toInt32(Node value, int types) {
        if (types == Seen.INT && asm.unboxed(value).javaClass != double.class) {
            return asm.unboxInt(value);
        }
        return within(types, Seen.NUMBER)
                ? asm.add(Operation.TRUNCATE, asm.unboxNumber(value))
                : asm.check(SIMPLE_TO_INT, "not a number", value);
    }

    Node string(Node value) {
        return value.isOnly(Seen.STRING) ? value : asm.check(REQUIRE_STRING, "not a string", value);
    }

    private Node text(Node value, int types) {
        return types == Seen.STRING ? string(value) : asm.check(TO_TEXT, "not a primitive", value);
    }

    Node unary(Opcode opcode, Node value) {
        int unnoted = opcode == Opcode.INCREMENT || opcode == Opcode.DECREMENT ? Seen.INT : 0;
        int types = expected(value, Seen.left(asm.function.seen()) | unnoted);
        boolean number = within(types, Seen.NUMBER);
        return switch (opcode) {
            case INCREMENT -> step(value, types, 1);
            case DECREMENT -> step(value, types, -1);
            case NEGATE -> {
                if (types == Seen.INT && !mayOverflow()) {
                    yield asm.box(exact(Arithmetic.Operator.MULTIPLY, asm.unboxInt(value), asm.constant(-1)));
                }
                yield number
                        ? asm.box(asm.add(Operation.DOUBLE_NEGATE, toDouble(value, types)))
                        : asm.invoke(NEGATE, value);
            }
            case BIT_NOT ->
                within(types, SIMPLE)
                        ? asm.box(asm.add(Operation.INT_XOR, toInt32(value, types), asm.constant(-1)))
                        : asm.invoke(BIT_NOT, value);
            case TO_NUMBER, TO_NUMERIC ->
                within(types, SIMPLE)
                        ? asm.box(toDouble(value, types))
                        : asm.invokeForValue(opcode == Opcode.TO_NUMBER ? TO_NUMBER : TO_NUMERIC, value);
            case TO_STRING -> within(types, PRINTABLE) ? text(value, types) : asm.invoke(TO_STRING, value);
            case TO_KEY -> toKey(value, types);
            default -> asm.invoke(TYPE_OF, value);
        };
    }

    private Node step(Node value, int types, int delta) {
        if (types == Seen.INT && !mayOverflow()) {
            return asm.box(exact(Arithmetic.Operator.ADD, asm.unboxInt(value), asm.constant(delta)));
        }
        return within(types, SIMPLE)
                ? asm.box(asm.add(Operation.DOUBLE_ADD, toDouble(value, types), asm.graph.constant((double) delta)))
                : asm.invoke(STEP, value, asm.constant(delta));
    }

    private Node toKey(Node value, int types) {
        if ((types & Seen.OBJECT) != 0) {
            return asm.invoke(TO_PRIMITIVE, value, asm.reference(Convert.Hint.STRING));
        }
        asm.guard(asm.not(asm.add(Operation.IS_INSTANCE, JSObject.class, value)), "the key is an object");
        return value;
    }
}
