package dev.badak.runtime.async;

import dev.badak.runtime.CodeRegistry;
import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.values.Keys;
import dev.badak.values.Undefined;
import org.jspecify.annotations.Nullable;

/** Waits for a promise, and is then its own job. It may wait again, but for only one thing at a time. */
public abstract class Reaction implements Runnable {
    protected final Realm realm;

    /** The reaction that subscribed to the same promise before this one. */
    @Nullable
    Reaction sibling;

    private Object outcome = Undefined.VALUE;
    private boolean rejected;

    protected Reaction(Realm realm) {
        this.realm = realm;
    }

    protected abstract void react(boolean isRejected, Object value);

    @Override
    public final void run() {
        Object value = outcome;
        outcome = Undefined.VALUE;
        if (realm.hasSiblings) {
            reactInOwnRealm(value);
        } else {
            react(rejected, value);
        }
    }

    /** No function is running, so the agent could not tell otherwise which realm an error belongs to. */
    private void reactInOwnRealm(Object value) {
        int level = realm.agent.enter(CodeRegistry.NATIVE, realm);
        try {
            react(rejected, value);
        } finally {
            realm.agent.leave(level);
        }
    }

    final void schedule(boolean isRejected, Object value) {
        rejected = isRejected;
        outcome = value;
        realm.agent.enqueue(this);
    }

    /** Await: reacts once the value has settled. Throws what reading a promise's {@code constructor} throws. */
    public final void await(Object value) {
        if (!(value instanceof JSObject object)) {
            schedule(false, value);
        } else if (object instanceof Promise promise
                && PromiseIntrinsics.of(realm).isConstructorOf(promise)) {
            promise.subscribe(this);
        } else {
            awaitObject(object);
        }
    }

    private void awaitObject(JSObject object) {
        Object then;
        try {
            then = object.get(Keys.THEN);
        } catch (JSException | StackOverflowError thrown) {
            schedule(true, JSException.of(thrown).value);
            return;
        }
        if (then instanceof JSObject method && method.isCallable()) {
            Promise wrapper = new Promise(realm);
            Adoption.start(wrapper, object, method);
            wrapper.subscribe(this);
        } else {
            schedule(false, object);
        }
    }
}
