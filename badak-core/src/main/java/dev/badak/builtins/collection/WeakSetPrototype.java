package dev.badak.builtins.collection;

import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;

/** <a href="https://tc39.es/ecma262/#sec-properties-of-the-weakset-prototype-object">WeakSet.prototype</a>. */
@MembersOf(Intrinsic.WEAK_SET_PROTOTYPE)
public final class WeakSetPrototype {
    private WeakSetPrototype() {}

    private static JSWeakSet thisSet(Object self, String method) {
        if (self instanceof JSWeakSet set) {
            return set;
        }
        throw CollectionMessages.wrongReceiver("WeakSet", method, self);
    }

    @Method
    public static JSWeakSet add(Realm realm, Object self, Object value) {
        JSWeakSet set = thisSet(self, "add");
        if (!WeakTable.canBeHeldWeakly(value)) {
            throw CollectionMessages.WEAK_SET_VALUE.error();
        }
        set.store(value, true);
        return set;
    }

    @Method
    public static boolean delete(Realm realm, Object self, Object value) {
        return thisSet(self, "delete").remove(value);
    }

    @Method
    public static boolean has(Realm realm, Object self, Object value) {
        return thisSet(self, "has").lookUp(value) != null;
    }
}
