package dev.badak.builtins.array;

import dev.badak.runtime.ArrayIterator;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;

/** <a href="https://tc39.es/ecma262/#sec-%25arrayiteratorprototype%25-object">%ArrayIteratorPrototype%</a>. */
@MembersOf(Intrinsic.ARRAY_ITERATOR_PROTOTYPE)
public final class ArrayIteratorPrototype {
    private ArrayIteratorPrototype() {}

    @Method
    public static JSObject next(Realm realm, Object self) {
        if (self instanceof ArrayIterator iterator) {
            return iterator.next(realm);
        }
        throw Messages.INCOMPATIBLE_RECEIVER.error("Array Iterator.prototype.next", self);
    }
}
