package dev.badak.runtime.async;

import dev.badak.runtime.Convert;
import dev.badak.runtime.ErrorObject;
import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.PropertyKey;
import dev.badak.values.Symbol;
import dev.badak.values.Undefined;
import org.jspecify.annotations.Nullable;

/** What a scope with {@code using} declarations, or a disposable stack, has to dispose of. */
public final class Resources {
    private static final PropertyKey ERROR = PropertyKey.of("error");
    private static final PropertyKey SUPPRESSED = PropertyKey.of("suppressed");

    private enum Mode {
        SYNC,
        ASYNC,
        /** A sync method stands in for an async one: its result is ignored, and its exception is awaited. */
        SYNC_AS_ASYNC
    }

    /** {@code await using} of null or undefined has no method, and only causes an await. */
    private record Resource(
            @Nullable JSObject method,
            Object receiver,
            Object[] arguments,
            Mode mode,
            @Nullable Resource below) {}

    private final Realm realm;
    private @Nullable Resource top;
    private @Nullable Object error;
    private boolean needsAwait;
    private boolean hasAwaited;

    public Resources(Realm realm) {
        this.realm = realm;
    }

    /** AddDisposableResource for a value that brings its own method. Gives the value. */
    public Object use(Object value, boolean async) {
        if (Convert.isNullish(value)) {
            if (async) {
                top = new Resource(null, value, JSObject.NO_VALUES, Mode.ASYNC, top);
            }
            return value;
        }
        JSObject object = Properties.requireObject(value);
        JSObject method = async ? Properties.getMethod(object, Symbol.ASYNC_DISPOSE) : null;
        Mode mode = method != null ? Mode.ASYNC : async ? Mode.SYNC_AS_ASYNC : Mode.SYNC;
        if (method == null) {
            method = Properties.getMethod(object, Symbol.DISPOSE);
        }
        if (method == null) {
            throw AsyncMessages.NOT_DISPOSABLE.error(object, async ? "Symbol.asyncDispose" : "Symbol.dispose");
        }
        top = new Resource(method, object, JSObject.NO_VALUES, mode, top);
        return value;
    }

    /** Adds a call of a function. */
    public void defer(JSObject callback, Object[] arguments, boolean async) {
        top = new Resource(callback, Undefined.VALUE, arguments, async ? Mode.ASYNC : Mode.SYNC, top);
    }

    /** Notes an exception, which suppresses any earlier one. */
    public void recordError(Object thrown) {
        if (error == null) {
            error = thrown;
            return;
        }
        JSObject both = new ErrorObject(realm, realm.intrinsic(Intrinsic.SUPPRESSED_ERROR_PROTOTYPE), null, null);
        both.defineDirectly(ERROR, thrown, Attributes.HIDDEN);
        both.defineDirectly(SUPPRESSED, error, Attributes.HIDDEN);
        error = both;
    }

    /**
     * Disposes of resources, last first, until there is a value for the caller to await before it calls again. At the end
     * it throws the noted exception, or gives null.
     */
    public @Nullable Object dispose() {
        for (Resource resource; (resource = top) != null; ) {
            if (resource.mode == Mode.SYNC && needsAwait && !hasAwaited) {
                break;
            }
            top = resource.below;
            Object awaited = release(resource);
            if (awaited != null) {
                hasAwaited = true;
                return awaited;
            }
        }
        if (needsAwait && !hasAwaited) {
            needsAwait = false;
            return Undefined.VALUE;
        }
        if (error != null) {
            throw new JSException(error);
        }
        return null;
    }

    private @Nullable Object release(Resource resource) {
        if (resource.method == null) {
            needsAwait = true;
            return null;
        }
        try {
            Object result = resource.method.apply(resource.receiver, resource.arguments);
            return resource.mode == Mode.SYNC ? null : resource.mode == Mode.ASYNC ? result : Undefined.VALUE;
        } catch (JSException | StackOverflowError thrown) {
            Object reason = JSException.of(thrown).value;
            if (resource.mode == Mode.SYNC_AS_ASYNC) {
                return Promise.rejected(realm, reason);
            }
            recordError(reason);
            return null;
        }
    }
}
