package dev.badak.compiler.jvm;

import dev.badak.bytecode.TypeName;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Operation;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.support.Guards;
import dev.badak.compiler.support.Values;
import dev.badak.runtime.Compare;
import dev.badak.runtime.Strings;
import dev.badak.values.Numbers;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;

/** The operations that the JVM does with one instruction, or with one call. */
final class Lowering {
    private static final Map<Operation, Integer> INSTRUCTIONS = new EnumMap<>(Operation.class);
    private static final Map<Operation, Routine> ROUTINES = new EnumMap<>(Operation.class);
    private static final Map<TypeName, Routine> TYPE_TESTS = new EnumMap<>(TypeName.class);

    private static final Routine BOX_INT = Routine.pure(Integer.class, "valueOf", int.class);
    private static final Routine BOX_DOUBLE = Routine.pure(Numbers.class, "box", double.class);
    private static final Routine BOX_BOOLEAN = Routine.pure(Boolean.class, "valueOf", boolean.class);

    static {
        INSTRUCTIONS.put(Operation.INT_ADD, Opcodes.IADD);
        INSTRUCTIONS.put(Operation.INT_SUBTRACT, Opcodes.ISUB);
        INSTRUCTIONS.put(Operation.INT_MULTIPLY, Opcodes.IMUL);
        INSTRUCTIONS.put(Operation.INT_AND, Opcodes.IAND);
        INSTRUCTIONS.put(Operation.INT_OR, Opcodes.IOR);
        INSTRUCTIONS.put(Operation.INT_XOR, Opcodes.IXOR);
        INSTRUCTIONS.put(Operation.SHIFT_LEFT, Opcodes.ISHL);
        INSTRUCTIONS.put(Operation.SHIFT_RIGHT, Opcodes.ISHR);
        INSTRUCTIONS.put(Operation.SHIFT_RIGHT_UNSIGNED, Opcodes.IUSHR);
        INSTRUCTIONS.put(Operation.DOUBLE_ADD, Opcodes.DADD);
        INSTRUCTIONS.put(Operation.DOUBLE_SUBTRACT, Opcodes.DSUB);
        INSTRUCTIONS.put(Operation.DOUBLE_MULTIPLY, Opcodes.DMUL);
        INSTRUCTIONS.put(Operation.DOUBLE_DIVIDE, Opcodes.DDIV);
        INSTRUCTIONS.put(Operation.DOUBLE_NEGATE, Opcodes.DNEG);
        INSTRUCTIONS.put(Operation.INT_TO_DOUBLE, Opcodes.I2D);
        INSTRUCTIONS.put(Operation.LENGTH, Opcodes.ARRAYLENGTH);

        ROUTINES.put(Operation.EXACT_ADD, Routine.check(Math.class, "addExact", int.class, int.class));
        ROUTINES.put(Operation.EXACT_SUBTRACT, Routine.check(Math.class, "subtractExact", int.class, int.class));
        ROUTINES.put(Operation.BOUNDED_MULTIPLY, Routine.check(Math.class, "multiplyExact", int.class, int.class));
        ROUTINES.put(Operation.EXACT_MULTIPLY, Routine.check(Guards.class, "multiply"));
        ROUTINES.put(Operation.EXACT_DIVIDE, Routine.check(Guards.class, "divide"));
        ROUTINES.put(Operation.EXACT_REMAINDER, Routine.check(Guards.class, "remainder"));
        ROUTINES.put(Operation.TRUNCATED_DIVIDE, Routine.pure(Values.class, "truncatedDivide"));
        ROUTINES.put(Operation.UNSIGNED_TO_DOUBLE, Routine.pure(Values.class, "unsignedToDouble"));
        ROUTINES.put(Operation.TRUNCATE, Routine.pure(Numbers.class, "toInt32"));
        ROUTINES.put(Operation.DOUBLE_TO_INT, Routine.check(Guards.class, "toInt"));
        ROUTINES.put(Operation.UNSIGNED_TO_INT, Routine.check(Guards.class, "unsignedToInt"));
        ROUTINES.put(Operation.UNBOX_INT, Routine.check(Integer.class, "intValue"));
        ROUTINES.put(Operation.UNBOX_NUMBER, Routine.check(Numbers.class, "unbox"));
        ROUTINES.put(Operation.UNBOX_BOOLEAN, Routine.check(Boolean.class, "booleanValue"));
        ROUTINES.put(Operation.CHECK_INDEX, Routine.check(Objects.class, "checkIndex", int.class));
        ROUTINES.put(Operation.STRICT_EQUAL, Routine.pure(Compare.class, "strictEqual"));

        TYPE_TESTS.put(TypeName.UNDEFINED, Routine.pure(Values.class, "isUndefined"));
        TYPE_TESTS.put(TypeName.OBJECT, Routine.pure(Values.class, "isObject"));
        TYPE_TESTS.put(TypeName.FUNCTION, Routine.pure(Values.class, "isFunction"));
        TYPE_TESTS.put(TypeName.BOOLEAN, Routine.pure(Values.class, "isBoolean"));
        TYPE_TESTS.put(TypeName.SYMBOL, Routine.pure(Values.class, "isSymbol"));
        TYPE_TESTS.put(TypeName.BIGINT, Routine.pure(Values.class, "isBigInt"));
        TYPE_TESTS.put(TypeName.NUMBER, Routine.pure(Numbers.class, "isNumber"));
        TYPE_TESTS.put(TypeName.STRING, Routine.pure(Strings.class, "isString"));
    }

    private Lowering() {}

    static @Nullable Integer instructionFor(Node node) {
        return INSTRUCTIONS.get(node.operation);
    }

    static @Nullable Routine routineFor(Node node) {
        return switch (node.operation) {
            case INVOKE, TRUTHY -> node.routine();
            case HAS_TYPE -> TYPE_TESTS.get((TypeName) node.detail());
            case BOX -> boxing(node.inputs[0].javaClass);
            default -> ROUTINES.get(node.operation);
        };
    }

    static Routine boxing(Class<?> primitive) {
        return primitive == int.class ? BOX_INT : primitive == double.class ? BOX_DOUBLE : BOX_BOOLEAN;
    }
}
