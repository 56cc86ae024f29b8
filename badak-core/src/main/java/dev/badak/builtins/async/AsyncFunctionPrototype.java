package dev.badak.builtins.async;

import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.runtime.builtin.Data;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;

/** <a href="https://tc39.es/ecma262/#sec-async-function-prototype-properties">AsyncFunction.prototype</a>. */
@MembersOf(Intrinsic.ASYNC_FUNCTION_PROTOTYPE)
public final class AsyncFunctionPrototype {
    private AsyncFunctionPrototype() {}

    @Data(attributes = Attributes.CONFIGURABLE)
    public static JSObject constructor(Realm realm) {
        return realm.intrinsic(Intrinsic.ASYNC_FUNCTION);
    }
}
