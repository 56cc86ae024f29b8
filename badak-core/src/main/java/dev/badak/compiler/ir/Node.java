package dev.badak.compiler.ir;

import dev.badak.feedback.Seen;
import dev.badak.runtime.Closure;
import dev.badak.runtime.Describe;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Shape;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One value or step of the circuit. */
public final class Node {
    /** Beside the {@link Seen} types: the hole, and the engine's own objects. */
    public static final int HOLE = 1 << 9;

    public static final int INTERNAL = 1 << 10;
    public static final int ANYTHING = Seen.TYPES | HOLE | INTERNAL;
    public static final Node[] NO_INPUTS = {};

    public final int id;
    public Operation operation;
    public Node[] inputs;
    public @Nullable Object detail;

    /** The representation, or for a reference the class that the JVM knows it has. */
    public Class<?> javaClass;

    /** The types that the value may have. */
    public int types;

    public @Nullable Block block;

    /** Set if the node can fail, or is an exit. */
    public @Nullable FrameState state;

    public @Nullable Speculation speculation;

    /** Set if the node can call or throw, for stack traces. */
    public @Nullable Origin origin;

    private @Nullable Node replacement;

    Node(int id, Operation operation, @Nullable Object detail, Node[] inputs) {
        this.id = id;
        this.operation = operation;
        this.detail = detail;
        this.inputs = inputs;
        this.javaClass = classOf(operation, detail);
        this.types = detail instanceof Routine routine && operation == Operation.INVOKE
                ? routine.types
                : typesOf(operation == Operation.BOX ? inputs[0].javaClass : javaClass);
    }

    private static Class<?> classOf(Operation operation, @Nullable Object detail) {
        if (detail == null) {
            return operation.result;
        }
        return switch (operation) {
            case CAST -> (Class<?>) detail;
            case LOAD -> ((Slot) detail).type();
            case LOAD_ELEMENT -> ((ArrayKind) detail).representation();
            case NEW_ARRAY -> ((ArrayKind) detail).arrayClass;
            case ALLOCATE -> ((Allocation) detail).constructor().getDeclaringClass();
            case INVOKE -> representationOf(((Routine) detail).method.getReturnType());
            default -> operation.result;
        };
    }

    private static Class<?> representationOf(Class<?> type) {
        if (type.isPrimitive()) {
            return type == char.class ? int.class : type == long.class ? double.class : type;
        }
        return nameable(type);
    }

    /** The nearest class that generated code may name. */
    public static Class<?> nameable(Class<?> type) {
        Class<?> visible = type.isInterface() ? Object.class : type;
        while (!Modifier.isPublic(visible.getModifiers()) || visible.isHidden()) {
            visible = visible.getSuperclass();
        }
        return visible;
    }

    public static Class<?> commonSuperclass(Class<?> first, Class<?> second) {
        Class<?> common = first;
        while (!common.isAssignableFrom(second)) {
            common = common.isInterface() ? Object.class : common.getSuperclass();
        }
        return common;
    }

    public static int typesOf(Class<?> type) {
        if (type == int.class || type == char.class) {
            return Seen.INT;
        }
        if (type.isPrimitive()) {
            return type == boolean.class ? Seen.BOOLEAN : Seen.NUMBER;
        }
        if (type == String.class || type == CharSequence.class) {
            return Seen.STRING;
        }
        return JSObject.class.isAssignableFrom(type) ? Seen.OBJECT : ANYTHING;
    }

    public Node resolved() {
        Node node = this;
        while (node.replacement != null) {
            node = node.replacement;
        }
        return node;
    }

    public Node input(int position) {
        return inputs[position].resolved();
    }

    public void resolveInputs() {
        for (int i = 0; i < inputs.length; i++) {
            inputs[i] = inputs[i].resolved();
        }
    }

    /** Makes every use mean the other node. The pass takes this one out of its block. */
    public void replaceWith(Node other) {
        replacement = other;
    }

    public boolean isReplaced() {
        return replacement != null;
    }

    /** Turns into another operation with the same representation. */
    public Node become(Operation other, Node... newInputs) {
        operation = other;
        inputs = newInputs;
        if (!effect().canFail() && other != Operation.EXIT) {
            state = null;
            speculation = null;
        }
        return this;
    }

    public Effect effect() {
        return operation == Operation.INVOKE ? routine().effect : operation.effect;
    }

    /** The mutable memory that it reads or writes, as its effect says. A call touches all, and lists none. */
    public List<?> memory() {
        return switch (operation) {
            case LOAD, STORE -> slot().immutable() ? List.of() : List.of(slot());
            case LOAD_ELEMENT, STORE_ELEMENT -> detail == ArrayKind.ARGUMENTS ? List.of() : List.of(detail());
            case INVOKE -> routine().memory;
            default -> List.of();
        };
    }

    public Object detail() {
        return Objects.requireNonNull(detail);
    }

    public Slot slot() {
        return (Slot) detail();
    }

    public Routine routine() {
        return (Routine) detail();
    }

    public Block block() {
        return Objects.requireNonNull(block);
    }

    public boolean is(Operation other) {
        return operation == other;
    }

    public boolean isConstant() {
        return operation == Operation.CONSTANT;
    }

    public boolean isIntConstant() {
        return isConstant() && javaClass == int.class;
    }

    public int intValue() {
        return (Integer) detail();
    }

    /** The value of a constant, or null. */
    public @Nullable Object constant() {
        return isConstant() ? detail : null;
    }

    public boolean isOnly(int allowedTypes) {
        return (types & ~allowedTypes) == 0;
    }

    public boolean isAllocation() {
        return operation == Operation.ALLOCATE || operation == Operation.NEW_ARRAY;
    }

    @Override
    public String toString() {
        if (!isConstant()) {
            return (javaClass == int.class
                            ? "i"
                            : javaClass == double.class ? "d" : javaClass == boolean.class ? "b" : "v")
                    + id;
        }
        if (javaClass.isPrimitive() || detail instanceof Shape) {
            return String.valueOf(detail);
        }
        if (detail instanceof Closure closure) {
            return "<function " + closure.template().inferredName() + ">";
        }
        if (detail == null || detail instanceof JSObject || types == INTERNAL) {
            return "<" + (detail == null ? "hole" : detail.getClass().getSimpleName()) + ">";
        }
        return "<" + Describe.quoted(detail) + ">";
    }
}
