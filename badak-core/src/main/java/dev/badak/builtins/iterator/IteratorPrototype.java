package dev.badak.builtins.iterator;

import dev.badak.runtime.Calls;
import dev.badak.runtime.Compare;
import dev.badak.runtime.Convert;
import dev.badak.runtime.IteratorRecord;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Getter;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.runtime.builtin.Setter;
import dev.badak.values.Keys;
import dev.badak.values.Numbers;
import dev.badak.values.PropertyKey;
import dev.badak.values.Symbol;
import dev.badak.values.Undefined;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** <a href="https://tc39.es/ecma262/#sec-%25iterator.prototype%25-object">Iterator.prototype</a>. */
@MembersOf(Intrinsic.ITERATOR_PROTOTYPE)
public final class IteratorPrototype {
    private static final List<String> UNDERSIZED = List.of("only-full", "allow-partial");

    private IteratorPrototype() {}

    @Getter
    public static JSObject constructor(Realm realm, Object self) {
        return realm.intrinsic(Intrinsic.ITERATOR);
    }

    @Setter(name = "constructor")
    public static void setConstructor(Realm realm, Object self, Object value) {
        shadow(realm, self, Keys.CONSTRUCTOR, value);
    }

    @Method
    public static JSObject chunks(Realm realm, Object self, Object size) {
        JSObject iterator = Iterators.receiver(self, "chunks");
        long count = groupSize(realm, iterator, size);
        return new Stage.Chunks(realm, Iterators.direct(realm, iterator), count);
    }

    @Method
    public static JSObject drop(Realm realm, Object self, Object limit) {
        JSObject iterator = Iterators.receiver(self, "drop");
        long count = limit(realm, iterator, limit);
        return new Stage.Drop(realm, Iterators.direct(realm, iterator), count);
    }

    @Method
    public static boolean every(Realm realm, Object self, Object test) {
        return search(realm, Iterators.withCallback(realm, self, "every", test), test, Boolean.FALSE) == null;
    }

    @Method
    public static JSObject filter(Realm realm, Object self, Object test) {
        return new Stage.Filter(realm, Iterators.withCallback(realm, self, "filter", test), (JSObject) test);
    }

    @Method
    public static Object find(Realm realm, Object self, Object test) {
        Object found = search(realm, Iterators.withCallback(realm, self, "find", test), test, Boolean.TRUE);
        return found != null ? found : Undefined.VALUE;
    }

    @Method
    public static JSObject flatMap(Realm realm, Object self, Object mapper) {
        return new Stage.FlatMap(realm, Iterators.withCallback(realm, self, "flatMap", mapper), (JSObject) mapper);
    }

    @Method
    public static void forEach(Realm realm, Object self, Object callback) {
        search(realm, Iterators.withCallback(realm, self, "forEach", callback), callback, null);
    }

    @Method(length = 1)
    public static boolean includes(Realm realm, Object self, Object wanted, Object skipped) {
        JSObject iterator = Iterators.receiver(self, "includes");
        long first;
        try {
            first = skipped == Undefined.VALUE ? 0 : Iterators.count(Iterators.integer(skipped, true));
        } catch (JSException thrown) {
            throw Iterators.abandon(realm, iterator, thrown);
        }
        IteratorRecord source = Iterators.direct(realm, iterator);
        long position = 0;
        for (Object value; (value = source.step()) != null; position++) {
            realm.agent.poll();
            if (position >= first && Compare.sameValueZero(wanted, value)) {
                source.close();
                return true;
            }
        }
        return false;
    }

    @Method
    public static JSObject map(Realm realm, Object self, Object mapper) {
        return new Stage.Mapping(realm, Iterators.withCallback(realm, self, "map", mapper), (JSObject) mapper);
    }

    @Method(length = 1)
    public static Object reduce(Realm realm, Object self, Object[] arguments) {
        IteratorRecord source = Iterators.withCallback(realm, self, "reduce", Calls.argument(arguments, 0));
        JSObject reducer = (JSObject) arguments[0];
        Object total = arguments.length > 1 ? arguments[1] : source.step();
        if (total == null) {
            throw IteratorMessages.EMPTY_REDUCE.error();
        }
        long position = arguments.length > 1 ? 0 : 1;
        try {
            for (Object value; (value = source.step()) != null; position++) {
                realm.agent.poll();
                total = reducer.call(Undefined.VALUE, total, value, Numbers.box(position));
            }
        } catch (JSException thrown) {
            source.closeAfterThrow();
            throw thrown;
        }
        return total;
    }

    @Method
    public static boolean some(Realm realm, Object self, Object test) {
        return search(realm, Iterators.withCallback(realm, self, "some", test), test, Boolean.TRUE) != null;
    }

    @Method
    public static JSObject take(Realm realm, Object self, Object limit) {
        JSObject iterator = Iterators.receiver(self, "take");
        long count = limit(realm, iterator, limit);
        return new Stage.Take(realm, Iterators.direct(realm, iterator), count);
    }

    @Method
    public static JSArray toArray(Realm realm, Object self) {
        IteratorRecord source = Iterators.direct(realm, Iterators.receiver(self, "toArray"));
        return JSArray.copyOf(realm, source.toList());
    }

    @Method(length = 1)
    public static JSObject windows(Realm realm, Object self, Object size, Object undersized) {
        JSObject iterator = Iterators.receiver(self, "windows");
        long count = groupSize(realm, iterator, size);
        boolean allowsPartial;
        try {
            allowsPartial = Iterators.choice(undersized, UNDERSIZED) > 0;
        } catch (JSException thrown) {
            throw Iterators.abandon(realm, iterator, thrown);
        }
        return new Stage.Windows(realm, Iterators.direct(realm, iterator), count, allowsPartial);
    }

    @Method(name = "@@dispose")
    public static void dispose(Realm realm, Object self) {
        JSObject method = Properties.getMethod(realm, self, Keys.RETURN);
        if (method != null) {
            method.call(self);
        }
    }

    @Method(name = "@@iterator")
    public static Object iterator(Realm realm, Object self) {
        return self;
    }

    @Getter(name = "@@toStringTag")
    public static String toStringTag(Realm realm, Object self) {
        return "Iterator";
    }

    @Setter(name = "@@toStringTag")
    public static void setToStringTag(Realm realm, Object self, Object value) {
        shadow(realm, self, Symbol.TO_STRING_TAG, value);
    }

    /** SetterThatIgnoresPrototypeProperties. */
    private static void shadow(Realm realm, Object self, PropertyKey key, Object value) {
        JSObject object = Properties.requireObject(self);
        if (object == realm.intrinsic(Intrinsic.ITERATOR_PROTOTYPE)) {
            throw Messages.READ_ONLY.error(key, "object", object);
        }
        if (object.hasOwnProperty(key)) {
            object.put(key, value);
        } else {
            object.createDataPropertyOrThrow(key, value);
        }
    }

    private static long limit(Realm realm, JSObject iterator, Object limit) {
        try {
            return Iterators.count(Convert.toNumber(limit));
        } catch (JSException thrown) {
            throw Iterators.abandon(realm, iterator, thrown);
        }
    }

    private static long groupSize(Realm realm, JSObject iterator, Object size) {
        try {
            return Iterators.inRange(Iterators.integer(size, false), 1, JSArray.MAX_LENGTH);
        } catch (JSException thrown) {
            throw Iterators.abandon(realm, iterator, thrown);
        }
    }

    /** The first value for which the callback gives this answer. With no answer to look for, it visits them all. */
    private static @Nullable Object search(
            Realm realm, IteratorRecord source, Object callback, @Nullable Boolean answer) {
        long position = 0;
        try {
            for (Object value; (value = source.step()) != null; position++) {
                realm.agent.poll();
                Object result = ((JSObject) callback).call(Undefined.VALUE, value, Numbers.box(position));
                if (answer != null && Convert.toBoolean(result) == answer) {
                    source.close();
                    return value;
                }
            }
        } catch (JSException thrown) {
            source.closeAfterThrow();
            throw thrown;
        }
        return null;
    }
}
