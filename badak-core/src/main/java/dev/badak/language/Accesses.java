package dev.badak.language;

import dev.badak.runtime.Convert;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.values.PropertyKey;

/** The property accesses that have no inline cache. Each refuses its base before it converts its key. */
public final class Accesses {
    private Accesses() {}

    public static boolean delete(Realm realm, Object base, Object key, boolean strict) {
        JSObject object = Convert.toObject(realm, base);
        PropertyKey name = Convert.toPropertyKey(key);
        if (strict) {
            object.deleteOrThrow(name);
            return true;
        }
        return object.delete(name);
    }

    public static Object getSuper(Object base, Object key, Object receiver) {
        if (!(base instanceof JSObject object)) {
            throw Messages.READ_OF_NULLISH.error(base, key);
        }
        return object.get(Convert.toPropertyKey(key), receiver);
    }

    public static Object setSuper(Object base, Object key, Object receiver, Object value, boolean strict) {
        if (!(base instanceof JSObject object)) {
            throw Messages.WRITE_OF_NULLISH.error(base, key);
        }
        PropertyKey name = Convert.toPropertyKey(key);
        if (!object.set(name, value, receiver) && strict) {
            throw Properties.refusedStore(receiver instanceof JSObject target ? target : object, name);
        }
        return value;
    }
}
