package dev.badak.builtins.async;

import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.runtime.async.Resources;
import dev.badak.runtime.builtin.Data;
import dev.badak.runtime.builtin.Getter;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.PropertyKey;

/** <a href="https://tc39.es/ecma262/#sec-properties-of-the-disposablestack-prototype-object">DisposableStack.prototype</a>. */
@MembersOf(Intrinsic.DISPOSABLE_STACK_PROTOTYPE)
public final class DisposableStackPrototype {
    private DisposableStackPrototype() {}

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
    public static void dispose(Realm realm, Object self) {
        Resources resources = stack(self, "dispose").take();
        if (resources != null) {
            resources.dispose();
        }
    }

    @Getter
    public static boolean disposed(Realm realm, Object self) {
        return stack(self, "disposed").isDisposed();
    }

    @Method
    public static JSObject move(Realm realm, Object self) {
        return stack(self, "move").moveTo(realm.intrinsic(Intrinsic.DISPOSABLE_STACK_PROTOTYPE));
    }

    @Method
    public static Object use(Realm realm, Object self, Object value) {
        return stack(self, "use").use(value);
    }

    @Data(name = "@@dispose")
    public static Object disposeSymbol(Realm realm) {
        return realm.original(Intrinsic.DISPOSABLE_STACK_PROTOTYPE, PropertyKey.of("dispose"));
    }

    private static DisposableStack stack(Object self, String method) {
        return DisposableStack.of(self, false, method);
    }
}
