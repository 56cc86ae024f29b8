package dev.badak.builtins.iterator;

import dev.badak.runtime.IteratorRecord;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Undefined;

/** <a href="https://tc39.es/ecma262/#sec-%25iteratorhelperprototype%25-object">%IteratorHelperPrototype%</a>. */
@MembersOf(Intrinsic.ITERATOR_HELPER_PROTOTYPE)
public final class IteratorHelperPrototype {
    private IteratorHelperPrototype() {}

    @Method
    public static JSObject next(Realm realm, Object self) {
        return helper(self, "next").next(realm);
    }

    @Method(name = "return")
    public static JSObject close(Realm realm, Object self) {
        helper(self, "return").close();
        return IteratorRecord.result(realm, Undefined.VALUE, true);
    }

    private static IteratorHelper helper(Object self, String method) {
        if (self instanceof IteratorHelper helper) {
            return helper;
        }
        throw Messages.INCOMPATIBLE_RECEIVER.error("Iterator Helper.prototype." + method, self);
    }
}
