package dev.badak.builtins.async;

import dev.badak.runtime.Calls;
import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.NativeFunction;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.async.Capability;
import dev.badak.runtime.async.Promise;
import dev.badak.runtime.async.PromiseIntrinsics;
import dev.badak.runtime.async.Reaction;
import dev.badak.runtime.async.UnaryFunction;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Keys;
import dev.badak.values.Undefined;

/** <a href="https://tc39.es/ecma262/#sec-properties-of-the-promise-prototype-object">Promise.prototype</a>. */
@MembersOf(Intrinsic.PROMISE_PROTOTYPE)
public final class PromisePrototype {
    private PromisePrototype() {}

    @Method(name = "catch")
    public static Object onRejection(Realm realm, Object self, Object onRejected) {
        return invokeThen(realm, self, Undefined.VALUE, onRejected);
    }

    @Method(name = "finally")
    public static Object onSettlement(Realm realm, Object self, Object onFinally) {
        if (!(self instanceof JSObject promise)) {
            throw ControlMessages.NON_OBJECT.error("Promise.prototype.finally");
        }
        JSObject species = PromiseIntrinsics.of(realm).speciesOf(promise);
        return onFinally instanceof JSObject callback && callback.isCallable()
                ? invokeThen(
                        realm,
                        promise,
                        new FinallyHandler(realm, species, callback, false),
                        new FinallyHandler(realm, species, callback, true))
                : invokeThen(realm, promise, onFinally, onFinally);
    }

    @Method
    public static JSObject then(Realm realm, Object self, Object onFulfilled, Object onRejected) {
        if (!(self instanceof Promise promise)) {
            throw Messages.INCOMPATIBLE_RECEIVER.error("Promise.prototype.then", self);
        }
        PromiseIntrinsics intrinsics = PromiseIntrinsics.of(realm);
        JSObject species = intrinsics.speciesOf(promise);
        if (species != intrinsics.constructor) {
            Capability capability = Capability.of(realm, species);
            promise.subscribe(new Then(realm, onFulfilled, onRejected, capability));
            return capability.promise();
        }
        Promise derived = new Promise(realm);
        promise.subscribe(new Then(realm, onFulfilled, onRejected, derived));
        return derived;
    }

    static Object invokeThen(Realm realm, Object promise, Object onFulfilled, Object onRejected) {
        return Calls.requireCallable(Properties.get(realm, promise, Keys.THEN)).call(promise, onFulfilled, onRejected);
    }

    private static final class Then extends Reaction {
        private final Object onFulfilled;
        private final Object onRejected;

        /** A Promise, or the Capability of another class. */
        private final Object derived;

        Then(Realm realm, Object onFulfilled, Object onRejected, Object derived) {
            super(realm);
            this.onFulfilled = onFulfilled;
            this.onRejected = onRejected;
            this.derived = derived;
        }

        @Override
        protected void react(boolean isRejected, Object value) {
            boolean failed = isRejected;
            Object result = value;
            if ((isRejected ? onRejected : onFulfilled) instanceof JSObject handler && handler.isCallable()) {
                try {
                    result = handler.call(Undefined.VALUE, value);
                    failed = false;
                } catch (JSException | StackOverflowError thrown) {
                    result = JSException.of(thrown).value;
                    failed = true;
                }
            }
            if (derived instanceof Promise promise) {
                promise.complete(failed, result);
            } else {
                completeForeign((Capability) derived, failed, result);
            }
        }

        private void completeForeign(Capability capability, boolean failed, Object result) {
            try {
                capability.complete(failed, result);
            } catch (JSException | StackOverflowError thrown) {
                // Nobody can catch this. The host hears of it as of any other lost exception, and later jobs still run.
                Promise.rejected(realm, JSException.of(thrown).value);
            }
        }
    }

    private static final class FinallyHandler extends UnaryFunction {
        private final JSObject species;
        private final JSObject callback;
        private final boolean rethrows;

        FinallyHandler(Realm realm, JSObject species, JSObject callback, boolean rethrows) {
            super(realm);
            this.species = species;
            this.callback = callback;
            this.rethrows = rethrows;
        }

        @Override
        public Object call(Object self, Object outcome) {
            JSObject promise = Promise.coerce(realm, species, callback.call(Undefined.VALUE));
            return Properties.invoke(realm, promise, Keys.THEN, new Replay(realm, outcome, rethrows));
        }
    }

    /** Gives or throws the outcome that a {@code finally} callback interrupted. */
    private static final class Replay extends NativeFunction {
        private final Object outcome;
        private final boolean rethrows;

        Replay(Realm realm, Object outcome, boolean rethrows) {
            super(realm);
            this.outcome = outcome;
            this.rethrows = rethrows;
        }

        @Override
        protected int length() {
            return 0;
        }

        @Override
        public Object apply(Object self, Object[] arguments) {
            if (rethrows) {
                throw new JSException(outcome);
            }
            return outcome;
        }
    }
}
