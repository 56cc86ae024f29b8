package dev.badak.runtime;

import dev.badak.values.OutOfLine;
import dev.badak.values.Undefined;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Calls of values that may not be functions. */
public final class Calls {
    public static final int MAX_ARGUMENTS = 1 << 20;

    private Calls() {}

    public static boolean isCallable(@Nullable Object value) {
        return value instanceof JSObject object && object.isCallable();
    }

    public static boolean isConstructor(Object value) {
        return value instanceof JSObject object && object.isConstructor();
    }

    /** For a built-in's callback. */
    public static JSObject requireCallable(Object value) {
        if (value instanceof JSObject object && object.isCallable()) {
            return object;
        }
        throw Messages.NOT_A_FUNCTION.error(Describe.quoted(value));
    }

    public static JSObject requireConstructor(Object value) {
        if (value instanceof JSObject object && object.isConstructor()) {
            return object;
        }
        throw Messages.NOT_A_CONSTRUCTOR.error(Describe.quoted(value));
    }

    /** For a call in a script, whose error names the expression. An object that is no function throws when called. */
    public static JSObject callee(Object value) {
        if (value instanceof JSObject object) {
            return object;
        }
        throw notCallable(value);
    }

    /** For {@code new} in a script. */
    @OutOfLine
    public static JSObject construct(Object constructor, Object newTarget, Object[] arguments) {
        if (constructor instanceof JSObject object && object.isConstructor()) {
            return object.construct(arguments, (JSObject) newTarget);
        }
        throw notConstructor(constructor);
    }

    public static Object argument(Object[] arguments, int index) {
        return index < arguments.length ? arguments[index] : Undefined.VALUE;
    }

    /** The arguments from an index on, in a new array unless there are none. */
    public static Object[] argumentsFrom(Object[] arguments, int index) {
        return index < arguments.length ? Arrays.copyOfRange(arguments, index, arguments.length) : JSObject.NO_VALUES;
    }

    /** What a sloppy function sees as {@code this}. */
    public static JSObject coerceThis(Realm realm, Object receiver) {
        if (receiver instanceof JSObject object) {
            return object;
        }
        return Convert.isNullish(receiver) ? realm.global : Convert.toObject(realm, receiver);
    }

    public static JSException notCallable(Object value) {
        return Messages.NOT_A_FUNCTION.error(subject(value));
    }

    public static JSException notConstructor(Object value) {
        return Messages.NOT_A_CONSTRUCTOR.error(subject(value));
    }

    /** The expression that the running instruction is about, or failing that its value. */
    static String subject(Object value) {
        List<StackFrame> top = Agent.current().stackTrace(1);
        String text = top.isEmpty()
                ? null
                : top.get(0)
                        .function()
                        .bytecode()
                        .positions
                        .subjectAt(top.get(0).pc());
        return text != null ? text : Describe.quoted(value);
    }

    /** The first {@code count} of the values. */
    public static Object[] listOf(int count, Object a, Object b, Object c, Object d, Object e, Object f) {
        return switch (count) {
            case 0 -> JSObject.NO_VALUES;
            case 1 -> new Object[] {a};
            case 2 -> new Object[] {a, b};
            case 3 -> new Object[] {a, b, c};
            case 4 -> new Object[] {a, b, c, d};
            case 5 -> new Object[] {a, b, c, d, e};
            default -> new Object[] {a, b, c, d, e, f};
        };
    }
}
