package dev.badak.builtins.async;

import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.async.Resources;
import dev.badak.runtime.builtin.Constructor;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;

/** <a href="https://tc39.es/ecma262/#sec-disposablestack-constructor">The DisposableStack constructor</a>. */
@MembersOf(Intrinsic.DISPOSABLE_STACK)
public final class DisposableStackConstructor {
    private DisposableStackConstructor() {}

    @Constructor(length = 0)
    public static JSObject construct(Realm realm, Object newTarget) {
        return new DisposableStack(
                Properties.prototypeForNew(newTarget, Intrinsic.DISPOSABLE_STACK), new Resources(realm), false);
    }
}
