package dev.badak.runtime;

import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.OutOfLine;

/** The uses of {@code arguments} and rest parameters that work on the caller's array, with no arguments object. */
public final class RawArguments {
    private RawArguments() {}

    public static Object get(Closure callee, Object[] arguments, Object key) {
        if (key instanceof Integer index && index >= 0 && index < arguments.length) {
            return arguments[index];
        }
        return Properties.getKeyed(callee.linkage.realm, materialize(callee, arguments), key);
    }

    /** {@code function.apply(self, arguments)}, whatever {@code apply} has turned out to be. */
    @OutOfLine
    public static Object callApply(Closure callee, Object apply, Object function, Object self, Object[] arguments) {
        if (BuiltinFunction.is(apply, Intrinsic.FUNCTION_PROTOTYPE, "apply") && Calls.isCallable(function)) {
            return ((JSObject) function).apply(self, arguments);
        }
        return Calls.callee(apply).call(function, self, materialize(callee, arguments));
    }

    public static JSArray rest(Realm realm, Object[] arguments, int from) {
        Object[] values = Calls.argumentsFrom(arguments, from);
        return JSArray.wrap(realm, values, values.length);
    }

    private static JSObject materialize(Closure callee, Object[] arguments) {
        return ArgumentsObject.unmapped(callee, arguments, callee.template().strict);
    }
}
