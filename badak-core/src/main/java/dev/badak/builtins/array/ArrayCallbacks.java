package dev.badak.builtins.array;

import dev.badak.runtime.Calls;
import dev.badak.runtime.Convert;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Numbers;
import dev.badak.values.Undefined;

/** The methods of {@link ArrayPrototype} that call a function for each element. */
@MembersOf(Intrinsic.ARRAY_PROTOTYPE)
public final class ArrayCallbacks {
    private ArrayCallbacks() {}

    private static Walk walk(Realm realm, Object self, String method) {
        JSObject object = ArrayLikes.receiver(realm, self, method);
        return Walk.up(realm, object, 0, Properties.lengthOfArrayLike(object));
    }

    @Method(length = 1)
    public static boolean every(Realm realm, Object self, Object callback, Object receiver) {
        return !anyGives(false, walk(realm, self, "every"), Calls.requireCallable(callback), receiver);
    }

    @Method(length = 1)
    public static boolean some(Realm realm, Object self, Object callback, Object receiver) {
        return anyGives(true, walk(realm, self, "some"), Calls.requireCallable(callback), receiver);
    }

    private static boolean anyGives(boolean answer, Walk walk, JSObject test, Object receiver) {
        for (Object value; (value = walk.next()) != null; ) {
            if (Convert.toBoolean(walk.call(test, receiver, value)) == answer) {
                return true;
            }
        }
        return false;
    }

    @Method(length = 1)
    public static JSObject filter(Realm realm, Object self, Object callback, Object receiver) {
        Walk walk = walk(realm, self, "filter");
        JSObject test = Calls.requireCallable(callback);
        ArrayBuilder result = ArrayBuilder.like(realm, walk.object, 0);
        long count = 0;
        for (Object value; (value = walk.next()) != null; ) {
            if (Convert.toBoolean(walk.call(test, receiver, value))) {
                result.set(count++, value);
            }
        }
        return result.finish(count);
    }

    @Method(length = 1)
    public static Object find(Realm realm, Object self, Object callback, Object receiver) {
        return search(realm, ArrayLikes.receiver(realm, self, "find"), callback, receiver, true, false);
    }

    @Method(length = 1)
    public static Object findIndex(Realm realm, Object self, Object callback, Object receiver) {
        return search(realm, ArrayLikes.receiver(realm, self, "findIndex"), callback, receiver, true, true);
    }

    @Method(length = 1)
    public static Object findLast(Realm realm, Object self, Object callback, Object receiver) {
        return search(realm, ArrayLikes.receiver(realm, self, "findLast"), callback, receiver, false, false);
    }

    @Method(length = 1)
    public static Object findLastIndex(Realm realm, Object self, Object callback, Object receiver) {
        return search(realm, ArrayLikes.receiver(realm, self, "findLastIndex"), callback, receiver, false, true);
    }

    /** FindViaPredicate. */
    private static Object search(
            Realm realm, JSObject object, Object callback, Object receiver, boolean upwards, boolean wantsIndex) {
        long length = Properties.lengthOfArrayLike(object);
        JSObject test = Calls.requireCallable(callback);
        for (long i = 0; i < length; i++) {
            realm.agent.poll();
            long index = upwards ? i : length - 1 - i;
            Object value = object.get(index);
            if (Convert.toBoolean(test.call(receiver, value, Numbers.box(index), object))) {
                return wantsIndex ? Numbers.box(index) : value;
            }
        }
        return wantsIndex ? Integer.valueOf(-1) : Undefined.VALUE;
    }

    @Method(length = 1)
    public static JSObject flatMap(Realm realm, Object self, Object callback, Object receiver) {
        Walk walk = walk(realm, self, "flatMap");
        JSObject mapper = Calls.requireCallable(callback);
        ArrayBuilder result = ArrayBuilder.like(realm, walk.object, 0);
        long count = 0;
        for (Object value; (value = walk.next()) != null; ) {
            count = ArrayCopies.flatten(realm, result, count, walk.call(mapper, receiver, value), 1);
        }
        return result.finish(count);
    }

    @Method(length = 1)
    public static void forEach(Realm realm, Object self, Object callback, Object receiver) {
        Walk walk = walk(realm, self, "forEach");
        JSObject function = Calls.requireCallable(callback);
        for (Object value; (value = walk.next()) != null; ) {
            walk.call(function, receiver, value);
        }
    }

    @Method(length = 1)
    public static JSObject map(Realm realm, Object self, Object callback, Object receiver) {
        JSObject object = ArrayLikes.receiver(realm, self, "map");
        long length = Properties.lengthOfArrayLike(object);
        JSObject mapper = Calls.requireCallable(callback);
        ArrayBuilder result = ArrayBuilder.like(realm, object, length);
        Walk walk = Walk.up(realm, object, 0, length);
        for (Object value; (value = walk.next()) != null; ) {
            result.set(walk.index, walk.call(mapper, receiver, value));
        }
        return result.finish(length);
    }

    @Method(length = 1)
    public static Object reduce(Realm realm, Object self, Object[] arguments) {
        return fold(walk(realm, self, "reduce"), arguments);
    }

    @Method(length = 1)
    public static Object reduceRight(Realm realm, Object self, Object[] arguments) {
        JSObject object = ArrayLikes.receiver(realm, self, "reduceRight");
        return fold(Walk.down(realm, object, Properties.lengthOfArrayLike(object) - 1), arguments);
    }

    private static Object fold(Walk walk, Object[] arguments) {
        JSObject reducer = Calls.requireCallable(Calls.argument(arguments, 0));
        Object total = arguments.length > 1 ? arguments[1] : walk.next();
        if (total == null) {
            throw ArrayMessages.EMPTY_REDUCE.error();
        }
        for (Object value; (value = walk.next()) != null; ) {
            total = reducer.call(Undefined.VALUE, total, value, Numbers.box(walk.index), walk.object);
        }
        return total;
    }
}
