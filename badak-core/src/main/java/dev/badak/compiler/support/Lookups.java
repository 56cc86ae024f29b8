package dev.badak.compiler.support;

import dev.badak.runtime.Field;
import dev.badak.runtime.InlineFields;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Strings;
import dev.badak.values.OutOfLine;
import dev.badak.values.PropertyKey;
import dev.badak.values.Symbol;

/** Megamorphic property access: the common cases straight from the shapes' tables, and the rest from the runtime. */
public final class Lookups {
    private Lookups() {}

    /** Fails unless the property is plain data, or absent. */
    @OutOfLine
    public static Object find(JSObject object, PropertyKey key) {
        return Guards.present(object.getQuietly(key));
    }

    @OutOfLine
    public static Object findKeyed(JSObject object, Object key) {
        PropertyKey name = key instanceof Symbol symbol ? symbol : PropertyKey.of(Strings.flatten(key));
        return Guards.present(name.isIndex() ? null : object.getQuietly(name));
    }

    /** Fails unless a lazy field has been given its value. */
    public static Object materialized(Object[] overflow, int index) {
        return Guards.present(overflow[index]);
    }

    @OutOfLine
    public static Object get(Object base, PropertyKey key, Realm realm) {
        Object value = base instanceof JSObject object ? object.getQuietly(key) : null;
        return value != null ? value : Properties.get(realm, base, key);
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
