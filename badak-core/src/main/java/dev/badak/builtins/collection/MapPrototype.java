package dev.badak.builtins.collection;

import dev.badak.runtime.ArrayIterator.Yield;
import dev.badak.runtime.Calls;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Data;
import dev.badak.runtime.builtin.Getter;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;

/** <a href="https://tc39.es/ecma262/#sec-properties-of-the-map-prototype-object">Map.prototype</a>. */
@MembersOf(Intrinsic.MAP_PROTOTYPE)
public final class MapPrototype {
    private MapPrototype() {}

    private static JSMap thisMap(Object self, String method) {
        if (self instanceof JSMap map) {
            return map;
        }
        throw CollectionMessages.wrongReceiver("Map", method, self);
    }

    @Method
    public static void clear(Realm realm, Object self) {
        thisMap(self, "clear").clear();
    }

    @Method
    public static boolean delete(Realm realm, Object self, Object key) {
        return thisMap(self, "delete").remove(key);
    }

    @Method
    public static TableIterator entries(Realm realm, Object self) {
        return new TableIterator(realm, Intrinsic.MAP_ITERATOR_PROTOTYPE, thisMap(self, "entries"), Yield.ENTRIES);
    }

    @Method(length = 1)
    public static void forEach(Realm realm, Object self, Object callback, Object thisArgument) {
        thisMap(self, "forEach").forEach(callback, thisArgument, realm.agent);
    }

    @Method
    public static Object get(Realm realm, Object self, Object key) {
        Object value = thisMap(self, "get").lookUp(key);
        return value != null ? value : Undefined.VALUE;
    }

    @Method
    public static Object getOrInsert(Realm realm, Object self, Object key, Object fallback) {
        JSMap map = thisMap(self, "getOrInsert");
        Object value = map.lookUp(key);
        if (value == null) {
            value = fallback;
            map.store(key, value);
        }
        return value;
    }

    @Method
    public static Object getOrInsertComputed(Realm realm, Object self, Object key, Object callback) {
        JSMap map = thisMap(self, "getOrInsertComputed");
        JSObject function = Calls.requireCallable(callback);
        Object value = map.lookUp(key);
        if (value == null) {
            value = function.call(Undefined.VALUE, TableKeys.canonical(key));
            map.store(key, value);
        }
        return value;
    }

    @Method
    public static boolean has(Realm realm, Object self, Object key) {
        return thisMap(self, "has").has(key);
    }

    @Method
    public static TableIterator keys(Realm realm, Object self) {
        return new TableIterator(realm, Intrinsic.MAP_ITERATOR_PROTOTYPE, thisMap(self, "keys"), Yield.KEYS);
    }

    @Method
    public static JSMap set(Realm realm, Object self, Object key, Object value) {
        JSMap map = thisMap(self, "set");
        map.store(key, value);
        return map;
    }

    @Getter
    public static int size(Realm realm, Object self) {
        return thisMap(self, "size").size();
    }

    @Method
    public static TableIterator values(Realm realm, Object self) {
        return new TableIterator(realm, Intrinsic.MAP_ITERATOR_PROTOTYPE, thisMap(self, "values"), Yield.VALUES);
    }

    @Data(name = "@@iterator")
    public static Object iterator(Realm realm) {
        return realm.original(Intrinsic.MAP_PROTOTYPE, PropertyKey.of("entries"));
    }
}
