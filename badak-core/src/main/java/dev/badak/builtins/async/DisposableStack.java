package dev.badak.builtins.async;

import dev.badak.runtime.Calls;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.async.Resources;
import org.jspecify.annotations.Nullable;

/** A DisposableStack or an AsyncDisposableStack. */
final class DisposableStack extends JSObject {
    private final boolean async;

    /** Null once disposed of or moved. */
    private @Nullable Resources resources;

    DisposableStack(JSObject prototype, Resources resources, boolean async) {
        super(prototype);
        this.resources = resources;
        this.async = async;
    }

    static DisposableStack of(Object self, boolean async, String method) {
        if (self instanceof DisposableStack stack && stack.async == async) {
            return stack;
        }
        throw Messages.INCOMPATIBLE_RECEIVER.error(qualify(method, async), self);
    }

    private static String qualify(String method, boolean async) {
        return (async ? "AsyncDisposableStack.prototype." : "DisposableStack.prototype.").concat(method);
    }

    boolean isDisposed() {
        return resources == null;
    }

    Object use(Object value) {
        return pending("use").use(value, async);
    }

    void defer(String method, Object callback, Object... arguments) {
        pending(method).defer(Calls.requireCallable(callback), arguments, async);
    }

    DisposableStack moveTo(JSObject newPrototype) {
        DisposableStack moved = new DisposableStack(newPrototype, pending("move"), async);
        resources = null;
        return moved;
    }

    /** Leaves the stack disposed, and gives the caller what is still to be disposed of. */
    @Nullable
    Resources take() {
        Resources taken = resources;
        resources = null;
        return taken;
    }

    private Resources pending(String method) {
        if (resources == null) {
            throw ControlMessages.DISPOSED.error(qualify(method, async));
        }
        return resources;
    }
}
