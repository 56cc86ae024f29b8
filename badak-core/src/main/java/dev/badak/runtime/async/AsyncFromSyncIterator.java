package dev.badak.runtime.async;

import dev.badak.runtime.Convert;
import dev.badak.runtime.IteratorRecord;
import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.values.Keys;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;
import org.jspecify.annotations.Nullable;

/** A sync iterator whose methods give promises. No script can reach the wrapper, so it is no JavaScript object. */
final class AsyncFromSyncIterator extends InnerIterator {
    AsyncFromSyncIterator(Realm realm, IteratorRecord record) {
        super(realm, record);
    }

    @Override
    public Object next(@Nullable Object argument) {
        try {
            if (!stepsPlainly) {
                return unwrap(super.next(argument), true);
            }
            Object value = record.step();
            return awaitValue(value == null ? Undefined.VALUE : value, value == null, true);
        } catch (JSException | StackOverflowError thrown) {
            return Promise.rejected(realm, JSException.of(thrown).value);
        }
    }

    @Override
    public Object invoke(PropertyKey key, @Nullable Object argument) {
        try {
            Object result = super.invoke(key, argument);
            if (result != null) {
                return unwrap(result, key == Keys.THROW);
            }
            if (key == Keys.THROW) {
                record.close();
                throw AsyncMessages.NO_THROW_METHOD.error();
            }
            return Promise.resolved(
                    realm, IteratorRecord.result(realm, argument == null ? Undefined.VALUE : argument, true));
        } catch (JSException | StackOverflowError thrown) {
            return Promise.rejected(realm, JSException.of(thrown).value);
        }
    }

    private Promise unwrap(Object result, boolean closeOnRejection) {
        JSObject object = IteratorRecord.requireResult(result);
        boolean done = Convert.toBoolean(object.get(Keys.DONE));
        return awaitValue(object.get(Keys.VALUE), done, closeOnRejection);
    }

    private Promise awaitValue(Object value, boolean done, boolean closeOnRejection) {
        Continuation continuation = new Continuation(realm, done, closeOnRejection && !done ? record : null);
        try {
            continuation.await(value);
        } catch (JSException exception) {
            continuation.react(true, exception.value);
        }
        return continuation.promise;
    }

    private static final class Continuation extends Reaction {
        final Promise promise;
        private final boolean done;
        private final @Nullable IteratorRecord closedOnRejection;

        Continuation(Realm realm, boolean done, @Nullable IteratorRecord closedOnRejection) {
            super(realm);
            this.promise = new Promise(realm);
            this.done = done;
            this.closedOnRejection = closedOnRejection;
        }

        @Override
        protected void react(boolean isRejected, Object value) {
            if (isRejected && closedOnRejection != null) {
                closedOnRejection.closeAfterThrow();
            }
            promise.complete(isRejected, isRejected ? value : IteratorRecord.result(realm, value, done));
        }
    }
}
