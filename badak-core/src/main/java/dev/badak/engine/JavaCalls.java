package dev.badak.engine;

import dev.badak.interop.Bridge;
import dev.badak.runtime.JSObject;
import org.jspecify.annotations.Nullable;

/** Calls functions with Java values as arguments, for a thread that is in the realm. */
public final class JavaCalls {
    private JavaCalls() {}

    /** A null array is one null argument, which is what {@code call(null)} means to its author. */
    public static Object call(Bridge bridge, JSObject function, Object self, @Nullable Object @Nullable [] arguments) {
        if (arguments == null || arguments.length == 1) {
            return function.call(self, bridge.toScript(arguments == null ? null : arguments[0]));
        }
        if (arguments.length == 2) {
            return function.call(self, bridge.toScript(arguments[0]), bridge.toScript(arguments[1]));
        }
        return arguments.length == 0 ? function.call(self) : function.apply(self, convert(bridge, arguments));
    }

    public static Object[] convert(Bridge bridge, @Nullable Object @Nullable [] arguments) {
        Object[] converted = new Object[arguments == null ? 1 : arguments.length];
        for (int i = 0; i < converted.length; i++) {
            converted[i] = bridge.toScript(arguments == null ? null : arguments[i]);
        }
        return converted;
    }
}
