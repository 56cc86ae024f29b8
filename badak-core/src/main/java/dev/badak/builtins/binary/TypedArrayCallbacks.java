package dev.badak.builtins.binary;

import dev.badak.builtins.array.ArrayMessages;
import dev.badak.runtime.Calls;
import dev.badak.runtime.Convert;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.runtime.binary.TypedArray;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Undefined;

/**
 * The methods of <a href="https://tc39.es/ecma262/#sec-properties-of-the-%typedarrayprototype%-object">
 * %TypedArray%.prototype</a> that call a function for each element. Elements that go away meanwhile read as undefined.
 */
@MembersOf(Intrinsic.TYPED_ARRAY_PROTOTYPE)
public final class TypedArrayCallbacks {
    /** What a search gives when it stops, and the callback's answer that stops it. */
    private enum Goal {
        ELEMENT(Undefined.VALUE, true),
        INDEX(-1, true),
        SOME(false, true),
        EVERY(true, false);

        @SuppressWarnings("ImmutableEnumChecker") // A primitive value.
        final Object whenExhausted;

        final boolean stopsAt;

        Goal(Object whenExhausted, boolean stopsAt) {
            this.whenExhausted = whenExhausted;
            this.stopsAt = stopsAt;
        }
    }

    private TypedArrayCallbacks() {}

    @Method(length = 1)
    public static Object every(Realm realm, Object self, Object callback, Object thisArg) {
        return search(realm, self, callback, thisArg, Goal.EVERY, false, "every");
    }

    @Method(length = 1)
    public static TypedArray filter(Realm realm, Object self, Object callback, Object thisArg) {
        TypedArray array = TypedArrays.require(self);
        int length = array.validLength("filter");
        JSObject function = Calls.requireCallable(callback);
        JSArray kept = JSArray.empty(realm);
        for (int i = 0; i < length; i++) {
            ElementRanges.poll(realm, i);
            Object element = array.load(i);
            if (Convert.toBoolean(function.call(thisArg, element, i, array))) {
                kept.append(element);
            }
        }
        TypedArray result = TypedArrays.createBySpecies(realm, array, kept.length);
        ElementRanges.storeAll(realm, kept, result, 0, kept.length);
        return result;
    }

    @Method(length = 1)
    public static Object find(Realm realm, Object self, Object predicate, Object thisArg) {
        return search(realm, self, predicate, thisArg, Goal.ELEMENT, false, "find");
    }

    @Method(length = 1)
    public static Object findIndex(Realm realm, Object self, Object predicate, Object thisArg) {
        return search(realm, self, predicate, thisArg, Goal.INDEX, false, "findIndex");
    }

    @Method(length = 1)
    public static Object findLast(Realm realm, Object self, Object predicate, Object thisArg) {
        return search(realm, self, predicate, thisArg, Goal.ELEMENT, true, "findLast");
    }

    @Method(length = 1)
    public static Object findLastIndex(Realm realm, Object self, Object predicate, Object thisArg) {
        return search(realm, self, predicate, thisArg, Goal.INDEX, true, "findLastIndex");
    }

    @Method(length = 1)
    public static void forEach(Realm realm, Object self, Object callback, Object thisArg) {
        TypedArray array = TypedArrays.require(self);
        int length = array.validLength("forEach");
        JSObject function = Calls.requireCallable(callback);
        for (int i = 0; i < length; i++) {
            ElementRanges.poll(realm, i);
            function.call(thisArg, array.load(i), i, array);
        }
    }

    @Method(length = 1)
    public static TypedArray map(Realm realm, Object self, Object callback, Object thisArg) {
        TypedArray array = TypedArrays.require(self);
        int length = array.validLength("map");
        JSObject function = Calls.requireCallable(callback);
        TypedArray result = TypedArrays.createBySpecies(realm, array, length);
        for (int i = 0; i < length; i++) {
            ElementRanges.poll(realm, i);
            result.store(i, function.call(thisArg, array.load(i), i, array));
        }
        return result;
    }

    @Method(length = 1)
    public static Object reduce(Realm realm, Object self, Object[] arguments) {
        return fold(realm, self, arguments, false, "reduce");
    }

    @Method(length = 1)
    public static Object reduceRight(Realm realm, Object self, Object[] arguments) {
        return fold(realm, self, arguments, true, "reduceRight");
    }

    @Method(length = 1)
    public static Object some(Realm realm, Object self, Object callback, Object thisArg) {
        return search(realm, self, callback, thisArg, Goal.SOME, false, "some");
    }

    private static Object search(
            Realm realm, Object self, Object predicate, Object thisArg, Goal goal, boolean backwards, String method) {
        TypedArray array = TypedArrays.require(self);
        int length = array.validLength(method);
        JSObject function = Calls.requireCallable(predicate);
        for (int turn = 0; turn < length; turn++) {
            ElementRanges.poll(realm, turn);
            int index = backwards ? length - 1 - turn : turn;
            Object element = array.load(index);
            if (Convert.toBoolean(function.call(thisArg, element, index, array)) == goal.stopsAt) {
                return switch (goal) {
                    case ELEMENT -> element;
                    case INDEX -> index;
                    case SOME, EVERY -> goal.stopsAt;
                };
            }
        }
        return goal.whenExhausted;
    }

    private static Object fold(Realm realm, Object self, Object[] arguments, boolean backwards, String method) {
        TypedArray array = TypedArrays.require(self);
        int length = array.validLength(method);
        JSObject function = Calls.requireCallable(Calls.argument(arguments, 0));
        Object total = arguments.length > 1 ? arguments[1] : null;
        for (int turn = 0; turn < length; turn++) {
            ElementRanges.poll(realm, turn);
            int index = backwards ? length - 1 - turn : turn;
            Object element = array.load(index);
            total = total == null ? element : function.call(Undefined.VALUE, total, element, index, array);
        }
        if (total == null) {
            throw ArrayMessages.EMPTY_REDUCE.error();
        }
        return total;
    }
}
