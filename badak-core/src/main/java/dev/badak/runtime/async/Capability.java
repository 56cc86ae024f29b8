package dev.badak.runtime.async;

import dev.badak.runtime.Calls;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.NativeFunction;
import dev.badak.runtime.Realm;
import dev.badak.values.Undefined;

/** A promise of any class, with the functions that settle it. */
public record Capability(JSObject promise, JSObject resolveFunction, JSObject rejectFunction) {
    /** NewPromiseCapability. */
    public static Capability of(Realm realm, Object constructor) {
        if (constructor == PromiseIntrinsics.of(realm).constructor) {
            Promise promise = new Promise(realm);
            ResolveFunction resolve = new ResolveFunction(promise);
            return new Capability(promise, resolve, new ResolveFunction.Reject(resolve));
        }
        JSObject target = Calls.requireConstructor(constructor);
        Executor executor = new Executor(realm);
        JSObject promise = target.construct(new Object[] {executor}, target);
        if (!Calls.isCallable(executor.resolve) || !Calls.isCallable(executor.reject)) {
            throw AsyncMessages.RESOLVER_NOT_CALLABLE.error();
        }
        return new Capability(promise, (JSObject) executor.resolve, (JSObject) executor.reject);
    }

    /** Gives the promise. */
    public JSObject resolve(Object resolution) {
        resolveFunction.call(Undefined.VALUE, resolution);
        return promise;
    }

    /** Gives the promise. */
    public JSObject reject(Object reason) {
        rejectFunction.call(Undefined.VALUE, reason);
        return promise;
    }

    /** Gives what the resolve or reject function gives. */
    public Object complete(boolean isRejected, Object value) {
        return (isRejected ? rejectFunction : resolveFunction).call(Undefined.VALUE, value);
    }

    private static final class Executor extends NativeFunction {
        Object resolve = Undefined.VALUE;
        Object reject = Undefined.VALUE;

        Executor(Realm realm) {
            super(realm);
        }

        @Override
        protected int length() {
            return 2;
        }

        @Override
        public Object apply(Object self, Object[] arguments) {
            if (resolve != Undefined.VALUE || reject != Undefined.VALUE) {
                throw AsyncMessages.EXECUTOR_CALLED_TWICE.error();
            }
            resolve = Calls.argument(arguments, 0);
            reject = Calls.argument(arguments, 1);
            return Undefined.VALUE;
        }
    }
}
