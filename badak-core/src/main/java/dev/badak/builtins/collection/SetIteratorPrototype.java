package dev.badak.builtins.collection;

import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;

/** <a href="https://tc39.es/ecma262/#sec-%25setiteratorprototype%25-object">%SetIteratorPrototype%</a>. */
@MembersOf(Intrinsic.SET_ITERATOR_PROTOTYPE)
public final class SetIteratorPrototype {
    private SetIteratorPrototype() {}

    @Method
    public static JSObject next(Realm realm, Object self) {
        return TableIterator.next(realm, self, Intrinsic.SET_ITERATOR_PROTOTYPE);
    }
}
