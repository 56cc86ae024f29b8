package dev.badak.language;

import dev.badak.runtime.Convert;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.Properties;
import dev.badak.values.PropertyKey;
import dev.badak.values.Symbol;
import dev.badak.values.Undefined;

/**
 * Variables that are properties: those of a {@code with} object, and those that a sloppy eval adds to a function. See <a
 * href="https://tc39.es/ecma262/#sec-object-environment-records">Object Environment Records</a>.
 */
public final class Bindings {
    private Bindings() {}

    public static boolean withHas(JSObject object, PropertyKey key) {
        return object.hasProperty(key)
                && !(object.get(Symbol.UNSCOPABLES) instanceof JSObject hidden && Convert.toBoolean(hidden.get(key)));
    }

    public static Object get(JSObject object, PropertyKey key, boolean strict) {
        return stillHas(object, key, strict) ? object.get(key) : Undefined.VALUE;
    }

    public static Object set(JSObject object, PropertyKey key, Object value, boolean strict) {
        stillHas(object, key, strict);
        if (!object.set(key, value, object) && strict) {
            throw Properties.refusedStore(object, key);
        }
        return value;
    }

    public static void declare(JSObject varObject, PropertyKey key) {
        if (!varObject.hasOwnProperty(key)) {
            varObject.createDataPropertyOrThrow(key, Undefined.VALUE);
        }
    }

    /** The property may have been deleted since the name was resolved. */
    private static boolean stillHas(JSObject object, PropertyKey key, boolean strict) {
        boolean has = object.hasProperty(key);
        if (!has && strict) {
            throw Messages.NOT_DEFINED.error(key);
        }
        return has;
    }
}
