package dev.badak.builtins.reflect;

import static dev.badak.builtins.object.Reflection.requireTarget;

import dev.badak.builtins.object.Descriptors;
import dev.badak.builtins.object.Reflection;
import dev.badak.runtime.Calls;
import dev.badak.runtime.Convert;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.PropertyKey;

/** <a href="https://tc39.es/ecma262/#sec-reflect-object">Reflect</a>. */
@MembersOf(Intrinsic.REFLECT)
public final class ReflectObject {
    private ReflectObject() {}

    @Method
    public static Object apply(Realm realm, Object self, Object target, Object receiver, Object arguments) {
        return Calls.requireCallable(target).apply(receiver, Properties.listFromArrayLike(arguments));
    }

    @Method(length = 2)
    public static JSObject construct(Realm realm, Object self, Object[] arguments) {
        JSObject target = Calls.requireConstructor(Calls.argument(arguments, 0));
        JSObject newTarget = arguments.length > 2 ? Calls.requireConstructor(arguments[2]) : target;
        return target.construct(Properties.listFromArrayLike(Calls.argument(arguments, 1)), newTarget);
    }

    @Method
    public static boolean defineProperty(Realm realm, Object self, Object target, Object key, Object description) {
        return requireTarget(target, "Reflect.defineProperty")
                .defineOwnProperty(Convert.toPropertyKey(key), Descriptors.toDescriptor(description));
    }

    @Method
    public static boolean deleteProperty(Realm realm, Object self, Object target, Object key) {
        return requireTarget(target, "Reflect.deleteProperty").delete(Convert.toPropertyKey(key));
    }

    @Method(length = 2)
    public static Object get(Realm realm, Object self, Object[] arguments) {
        JSObject target = requireTarget(Calls.argument(arguments, 0), "Reflect.get");
        PropertyKey key = Convert.toPropertyKey(Calls.argument(arguments, 1));
        return target.get(key, arguments.length > 2 ? arguments[2] : target);
    }

    @Method
    public static Object getOwnPropertyDescriptor(Realm realm, Object self, Object target, Object key) {
        JSObject object = requireTarget(target, "Reflect.getOwnPropertyDescriptor");
        return Descriptors.fromComplete(realm, object.getOwnProperty(Convert.toPropertyKey(key)));
    }

    @Method
    public static Object getPrototypeOf(Realm realm, Object self, Object target) {
        return Reflection.prototypeOf(requireTarget(target, "Reflect.getPrototypeOf"));
    }

    @Method
    public static boolean has(Realm realm, Object self, Object target, Object key) {
        return requireTarget(target, "Reflect.has").hasProperty(Convert.toPropertyKey(key));
    }

    @Method
    public static boolean isExtensible(Realm realm, Object self, Object target) {
        return requireTarget(target, "Reflect.isExtensible").isExtensible();
    }

    @Method
    public static JSArray ownKeys(Realm realm, Object self, Object target) {
        return Reflection.ownKeys(realm, requireTarget(target, "Reflect.ownKeys"), true, true);
    }

    @Method
    public static boolean preventExtensions(Realm realm, Object self, Object target) {
        return requireTarget(target, "Reflect.preventExtensions").preventExtensions();
    }

    @Method(length = 3)
    public static boolean set(Realm realm, Object self, Object[] arguments) {
        JSObject target = requireTarget(Calls.argument(arguments, 0), "Reflect.set");
        PropertyKey key = Convert.toPropertyKey(Calls.argument(arguments, 1));
        return target.set(key, Calls.argument(arguments, 2), arguments.length > 3 ? arguments[3] : target);
    }

    @Method
    public static boolean setPrototypeOf(Realm realm, Object self, Object target, Object prototype) {
        return requireTarget(target, "Reflect.setPrototypeOf").setPrototypeOf(Reflection.toPrototype(prototype));
    }
}
