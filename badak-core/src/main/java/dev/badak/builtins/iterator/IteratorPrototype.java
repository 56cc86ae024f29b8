package dev.badak.builtins.iterator;

import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;

/** <a href="https://tc39.es/ecma262/#sec-%25iterator.prototype%25-object">Iterator.prototype</a>. */
@MembersOf(Intrinsic.ITERATOR_PROTOTYPE)
public final class IteratorPrototype {
    private IteratorPrototype() {}

    @Method(name = "@@iterator")
    public static Object iterator(Realm realm, Object self) {
        return self;
    }
}
