package dev.badak.runtime.async;

import dev.badak.runtime.JSObject;
import dev.badak.values.Keys;
import org.jspecify.annotations.Nullable;

/** NewPromiseResolveThenableJob. For a built-in promise it goes on to be the reaction, and no functions are made. */
final class Adoption extends Reaction {
    private final Promise promise;
    private final JSObject thenable;

    /** Null once the job has run. */
    private @Nullable JSObject then;

    private Adoption(Promise promise, JSObject thenable, JSObject then) {
        super(promise.realm);
        this.promise = promise;
        this.thenable = thenable;
        this.then = then;
    }

    static void start(Promise promise, JSObject thenable, JSObject then) {
        promise.realm.agent.enqueue(new Adoption(promise, thenable, then));
    }

    @Override
    protected void react(boolean isRejected, Object value) {
        JSObject method = then;
        then = null;
        if (method == null) {
            promise.complete(isRejected, value);
        } else if (thenable instanceof Promise source
                && PromiseIntrinsics.of(realm).isPlain(source)
                && method == source.get(Keys.THEN)) {
            source.subscribe(this);
        } else {
            ResolveFunction.handTo(method, thenable, promise);
        }
    }
}
