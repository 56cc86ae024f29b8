package dev.badak.builtins.collection;

import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Constructor;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;

/** A WeakSet, and <a href="https://tc39.es/ecma262/#sec-weakset-constructor">its constructor</a>. */
@MembersOf(Intrinsic.WEAK_SET)
public final class JSWeakSet extends WeakTable {
    private JSWeakSet(JSObject prototype) {
        super(prototype);
    }

    @Constructor(length = 0)
    public static JSWeakSet create(Realm realm, Object newTarget, Object iterable) {
        JSWeakSet set = new JSWeakSet(Properties.prototypeForNew(newTarget, Intrinsic.WEAK_SET));
        Filling.withValues(realm, set, iterable);
        return set;
    }
}
