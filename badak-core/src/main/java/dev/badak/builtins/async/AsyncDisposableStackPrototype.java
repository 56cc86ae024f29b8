package dev.badak.builtins.async;

import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.runtime.async.Promise;
import dev.badak.runtime.async.Reaction;
import dev.badak.runtime.async.Resources;
import dev.badak.runtime.builtin.Data;
import dev.badak.runtime.builtin.Getter;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;

/** <a href="https://tc39.es/ecma262/#sec-properties-of-the-asyncdisposablestack-prototype-object">AsyncDisposableStack.prototype</a>. */
@MembersOf(Intrinsic.ASYNC_DISPOSABLE_STACK_PROTOTYPE)
public final class AsyncDisposableStackPrototype {
    private AsyncDisposableStackPrototype() {}

    @Method
    public static Object adopt(Realm realm, Object self, Object value, Object onDispose) {
        stack(self, "adopt").defer("adopt", onDispose, value);
        return value;
    }

    @Method
    public static void defer(Realm realm, Object self, Object onDispose) {
        stack(self, "defer").defer("defer", onDispose);
    }

    @Method
    public static Promise disposeAsync(Realm realm, Object self) {
        try {
            Resources resources = stack(self, "disposeAsync").take();
            return resources == null
                    ? Promise.resolved(realm, Undefined.VALUE)
                    : new Disposal(realm, resources).start();
        } catch (JSException exception) {
            return Promise.rejected(realm, exception.value);
        }
    }

    @Getter
    public static boolean disposed(Realm realm, Object self) {
        return stack(self, "disposed").isDisposed();
    }

    @Method
    public static JSObject move(Realm realm, Object self) {
        return stack(self, "move").moveTo(realm.intrinsic(Intrinsic.ASYNC_DISPOSABLE_STACK_PROTOTYPE));
    }

    @Method
    public static Object use(Realm realm, Object self, Object value) {
        return stack(self, "use").use(value);
    }

    @Data(name = "@@asyncDispose")
    public static Object asyncDisposeSymbol(Realm realm) {
        return realm.original(Intrinsic.ASYNC_DISPOSABLE_STACK_PROTOTYPE, PropertyKey.of("disposeAsync"));
    }

    private static DisposableStack stack(Object self, String method) {
        return DisposableStack.of(self, true, method);
    }

    private static final class Disposal extends Reaction {
        private final Resources resources;
        private final Promise promise;

        Disposal(Realm realm, Resources resources) {
            super(realm);
            this.resources = resources;
            this.promise = new Promise(realm);
        }

        Promise start() {
            react(false, Undefined.VALUE);
            return promise;
        }

        @Override
        protected void react(boolean isRejected, Object value) {
            if (isRejected) {
                resources.recordError(value);
            }
            try {
                for (Object awaited; (awaited = resources.dispose()) != null; ) {
                    try {
                        await(awaited);
                        return;
                    } catch (JSException exception) {
                        resources.recordError(exception.value);
                    }
                }
                promise.resolve(Undefined.VALUE);
            } catch (JSException exception) {
                promise.reject(exception.value);
            }
        }
    }
}
