package dev.badak.runtime.async;

import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.values.Undefined;
import org.jspecify.annotations.Nullable;

/** A promise's resolve function. It shares with its reject function the right to settle the promise once. */
public final class ResolveFunction extends UnaryFunction {
    private @Nullable Promise promise;

    ResolveFunction(Promise promise) {
        super(promise.realm);
        this.promise = promise;
    }

    /** Calls an executor or a {@code then} with new resolving functions. A throw counts as a call of reject. */
    public static void handTo(JSObject function, Object receiver, Promise promise) {
        ResolveFunction resolve = new ResolveFunction(promise);
        try {
            function.call(receiver, resolve, new Reject(resolve));
        } catch (JSException | StackOverflowError thrown) {
            resolve.complete(true, JSException.of(thrown).value);
        }
    }

    @Override
    public Object call(Object self, Object resolution) {
        return complete(false, resolution);
    }

    private Object complete(boolean isRejected, Object value) {
        Promise target = promise;
        if (target != null) {
            promise = null;
            target.complete(isRejected, value);
        }
        return Undefined.VALUE;
    }

    static final class Reject extends UnaryFunction {
        private final ResolveFunction partner;

        Reject(ResolveFunction partner) {
            super(partner.realm);
            this.partner = partner;
        }

        @Override
        public Object call(Object self, Object reason) {
            return partner.complete(true, reason);
        }
    }
}
