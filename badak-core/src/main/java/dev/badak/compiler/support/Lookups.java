package dev.badak.compiler.support;

import dev.badak.runtime.Field;
import dev.badak.runtime.InlineFields;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.values.OutOfLine;
import dev.badak.values.PropertyKey;

/** Megamorphic property access: the common cases straight from the shapes' tables, and the rest from the runtime. */
public final class Lookups {
    private Lookups() {}

    @OutOfLine
    public static Object get(Object base, PropertyKey key, Realm realm) {
        if (base instanceof JSObject object) {
            Field field = object.shape.find(key);
            if (field != null && field.isPlain) {
                return InlineFields.read(object, field.slot);
            }
        }
        return Properties.get(realm, base, key);
    }

    @OutOfLine
    public static Object getKeyed(Object base, Object key, Realm realm) {
        return key instanceof String name
                ? get(base, PropertyKey.of(name), realm)
                : Properties.getKeyed(realm, base, key);
    }

    @OutOfLine
    public static void set(Object base, PropertyKey key, Object value, Realm realm, boolean strict) {
        if (base instanceof JSObject object) {
            Field field = object.shape.find(key);
            if (field != null && field.isPlain && field.isWritable() && !object.shape.isWatched()) {
                InlineFields.write(object, field.slot, value);
                return;
            }
        }
        Properties.set(realm, base, key, value, strict);
    }
}
