package dev.badak.builtins.collection;

import dev.badak.runtime.Calls;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Undefined;

/** <a href="https://tc39.es/ecma262/#sec-properties-of-the-weakmap-prototype-object">WeakMap.prototype</a>. */
@MembersOf(Intrinsic.WEAK_MAP_PROTOTYPE)
public final class WeakMapPrototype {
    private WeakMapPrototype() {}

    private static JSWeakMap thisMap(Object self, String method) {
        if (self instanceof JSWeakMap map) {
            return map;
        }
        throw CollectionMessages.wrongReceiver("WeakMap", method, self);
    }

    private static Object requireKey(Object key) {
        if (!WeakTable.canBeHeldWeakly(key)) {
            throw CollectionMessages.WEAK_MAP_KEY.error();
        }
        return key;
    }

    @Method
    public static boolean delete(Realm realm, Object self, Object key) {
        return thisMap(self, "delete").remove(key);
    }

    @Method
    public static Object get(Realm realm, Object self, Object key) {
        Object value = thisMap(self, "get").lookUp(key);
        return value != null ? value : Undefined.VALUE;
    }

    @Method
    public static Object getOrInsert(Realm realm, Object self, Object key, Object fallback) {
        JSWeakMap map = thisMap(self, "getOrInsert");
        Object value = map.lookUp(requireKey(key));
        if (value == null) {
            value = fallback;
            map.store(key, value);
        }
        return value;
    }

    @Method
    public static Object getOrInsertComputed(Realm realm, Object self, Object key, Object callback) {
        JSWeakMap map = thisMap(self, "getOrInsertComputed");
        Object value = map.lookUp(requireKey(key));
        JSObject function = Calls.requireCallable(callback);
        if (value == null) {
            value = function.call(Undefined.VALUE, key);
            map.store(key, value);
        }
        return value;
    }

    @Method
    public static boolean has(Realm realm, Object self, Object key) {
        return thisMap(self, "has").lookUp(key) != null;
    }

    @Method
    public static JSWeakMap set(Realm realm, Object self, Object key, Object value) {
        JSWeakMap map = thisMap(self, "set");
        map.store(requireKey(key), value);
        return map;
    }
}
