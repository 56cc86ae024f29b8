package dev.badak.builtins.json;

import dev.badak.runtime.Compare;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Nesting;
import dev.badak.runtime.ObjectTemplate;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;
import org.jspecify.annotations.Nullable;

/** Passes a parsed value through a script's function, from the leaves up. */
final class Reviver {
    private static final ObjectTemplate CONTEXT = new ObjectTemplate(PropertyKey.of("source"));

    private final Realm realm;
    private final JSObject function;
    private final Nesting nesting;

    Reviver(Realm realm, JSObject function) {
        this.realm = realm;
        this.function = function;
        this.nesting = new Nesting(realm.agent);
    }

    /** InternalizeJSONProperty. */
    Object revive(JSObject holder, PropertyKey key, @Nullable ParseRecord parsed) {
        realm.agent.poll();
        Object value = holder.get(key);
        ParseRecord original = parsed != null && Compare.sameValue(parsed.value(), value) ? parsed : null;
        if (value instanceof JSObject object) {
            nesting.enter();
            if (object.isArray()) {
                long length = Properties.lengthOfArrayLike(object);
                for (long i = 0; i < length; i++) {
                    replace(object, PropertyKey.of(i), original);
                }
            } else {
                for (PropertyKey member : Properties.enumerableKeys(object)) {
                    replace(object, member, original);
                }
            }
            nesting.leave();
        }
        String source = original == null ? null : original.source();
        JSObject context = source == null ? realm.newObject() : CONTEXT.create(realm, source);
        return function.call(holder, key.toValue(), value, context);
    }

    private void replace(JSObject object, PropertyKey key, @Nullable ParseRecord original) {
        Object revived = revive(
                object, key, original == null ? null : original.children().get(key));
        if (revived == Undefined.VALUE) {
            object.delete(key);
        } else {
            object.createDataProperty(key, revived);
        }
    }
}
