package dev.badak.builtins.function;

import dev.badak.runtime.Accessor;
import dev.badak.runtime.ArgumentsObject;
import dev.badak.runtime.BoundFunction;
import dev.badak.runtime.Calls;
import dev.badak.runtime.Closure;
import dev.badak.runtime.Convert;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.NativeFunction;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Strings;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.runtime.builtin.Data;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Keys;
import dev.badak.values.Numbers;
import dev.badak.values.Undefined;

/** <a href="https://tc39.es/ecma262/#sec-properties-of-the-function-prototype-object">Function.prototype</a>. */
@MembersOf(Intrinsic.FUNCTION_PROTOTYPE)
public final class FunctionPrototype {
    private FunctionPrototype() {}

    @Method
    public static Object apply(Realm realm, Object self, Object receiver, Object arguments) {
        JSObject function = Calls.requireCallable(self);
        return Convert.isNullish(arguments)
                ? function.call(receiver)
                : function.apply(receiver, Properties.listFromArrayLike(arguments));
    }

    @Method(length = 1)
    public static BoundFunction bind(Realm realm, Object self, Object[] arguments) {
        JSObject target = Calls.requireCallable(self);
        JSObject prototype = target.getPrototypeOf();
        Object[] bound = Calls.argumentsFrom(arguments, 1);
        Object length = target.hasOwnProperty(Keys.LENGTH) ? target.get(Keys.LENGTH) : Undefined.VALUE;
        double remaining =
                Numbers.isNumber(length) ? Math.max(0, Convert.toIntegerOrInfinity(length) - bound.length) : 0;
        Object name = target.get(Keys.NAME);
        return new BoundFunction(
                prototype,
                target,
                Calls.argument(arguments, 0),
                bound,
                Numbers.box(remaining),
                Strings.isString(name) ? (CharSequence) name : "");
    }

    @Method(length = 1)
    public static Object call(Realm realm, Object self, Object[] arguments) {
        JSObject function = Calls.requireCallable(self);
        return switch (arguments.length) {
            case 0 -> function.call(Undefined.VALUE);
            case 1 -> function.call(arguments[0]);
            case 2 -> function.call(arguments[0], arguments[1]);
            case 3 -> function.call(arguments[0], arguments[1], arguments[2]);
            case 4 -> function.call(arguments[0], arguments[1], arguments[2], arguments[3]);
            default -> function.apply(arguments[0], Calls.argumentsFrom(arguments, 1));
        };
    }

    @Method
    public static String toString(Realm realm, Object self) {
        if (self instanceof Closure closure) {
            return closure.template().sourceText();
        }
        if (!Calls.isCallable(self)) {
            throw Messages.INCOMPATIBLE_RECEIVER.error("Function.prototype.toString", self);
        }
        String name = self instanceof NativeFunction function ? function.name() : "";
        return "function " + (isSpellable(name) ? name : "") + "() { [native code] }";
    }

    /** The text has to parse, which it would not with a name such as that of the getter of {@code RegExp["$&"]}. */
    private static boolean isSpellable(String name) {
        for (int i = 0; i < name.length(); i++) {
            if (!Character.isJavaIdentifierPart(name.charAt(i)) && " .[]".indexOf(name.charAt(i)) < 0) {
                return false;
            }
        }
        return true;
    }

    @Method(name = "@@hasInstance", attributes = Attributes.NONE)
    public static boolean hasInstance(Realm realm, Object self, Object value) {
        return Properties.ordinaryHasInstance(self, value);
    }

    @Data(attributes = Attributes.CONFIGURABLE | Attributes.ACCESSOR)
    public static Accessor caller(Realm realm) {
        JSObject thrower = ArgumentsObject.THROWER.in(realm);
        return new Accessor(thrower, thrower);
    }

    @Data(attributes = Attributes.CONFIGURABLE | Attributes.ACCESSOR)
    public static Accessor arguments(Realm realm) {
        return caller(realm);
    }
}
