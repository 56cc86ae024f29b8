package dev.badak.builtins.collection;

import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;

/** <a href="https://tc39.es/ecma262/#sec-properties-of-the-weak-ref-prototype-object">WeakRef.prototype</a>. */
@MembersOf(Intrinsic.WEAK_REF_PROTOTYPE)
public final class WeakRefPrototype {
    private WeakRefPrototype() {}

    @Method
    public static Object deref(Realm realm, Object self) {
        if (self instanceof JSWeakRef reference) {
            return reference.deref(realm);
        }
        throw CollectionMessages.wrongReceiver("WeakRef", "deref", self);
    }
}
