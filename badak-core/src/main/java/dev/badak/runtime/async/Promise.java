package dev.badak.runtime.async;

import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.Keys;
import dev.badak.values.Undefined;
import org.jspecify.annotations.Nullable;

/** A promise. Whoever creates one resolves or rejects it once; scripts get {@link ResolveFunction}s, which see to that. */
public final class Promise extends JSObject {
    /** [[PromiseState]]. */
    public enum State {
        PENDING,
        FULFILLED,
        REJECTED
    }

    final Realm realm;

    private Object result = Undefined.VALUE;

    /** The latest first. */
    private @Nullable Reaction reactions;

    private boolean settled;
    private boolean rejected;
    private boolean handled;

    public Promise(Realm realm) {
        this(realm, realm.intrinsic(Intrinsic.PROMISE_PROTOTYPE));
    }

    public Promise(Realm realm, JSObject prototype) {
        super(prototype);
        this.realm = realm;
    }

    public static Promise resolved(Realm realm, Object resolution) {
        return new Promise(realm).resolve(resolution);
    }

    public static Promise rejected(Realm realm, Object reason) {
        return new Promise(realm).reject(reason);
    }

    /** PromiseResolve. */
    public static JSObject coerce(Realm realm, JSObject constructor, Object value) {
        PromiseIntrinsics intrinsics = PromiseIntrinsics.of(realm);
        if (constructor == intrinsics.constructor) {
            return value instanceof Promise promise && intrinsics.isConstructorOf(promise)
                    ? promise
                    : resolved(realm, value);
        }
        if (value instanceof Promise promise && promise.get(Keys.CONSTRUCTOR) == constructor) {
            return promise;
        }
        return Capability.of(realm, constructor).resolve(value);
    }

    public State state() {
        return !settled ? State.PENDING : rejected ? State.REJECTED : State.FULFILLED;
    }

    /** The value or the reason, once settled. */
    public Object result() {
        return result;
    }

    /** Fulfils the promise, unless the resolution has a {@code then} to follow. */
    public Promise resolve(Object resolution) {
        if (resolution instanceof JSObject object) {
            resolveWithObject(object);
        } else {
            settle(false, resolution);
        }
        return this;
    }

    private void resolveWithObject(JSObject resolution) {
        Object then;
        try {
            if (resolution == this) {
                throw AsyncMessages.CHAINING_CYCLE.error();
            }
            then = resolution.get(Keys.THEN);
        } catch (JSException | StackOverflowError thrown) {
            reject(JSException.of(thrown).value);
            return;
        }
        if (then instanceof JSObject method && method.isCallable()) {
            Adoption.start(this, resolution, method);
        } else {
            settle(false, resolution);
        }
    }

    public Promise reject(Object reason) {
        settle(true, reason);
        if (!handled) {
            realm.host.trackRejection(this, reason, false);
        }
        return this;
    }

    public Promise complete(boolean isRejected, Object value) {
        return isRejected ? reject(value) : resolve(value);
    }

    private void settle(boolean isRejected, Object value) {
        settled = true;
        rejected = isRejected;
        result = value;
        Reaction reaction = reactions;
        if (reaction == null) {
            return;
        }
        reactions = null;
        if (reaction.sibling == null) {
            reaction.schedule(isRejected, value);
        } else {
            scheduleInOrder(reaction);
        }
    }

    private void scheduleInOrder(Reaction latest) {
        Reaction earliest = null;
        for (Reaction reaction = latest; reaction != null; ) {
            Reaction earlier = reaction.sibling;
            reaction.sibling = earliest;
            earliest = reaction;
            reaction = earlier;
        }
        for (Reaction reaction = earliest; reaction != null; ) {
            Reaction later = reaction.sibling;
            reaction.sibling = null;
            reaction.schedule(rejected, result);
            reaction = later;
        }
    }

    /** PerformPromiseThen. */
    public void subscribe(Reaction reaction) {
        if (settled) {
            if (rejected && !handled) {
                realm.host.trackRejection(this, result, true);
            }
            reaction.schedule(rejected, result);
        } else {
            reaction.sibling = reactions;
            reactions = reaction;
        }
        handled = true;
    }

    /** Keeps a rejection from being reported, because it reaches the program in another way. */
    public void markHandled() {
        handled = true;
    }
}
