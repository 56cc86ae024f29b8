package dev.badak.builtins.object;

import dev.badak.runtime.Calls;
import dev.badak.runtime.Convert;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.Properties;
import dev.badak.runtime.PropertyDescriptor;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Strings;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.runtime.builtin.Getter;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.runtime.builtin.Setter;
import dev.badak.values.Keys;
import dev.badak.values.Null;
import dev.badak.values.PropertyKey;
import dev.badak.values.Symbol;
import dev.badak.values.Undefined;
import org.jspecify.annotations.Nullable;

/** <a href="https://tc39.es/ecma262/#sec-properties-of-the-object-prototype-object">Object.prototype</a>. */
@MembersOf(Intrinsic.OBJECT_PROTOTYPE)
public final class ObjectPrototype {
    private static final int ENUMERABLE_CONFIGURABLE = Attributes.ENUMERABLE | Attributes.CONFIGURABLE;

    private ObjectPrototype() {}

    @Method
    public static boolean hasOwnProperty(Realm realm, Object self, Object name) {
        PropertyKey key = Convert.toPropertyKey(name);
        return Convert.toObject(realm, self).hasOwnProperty(key);
    }

    @Method
    public static boolean isPrototypeOf(Realm realm, Object self, Object value) {
        return value instanceof JSObject && Properties.inheritsFrom(value, Convert.toObject(realm, self));
    }

    @Method
    public static boolean propertyIsEnumerable(Realm realm, Object self, Object name) {
        PropertyKey key = Convert.toPropertyKey(name);
        return Properties.isEnumerable(Convert.toObject(realm, self), key);
    }

    @Method
    public static Object toLocaleString(Realm realm, Object self) {
        return Properties.invoke(realm, self, Keys.TO_STRING);
    }

    @Method
    public static String toString(Realm realm, Object self) {
        if (Convert.isNullish(self)) {
            return self == Null.VALUE ? "[object Null]" : "[object Undefined]";
        }
        // A primitive's prototype has the same built-in tag as its wrapper, which only a getter could see.
        JSObject object = self instanceof JSObject given ? given : realm.intrinsic(Convert.prototypeOfPrimitive(self));
        String builtinTag = object.isArray() ? "Array" : object.builtinTag();
        Object tag = object.get(Symbol.TO_STRING_TAG, Convert.toObject(realm, self));
        return bracket(Strings.isString(tag) ? Strings.flatten(tag) : builtinTag);
    }

    private static String bracket(String tag) {
        return switch (tag) {
            case "Object" -> "[object Object]";
            case "Array" -> "[object Array]";
            case "String" -> "[object String]";
            case "Number" -> "[object Number]";
            case "Boolean" -> "[object Boolean]";
            case "Function" -> "[object Function]";
            case "Arguments" -> "[object Arguments]";
            case "Date" -> "[object Date]";
            case "RegExp" -> "[object RegExp]";
            case "Error" -> "[object Error]";
            default -> {
                Strings.checkLength(tag.length() + 9L);
                yield "[object " + tag + "]";
            }
        };
    }

    @Method
    public static JSObject valueOf(Realm realm, Object self) {
        return Convert.toObject(realm, self);
    }

    @Getter(name = "__proto__")
    public static Object getProto(Realm realm, Object self) {
        return Reflection.prototypeOf(Convert.toObject(realm, self));
    }

    @Setter(name = "__proto__")
    public static void setProto(Realm realm, Object self, Object prototype) {
        if (Convert.isNullish(self)) {
            throw Messages.CALLED_ON_NULLISH.error("set Object.prototype.__proto__");
        }
        if (self instanceof JSObject object && (prototype == Null.VALUE || prototype instanceof JSObject)) {
            Reflection.setPrototypeOrThrow(object, Reflection.toPrototype(prototype));
        }
    }

    @Method(name = "__defineGetter__")
    public static void defineGetter(Realm realm, Object self, Object key, Object getter) {
        defineAccessor(Convert.toObject(realm, self), key, Calls.requireCallable(getter), null);
    }

    @Method(name = "__defineSetter__")
    public static void defineSetter(Realm realm, Object self, Object key, Object setter) {
        defineAccessor(Convert.toObject(realm, self), key, null, Calls.requireCallable(setter));
    }

    private static void defineAccessor(
            JSObject object, Object key, @Nullable JSObject getter, @Nullable JSObject setter) {
        object.definePropertyOrThrow(
                Convert.toPropertyKey(key),
                new PropertyDescriptor(null, getter, setter, ENUMERABLE_CONFIGURABLE, ENUMERABLE_CONFIGURABLE));
    }

    @Method(name = "__lookupGetter__")
    public static Object lookupGetter(Realm realm, Object self, Object key) {
        PropertyDescriptor found = lookUp(realm, self, key);
        return found != null && found.getter != null ? found.getter : Undefined.VALUE;
    }

    @Method(name = "__lookupSetter__")
    public static Object lookupSetter(Realm realm, Object self, Object key) {
        PropertyDescriptor found = lookUp(realm, self, key);
        return found != null && found.setter != null ? found.setter : Undefined.VALUE;
    }

    private static @Nullable PropertyDescriptor lookUp(Realm realm, Object self, Object name) {
        JSObject object = Convert.toObject(realm, self);
        PropertyKey key = Convert.toPropertyKey(name);
        for (JSObject link = object; link != null; link = link.getPrototypeOf()) {
            realm.agent.poll();
            PropertyDescriptor own = link.getOwnProperty(key);
            if (own != null) {
                return own;
            }
        }
        return null;
    }
}
