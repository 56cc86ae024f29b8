package dev.badak.builtins.object;

import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.values.Null;
import dev.badak.values.PropertyKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What Object, Reflect and proxies share: prototypes and keys as scripts see them, and checks of their arguments. */
public final class Reflection {
    private Reflection() {}

    public static JSObject requireTarget(Object value, String method) {
        if (value instanceof JSObject object) {
            return object;
        }
        throw ObjectMessages.NON_OBJECT.error(method);
    }

    public static Object prototypeOf(JSObject object) {
        return toValue(object.getPrototypeOf());
    }

    public static Object toValue(@Nullable JSObject prototype) {
        return prototype == null ? Null.VALUE : prototype;
    }

    /** Throws for anything but an object or null. */
    public static @Nullable JSObject toPrototype(Object value) {
        if (value instanceof JSObject object) {
            return object;
        }
        if (value != Null.VALUE) {
            throw ObjectMessages.BAD_PROTOTYPE.error(value);
        }
        return null;
    }

    static void setPrototypeOrThrow(JSObject object, @Nullable JSObject prototype) {
        if (object.setPrototypeOf(prototype)) {
            return;
        }
        if (!object.shape.isExtensible()) {
            throw ObjectMessages.NOT_EXTENSIBLE.error(object);
        }
        for (JSObject link = prototype; link != null; link = link.prototype) {
            if (link == object) {
                throw ObjectMessages.CYCLIC_PROTOTYPE.error();
            }
        }
        throw ObjectMessages.PROTOTYPE_REFUSED.error(object);
    }

    /** An array of the object's own string keys, its symbols, or both. */
    public static JSArray ownKeys(Realm realm, JSObject object, boolean strings, boolean symbols) {
        List<PropertyKey> keys = object.ownKeys();
        Object[] values = new Object[keys.size()];
        int count = 0;
        for (int i = 0; i < values.length; i++) {
            PropertyKey key = keys.get(i);
            if (key.isSymbol() ? symbols : strings) {
                values[count++] = key.toValue();
            }
        }
        return JSArray.wrap(realm, values, count);
    }
}
