package dev.badak.interop;

import dev.badak.runtime.JSObject;
import dev.badak.values.Null;
import dev.badak.values.Numbers;
import dev.badak.values.Undefined;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Makes the calls of a {@link HostMethod}. A generated subclass overrides one arity, and calls up for receivers and
 * arguments that it was not made for.
 */
public class Invoker {
    public static final int MAX_ARITY = 4;

    static final Invoker REFLECTIVE = new Invoker(0);

    /** How many choices it calls directly. */
    final int armCount;

    Invoker(int armCount) {
        this.armCount = armCount;
    }

    public Object call(HostMethod method, Object self) {
        return miss(method, self, JSObject.NO_VALUES);
    }

    public Object call(HostMethod method, Object self, Object a) {
        return miss(method, self, new Object[] {a});
    }

    public Object call(HostMethod method, Object self, Object a, Object b) {
        return miss(method, self, new Object[] {a, b});
    }

    public Object call(HostMethod method, Object self, Object a, Object b, Object c) {
        return miss(method, self, new Object[] {a, b, c});
    }

    public Object call(HostMethod method, Object self, Object a, Object b, Object c, Object d) {
        return miss(method, self, new Object[] {a, b, c, d});
    }

    /** Compiled code may hold an invoker that a wider one has replaced. */
    private Object miss(HostMethod method, Object self, Object[] arguments) {
        return method.overloads.invokers[arguments.length].armCount > armCount
                ? method.apply(self, arguments)
                : method.overloads.callReflectively(method.bridge, self, arguments);
    }

    // What generated code calls. Each is small enough to be inlined, so that HotSpot can drop the boxes.

    /** The test of the exact class lets HotSpot inline a method that has overrides elsewhere. */
    static Object targetOf(Object self, HostClass owner, Class<?> exact, HostMethod method) {
        Object target = self instanceof HostObject host && host.type == owner
                ? host.target
                : owner.targetOf(self, method.name());
        if (target.getClass() != exact) {
            throw new IllegalStateException();
        }
        return target;
    }

    static int toInt(Object value, Converter converter, HostMethod method) {
        return (Integer) (value instanceof Integer ? value : convert(value, converter, method));
    }

    static long toLong(Object value, Converter converter, HostMethod method) {
        return value instanceof Integer whole ? whole.longValue() : (Long) convert(value, converter, method);
    }

    static double toDouble(Object value, Converter converter, HostMethod method) {
        return Numbers.unbox(Numbers.isNumber(value) ? value : convert(value, converter, method));
    }

    static boolean toBoolean(Object value, Converter converter, HostMethod method) {
        return (Boolean) (value instanceof Boolean ? value : convert(value, converter, method));
    }

    private static Object convert(Object value, Converter converter, HostMethod method) {
        return Objects.requireNonNull(converter.convert(method.bridge, value));
    }

    static @Nullable Object toText(Object value, Converter converter, HostMethod method) {
        return value instanceof String ? value : converter.convert(method.bridge, value);
    }

    static @Nullable Object toAny(Object value, Converter converter, HostMethod method) {
        return method.bridge.toJava(value);
    }

    static @Nullable Object toOther(Object value, Converter converter, HostMethod method) {
        return value instanceof HostObject host && converter.type.isInstance(host.target)
                ? host.target
                : converter.convert(method.bridge, value);
    }

    static Object toArray(Object[] values, Converter component, HostMethod method) {
        return Containers.toArray(method.bridge, values, component);
    }

    static Object result(HostMethod method) {
        return Undefined.VALUE;
    }

    static Object result(int value, HostMethod method) {
        return value;
    }

    static Object result(long value, HostMethod method) {
        return Bridge.toScript(value);
    }

    static Object result(double value, HostMethod method) {
        return Numbers.box(value);
    }

    static Object result(boolean value, HostMethod method) {
        return value;
    }

    static Object result(@Nullable String value, HostMethod method) {
        return value != null ? value : Null.VALUE;
    }

    static Object result(@Nullable Object value, HostMethod method) {
        return method.bridge.toScript(value);
    }

    static Throwable thrown(Throwable thrown, HostMethod method) {
        return method.bridge.thrown(thrown);
    }
}
