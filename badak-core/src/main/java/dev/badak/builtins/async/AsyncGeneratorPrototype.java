package dev.badak.builtins.async;

import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.Realm;
import dev.badak.runtime.async.AsyncGenerator;
import dev.badak.runtime.async.Promise;
import dev.badak.runtime.async.Resumption;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.runtime.builtin.Data;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;

/** <a href="https://tc39.es/ecma262/#sec-properties-of-asyncgenerator-prototype">%AsyncGeneratorPrototype%</a>. */
@MembersOf(Intrinsic.ASYNC_GENERATOR_PROTOTYPE)
public final class AsyncGeneratorPrototype {
    private AsyncGeneratorPrototype() {}

    @Data(attributes = Attributes.CONFIGURABLE)
    public static JSObject constructor(Realm realm) {
        return realm.intrinsic(Intrinsic.ASYNC_GENERATOR_FUNCTION_PROTOTYPE);
    }

    @Method
    public static Promise next(Realm realm, Object self, Object value) {
        return resume(realm, self, Resumption.NEXT, value, "next");
    }

    @Method(name = "return")
    public static Promise finish(Realm realm, Object self, Object value) {
        return resume(realm, self, Resumption.RETURN, value, "return");
    }

    @Method(name = "throw")
    public static Promise raise(Realm realm, Object self, Object value) {
        return resume(realm, self, Resumption.THROW, value, "throw");
    }

    private static Promise resume(Realm realm, Object self, Resumption how, Object value, String method) {
        return self instanceof AsyncGenerator generator
                ? generator.request(realm, how, value)
                : Promise.rejected(realm, Messages.INCOMPATIBLE_RECEIVER.error(method, self).value);
    }
}
