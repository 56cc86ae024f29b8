package dev.badak.builtins.iterator;

import dev.badak.runtime.Calls;
import dev.badak.runtime.IteratorRecord;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Keys;
import dev.badak.values.Undefined;

/** The prototype of what {@code Iterator.from} puts around an iterator that does not inherit the helpers. */
@MembersOf(Intrinsic.WRAP_FOR_VALID_ITERATOR_PROTOTYPE)
public final class WrapForValidIteratorPrototype {
    static final class Wrapper extends JSObject {
        final JSObject iterator;
        final Object next;

        Wrapper(Realm realm, JSObject iterator, Object next) {
            super(realm.intrinsic(Intrinsic.WRAP_FOR_VALID_ITERATOR_PROTOTYPE));
            this.iterator = iterator;
            this.next = next;
        }
    }

    private WrapForValidIteratorPrototype() {}

    @Method
    public static Object next(Realm realm, Object self) {
        Wrapper wrapper = wrapper(self, "next");
        return Calls.requireCallable(wrapper.next).call(wrapper.iterator);
    }

    @Method(name = "return")
    public static Object close(Realm realm, Object self) {
        JSObject iterator = wrapper(self, "return").iterator;
        JSObject method = Properties.getMethod(iterator, Keys.RETURN);
        return method != null ? method.call(iterator) : IteratorRecord.result(realm, Undefined.VALUE, true);
    }

    private static Wrapper wrapper(Object self, String method) {
        if (self instanceof Wrapper wrapper) {
            return wrapper;
        }
        throw Messages.INCOMPATIBLE_RECEIVER.error("%WrapForValidIteratorPrototype%." + method, self);
    }
}
