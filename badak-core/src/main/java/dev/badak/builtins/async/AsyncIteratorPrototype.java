package dev.badak.builtins.async;

import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.async.Promise;
import dev.badak.runtime.async.Reaction;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Keys;
import dev.badak.values.Undefined;

/** <a href="https://tc39.es/ecma262/#sec-asynciteratorprototype">%AsyncIteratorPrototype%</a>. */
@MembersOf(Intrinsic.ASYNC_ITERATOR_PROTOTYPE)
public final class AsyncIteratorPrototype {
    private AsyncIteratorPrototype() {}

    @Method(name = "@@asyncIterator")
    public static Object asyncIterator(Realm realm, Object self) {
        return self;
    }

    @Method(name = "@@asyncDispose")
    public static Promise asyncDispose(Realm realm, Object self) {
        Promise promise = new Promise(realm);
        try {
            JSObject close = Properties.getMethod(realm, self, Keys.RETURN);
            if (close == null) {
                return promise.resolve(Undefined.VALUE);
            }
            new Reaction(realm) {
                @Override
                protected void react(boolean isRejected, Object value) {
                    promise.complete(isRejected, isRejected ? value : Undefined.VALUE);
                }
            }.await(close.call(self));
            return promise;
        } catch (JSException | StackOverflowError thrown) {
            return promise.reject(JSException.of(thrown).value);
        }
    }
}
