package dev.badak.builtins.array;

import dev.badak.runtime.ArrayIterator;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.runtime.builtin.Data;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Keys;
import dev.badak.values.PropertyKey;

/**
 * <a href="https://tc39.es/ecma262/#sec-properties-of-the-array-prototype-object">Array.prototype</a>: its iterators
 * and its data properties.
 */
@MembersOf(Intrinsic.ARRAY_PROTOTYPE)
public final class ArrayPrototype {
    private static final String UNSCOPABLE = "at copyWithin entries fill find findIndex findLast findLastIndex flat "
            + "flatMap includes keys toReversed toSorted toSpliced values";

    private ArrayPrototype() {}

    @Method
    public static ArrayIterator entries(Realm realm, Object self) {
        return new ArrayIterator(realm, ArrayLikes.receiver(realm, self, "entries"), ArrayIterator.Yield.ENTRIES);
    }

    @Method
    public static ArrayIterator keys(Realm realm, Object self) {
        return new ArrayIterator(realm, ArrayLikes.receiver(realm, self, "keys"), ArrayIterator.Yield.KEYS);
    }

    @Method
    public static ArrayIterator values(Realm realm, Object self) {
        return new ArrayIterator(realm, ArrayLikes.receiver(realm, self, "values"), ArrayIterator.Yield.VALUES);
    }

    @Data(name = "@@iterator")
    public static Object iterator(Realm realm) {
        return realm.original(Intrinsic.ARRAY_PROTOTYPE, Keys.VALUES);
    }

    @Data(name = "@@unscopables", attributes = Attributes.CONFIGURABLE)
    public static JSObject unscopables(Realm realm) {
        JSObject names = JSObject.create(null);
        for (String name : UNSCOPABLE.split(" ", -1)) {
            Properties.defineNamed(names, PropertyKey.of(name), true);
        }
        return names;
    }
}
