package dev.badak.runtime.async;

import dev.badak.runtime.BuiltinFunction;
import dev.badak.runtime.Calls;
import dev.badak.runtime.Convert;
import dev.badak.runtime.Describe;
import dev.badak.runtime.IteratorRecord;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.NativeIterator;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.values.Keys;
import dev.badak.values.PropertyKey;
import dev.badak.values.Symbol;
import org.jspecify.annotations.Nullable;

/** An iterator whose methods are called one by one, for their raw results: by {@code yield*}, or asynchronously. */
public sealed class InnerIterator permits AsyncFromSyncIterator {
    final Realm realm;
    IteratorRecord record;

    /** The iterator, if it is a generator with the built-in {@code next}. */
    final @Nullable Generator generator;

    /** Whether {@code next} ignores its argument and ends with undefined, so that the record's step stands for it. */
    final boolean stepsPlainly;

    InnerIterator(Realm realm, IteratorRecord record) {
        this.realm = realm;
        this.record = record;
        NativeIterator builtin = record.array == null
                        && record.iterator() instanceof NativeIterator iterator
                        && BuiltinFunction.is(record.nextMethod(), iterator.kind(), "next")
                ? iterator
                : null;
        this.generator = builtin instanceof Generator inner ? inner : null;
        this.stepsPlainly = record.array != null || (builtin != null && generator == null);
    }

    /** GetIterator, asynchronous. The text names the iterable in an error. */
    public static InnerIterator openAsync(Realm realm, Object iterable, @Nullable Object text) {
        InnerIterator iterator = Convert.isNullish(iterable) ? null : tryOpenAsync(realm, iterable);
        if (iterator == null) {
            throw AsyncMessages.NOT_ASYNC_ITERABLE.error(text instanceof String ? text : Describe.quoted(iterable));
        }
        return iterator;
    }

    private static @Nullable InnerIterator tryOpenAsync(Realm realm, Object iterable) {
        JSObject method = Properties.getMethod(realm, iterable, Symbol.ASYNC_ITERATOR);
        if (method != null) {
            return fromAsyncMethod(realm, iterable, method);
        }
        method = Properties.getMethod(realm, iterable, Symbol.ITERATOR);
        return method == null ? null : fromSyncMethod(realm, iterable, method);
    }

    public static InnerIterator fromAsyncMethod(Realm realm, Object iterable, JSObject method) {
        if (!(method.call(iterable) instanceof JSObject iterator)) {
            throw AsyncMessages.ASYNC_ITERATOR_NOT_OBJECT.error();
        }
        return new InnerIterator(realm, new IteratorRecord(realm, iterator, iterator.get(Keys.NEXT)));
    }

    public static InnerIterator fromSyncMethod(Realm realm, Object iterable, JSObject method) {
        return new AsyncFromSyncIterator(realm, IteratorRecord.open(realm, iterable, method));
    }

    /** The {@code value} of an iterator result, or null if it is done. */
    public static @Nullable Object valueUnlessDone(Object result) {
        JSObject object = IteratorRecord.requireResult(result);
        return Convert.toBoolean(object.get(Keys.DONE)) ? null : object.get(Keys.VALUE);
    }

    /** Calls {@code next}. Here and below, a null argument is left out. */
    public Object next(@Nullable Object argument) {
        return call(Calls.requireCallable(record.nextMethod()), argument);
    }

    /** Calls {@code return} or {@code throw}. Null if there is no such method. */
    public @Nullable Object invoke(PropertyKey key, @Nullable Object argument) {
        if (record.array != null) {
            // From here on a script may hold the iterator, so it has to be one object.
            record = new IteratorRecord(realm, record.iterator(), record.nextMethod());
        }
        JSObject method = Properties.getMethod(record.iterator(), key);
        return method == null ? null : call(method, argument);
    }

    /** Calls the method that {@code yield*} has for a resumption. Null if there is none. */
    final @Nullable Object pass(Resumption how, Object argument) {
        return how == Resumption.NEXT
                ? next(argument)
                : invoke(how == Resumption.THROW ? Keys.THROW : Keys.RETURN, argument);
    }

    private Object call(JSObject method, @Nullable Object argument) {
        return argument == null ? method.call(record.iterator()) : method.call(record.iterator(), argument);
    }
}
