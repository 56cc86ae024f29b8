package dev.badak.interop;

import dev.badak.runtime.BuiltinFunction;
import dev.badak.runtime.Calls;
import dev.badak.runtime.Convert;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A function or an object that answers the calls of a Java interface, or of an {@link Adapter}. */
final class Implementation implements InvocationHandler {
    final Bridge bridge;
    final JSObject object;
    private final Converter type;

    /** Whether the object is itself the body of the abstract methods. */
    private final boolean isBody;

    /** The last method called, which is nearly always the next one too. Guarded by the realm. */
    private @Nullable Target latest;

    private record Target(Method method, PropertyKey name, Converter result) {}

    Implementation(Bridge bridge, JSObject object, Converter type, boolean isBody) {
        this.bridge = bridge;
        this.object = object;
        this.type = type;
        this.isBody = isBody;
    }

    static Object of(Bridge bridge, JSObject object, Converter type) {
        Implementation handler = new Implementation(bridge, object, type, isBody(object, type.type));
        return Proxy.newProxyInstance(type.type.getClassLoader(), new Class<?>[] {type.type}, handler);
    }

    private static boolean isBody(JSObject object, Class<?> type) {
        return object.isCallable() && Types.functionalMethod(type) != null;
    }

    static boolean isComplete(JSObject object, Class<?> type) {
        for (Method method : isBody(object, type) ? List.<Method>of() : Types.abstractMethods(type)) {
            if (!Calls.isCallable(object.get(PropertyKey.of(method.getName())))) {
                return false;
            }
        }
        return true;
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, @Nullable Object @Nullable [] arguments)
            throws Throwable {
        @Nullable Object[] passed = arguments == null ? JSObject.NO_VALUES : arguments;
        if (method.getDeclaringClass() == Object.class && !method.getName().equals("toString")) {
            return passed.length == 0 ? (Object) System.identityHashCode(object) : (Object) isSame(passed[0]);
        }
        Object result = answer(method, passed);
        if (result != this) {
            return result;
        }
        if (!method.isDefault()) {
            return type.type.getName() + " implemented by a script";
        }
        Class<?> owner = method.getDeclaringClass();
        Implementation.class.getModule().addReads(owner.getModule());
        return Types.isVisible(owner)
                ? InvocationHandler.invokeDefault(proxy, method, passed)
                : MethodHandles.privateLookupIn(owner, MethodHandles.lookup())
                        .unreflectSpecial(method, owner)
                        .asFixedArity()
                        .bindTo(proxy)
                        .invokeWithArguments(passed);
    }

    /** So that a listener can be removed by passing its function again. */
    private boolean isSame(@Nullable Object other) {
        return other != null
                && Proxy.isProxyClass(other.getClass())
                && Proxy.getInvocationHandler(other) instanceof Implementation implementation
                && implementation.object == object;
    }

    /** The result of a call, or this very object if the script leaves the method as it is in Java. */
    @Nullable
    Object answer(Method method, @Nullable Object[] arguments) {
        boolean isAbstract = Modifier.isAbstract(method.getModifiers());
        return isBody && !isAbstract
                ? this
                : bridge.gate.<@Nullable Object>enter(() -> call(method, isAbstract, arguments));
    }

    private @Nullable Object call(Method method, boolean isAbstract, @Nullable Object[] arguments) {
        Target target = latest;
        if (target == null || !target.method.equals(method)) {
            Converter result = Converter.of(method.getGenericReturnType(), type.variables());
            target = new Target(method, PropertyKey.of(method.getName()), result);
            latest = target;
        }
        JSObject function = isBody ? object : override(target.name);
        if (function == null && isAbstract) {
            throw InteropMessages.NOT_IMPLEMENTED.error(
                    method.getDeclaringClass().getSimpleName(), method.getName());
        }
        if (function == null) {
            return this;
        }
        Object[] values = new Object[arguments.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = bridge.toScript(arguments[i]);
        }
        Object result = function.apply(isBody ? Undefined.VALUE : object, values);
        if (method.getReturnType() == boolean.class) {
            return Convert.toBoolean(result);
        }
        // Scripts compare by subtracting.
        return method.getDeclaringClass() == Comparator.class && method.getReturnType() == int.class
                ? (Object) (int) Math.signum(Convert.toNumber(result))
                : target.result.convert(bridge, result);
    }

    /** What every object inherits overrides nothing. */
    private @Nullable JSObject override(PropertyKey name) {
        return object.get(name) instanceof JSObject function
                        && function.isCallable()
                        && !(function instanceof BuiltinFunction builtin && builtin.owner == Intrinsic.OBJECT_PROTOTYPE)
                ? function
                : null;
    }
}
