package dev.badak.builtins.collection;

import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;

/** <a href="https://tc39.es/ecma262/#sec-%25mapiteratorprototype%25-object">%MapIteratorPrototype%</a>. */
@MembersOf(Intrinsic.MAP_ITERATOR_PROTOTYPE)
public final class MapIteratorPrototype {
    private MapIteratorPrototype() {}

    @Method
    public static JSObject next(Realm realm, Object self) {
        return TableIterator.next(realm, self, Intrinsic.MAP_ITERATOR_PROTOTYPE);
    }
}
