package dev.badak.builtins.collection;

import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Constructor;
import dev.badak.runtime.builtin.Getter;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;

/** <a href="https://tc39.es/ecma262/#sec-set-constructor">The Set constructor</a>. */
@MembersOf(Intrinsic.SET)
public final class SetConstructor {
    private SetConstructor() {}

    @Constructor(length = 0)
    public static JSSet construct(Realm realm, Object newTarget, Object iterable) {
        JSSet set = new JSSet(Properties.prototypeForNew(newTarget, Intrinsic.SET));
        Filling.withValues(realm, set, iterable);
        return set;
    }

    @Getter(name = "@@species")
    public static Object species(Realm realm, Object self) {
        return self;
    }
}
