package dev.badak.runtime.async;

import dev.badak.runtime.JSException;

/** One call of an async function, or the body of a module that awaits. */
public final class AsyncFunction extends Reaction {
    public final Activation activation;
    public final Promise promise;

    public AsyncFunction(Activation activation) {
        super(activation.closure.linkage.realm);
        this.activation = activation;
        this.promise = new Promise(realm);
    }

    @Override
    protected void react(boolean isRejected, Object value) {
        try {
            activation.resume(isRejected ? Resumption.THROW : Resumption.NEXT, value);
        } catch (JSException | StackOverflowError thrown) {
            // The body catches its own exceptions, so it found no room on the stack to go on.
            promise.reject(JSException.of(thrown).value);
        }
    }
}
