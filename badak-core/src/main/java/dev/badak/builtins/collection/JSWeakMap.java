package dev.badak.builtins.collection;

import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Constructor;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;

/** A WeakMap, and <a href="https://tc39.es/ecma262/#sec-weakmap-constructor">its constructor</a>. */
@MembersOf(Intrinsic.WEAK_MAP)
public final class JSWeakMap extends WeakTable {
    private JSWeakMap(JSObject prototype) {
        super(prototype);
    }

    @Constructor(length = 0)
    public static JSWeakMap create(Realm realm, Object newTarget, Object iterable) {
        JSWeakMap map = new JSWeakMap(Properties.prototypeForNew(newTarget, Intrinsic.WEAK_MAP));
        Filling.withEntries(realm, map, iterable);
        return map;
    }
}
