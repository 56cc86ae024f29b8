package dev.badak.builtins.async;

import dev.badak.runtime.Calls;
import dev.badak.runtime.Convert;
import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.async.InnerIterator;
import dev.badak.runtime.async.Promise;
import dev.badak.runtime.async.Reaction;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Keys;
import dev.badak.values.Numbers;
import dev.badak.values.Symbol;
import dev.badak.values.Undefined;
import org.jspecify.annotations.Nullable;

/** <a href="https://tc39.es/ecma262/#sec-array.fromasync">Array.fromAsync</a>. An instance is one call. */
@MembersOf(Intrinsic.ARRAY)
public final class ArrayFromAsync extends Reaction {
    /** What is being awaited. */
    private enum Awaiting {
        ITERATOR_RESULT,
        ELEMENT,
        MAPPED_VALUE,
        CLOSING
    }

    private final Promise promise;
    private final JSObject target;
    private final @Nullable JSObject mapper;
    private final Object thisArg;

    /** Null for an array-like source. */
    private final @Nullable InnerIterator iterator;

    private final JSObject source;
    private final long length;
    private long index;
    private Awaiting awaiting = Awaiting.ITERATOR_RESULT;
    private Object failure = Undefined.VALUE;

    private ArrayFromAsync(Realm realm, Object constructor, Object items, Object mapper, Object thisArg) {
        super(realm);
        this.promise = new Promise(realm);
        this.mapper = mapper == Undefined.VALUE ? null : Calls.requireCallable(mapper);
        this.thisArg = thisArg;
        JSObject asyncMethod = Properties.getMethod(realm, items, Symbol.ASYNC_ITERATOR);
        JSObject method = asyncMethod != null ? asyncMethod : Properties.getMethod(realm, items, Symbol.ITERATOR);
        JSObject maker = Calls.isConstructor(constructor) ? (JSObject) constructor : realm.intrinsic(Intrinsic.ARRAY);
        this.source = Convert.toObject(realm, items);
        if (method == null) {
            this.length = Properties.lengthOfArrayLike(source);
            this.target = maker.construct(new Object[] {Numbers.box(length)}, maker);
            this.iterator = null;
        } else {
            this.length = 0;
            this.target = maker.construct(JSObject.NO_VALUES, maker);
            this.iterator = asyncMethod != null
                    ? InnerIterator.fromAsyncMethod(realm, items, method)
                    : InnerIterator.fromSyncMethod(realm, items, method);
        }
    }

    @Method(length = 1)
    public static Promise fromAsync(Realm realm, Object self, Object items, Object mapper, Object thisArg) {
        try {
            ArrayFromAsync call = new ArrayFromAsync(realm, self, items, mapper, thisArg);
            call.requestNext();
            return call.promise;
        } catch (JSException | StackOverflowError thrown) {
            return Promise.rejected(realm, JSException.of(thrown).value);
        }
    }

    @Override
    protected void react(boolean isRejected, Object value) {
        if (awaiting == Awaiting.CLOSING) {
            promise.reject(failure);
        } else if (isRejected) {
            fail(value);
        } else {
            try {
                take(value);
            } catch (JSException | StackOverflowError thrown) {
                fail(JSException.of(thrown).value);
            }
        }
    }

    private void requestNext() {
        awaiting = iterator != null ? Awaiting.ITERATOR_RESULT : Awaiting.ELEMENT;
        if (iterator != null) {
            await(iterator.next(null));
        } else if (index < length) {
            await(source.get(index));
        } else {
            finish();
        }
    }

    private void take(Object awaited) {
        Object value = awaiting == Awaiting.ITERATOR_RESULT ? InnerIterator.valueUnlessDone(awaited) : awaited;
        if (value == null) {
            finish();
            return;
        }
        JSObject pendingMapper = awaiting == Awaiting.MAPPED_VALUE ? null : mapper;
        awaiting = Awaiting.MAPPED_VALUE;
        if (pendingMapper != null) {
            await(pendingMapper.call(thisArg, value, Numbers.box(index)));
        } else {
            target.createDataPropertyOrThrow(index++, value);
            requestNext();
        }
    }

    private void finish() {
        target.put(Keys.LENGTH, Numbers.box(index));
        promise.resolve(target);
    }

    /** Closes the iterator first, unless the failure is its own. */
    private void fail(Object reason) {
        if (iterator != null && awaiting == Awaiting.MAPPED_VALUE) {
            failure = reason;
            awaiting = Awaiting.CLOSING;
            try {
                Object closing = iterator.invoke(Keys.RETURN, null);
                if (closing != null) {
                    await(closing);
                    return;
                }
            } catch (JSException superseded) {
                // The first failure is the one to report.
            }
        }
        promise.reject(reason);
    }
}
