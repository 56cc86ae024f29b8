package dev.badak.builtins.iterator;

import dev.badak.runtime.IteratorRecord;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Strings;
import dev.badak.runtime.builtin.Constructor;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;

/** <a href="https://tc39.es/ecma262/#sec-iterator-constructor">The Iterator constructor</a>. */
@MembersOf(Intrinsic.ITERATOR)
public final class IteratorConstructor {
    private IteratorConstructor() {}

    @Constructor(length = 0)
    public static JSObject construct(Realm realm, Object newTarget) {
        if (newTarget == realm.intrinsic(Intrinsic.ITERATOR)) {
            throw IteratorMessages.ABSTRACT.error();
        }
        return JSObject.create(Properties.prototypeForNew(newTarget, Intrinsic.ITERATOR));
    }

    @Method(length = 0)
    public static JSObject concat(Realm realm, Object self, Object[] iterables) {
        return new Concatenation(realm, iterables);
    }

    @Method
    public static JSObject from(Realm realm, Object self, Object value) {
        if (!(value instanceof JSObject) && !Strings.isString(value)) {
            throw IteratorMessages.NON_OBJECT.error("Iterator.from");
        }
        IteratorRecord source = Iterators.flattenable(realm, value);
        JSObject iterator = source.iterator();
        return Properties.inheritsFrom(iterator, realm.intrinsic(Intrinsic.ITERATOR_PROTOTYPE))
                ? iterator
                : new WrapForValidIteratorPrototype.Wrapper(realm, iterator, source.nextMethod());
    }

    @Method(length = 1)
    public static JSObject zip(Realm realm, Object self, Object iterables, Object options) {
        return new Zip(realm, Properties.requireObject(iterables), options, false);
    }

    @Method(length = 1)
    public static JSObject zipKeyed(Realm realm, Object self, Object iterables, Object options) {
        return new Zip(realm, Properties.requireObject(iterables), options, true);
    }
}
