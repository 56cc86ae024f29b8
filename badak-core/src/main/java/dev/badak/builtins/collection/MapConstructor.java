package dev.badak.builtins.collection;

import dev.badak.runtime.Calls;
import dev.badak.runtime.Convert;
import dev.badak.runtime.IteratorRecord;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Constructor;
import dev.badak.runtime.builtin.Getter;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Numbers;
import dev.badak.values.Undefined;

/** <a href="https://tc39.es/ecma262/#sec-map-constructor">The Map constructor</a>. */
@MembersOf(Intrinsic.MAP)
public final class MapConstructor {
    private MapConstructor() {}

    @Constructor(length = 0)
    public static JSMap construct(Realm realm, Object newTarget, Object iterable) {
        JSMap map = new JSMap(Properties.prototypeForNew(newTarget, Intrinsic.MAP));
        Filling.withEntries(realm, map, iterable);
        return map;
    }

    @Method
    public static JSMap groupBy(Realm realm, Object self, Object items, Object callback) {
        return group(realm, items, callback, false);
    }

    /** GroupBy: a map from each key to an array. For {@code Object.groupBy}, the keys are {@link PropertyKey}s. */
    public static JSMap group(Realm realm, Object items, Object callback, boolean byPropertyKey) {
        if (Convert.isNullish(items)) {
            throw Messages.CALLED_ON_NULLISH.error(byPropertyKey ? "Object.groupBy" : "Map.groupBy");
        }
        JSObject function = Calls.requireCallable(callback);
        JSMap groups = new JSMap(realm.intrinsic(Intrinsic.MAP_PROTOTYPE));
        IteratorRecord iteration = IteratorRecord.open(realm, items);
        try {
            long index = 0;
            for (Object item; (item = iteration.step()) != null; index++) {
                realm.agent.poll();
                Object result = function.call(Undefined.VALUE, item, Numbers.box(index));
                Object key = byPropertyKey ? Convert.toPropertyKey(result) : result;
                if (groups.lookUp(key) instanceof JSArray group) {
                    group.append(item);
                } else {
                    groups.store(key, JSArray.of(realm, item));
                }
            }
        } catch (JSException failure) {
            iteration.closeAfterThrow();
            throw failure;
        }
        return groups;
    }

    @Getter(name = "@@species")
    public static Object species(Realm realm, Object self) {
        return self;
    }
}
