package dev.badak.builtins.async;

import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.Realm;
import dev.badak.runtime.async.Generator;
import dev.badak.runtime.async.Resumption;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.runtime.builtin.Data;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;

/** <a href="https://tc39.es/ecma262/#sec-properties-of-generator-prototype">%GeneratorPrototype%</a>. */
@MembersOf(Intrinsic.GENERATOR_PROTOTYPE)
public final class GeneratorPrototype {
    private GeneratorPrototype() {}

    @Data(attributes = Attributes.CONFIGURABLE)
    public static JSObject constructor(Realm realm) {
        return realm.intrinsic(Intrinsic.GENERATOR_FUNCTION_PROTOTYPE);
    }

    @Method
    public static JSObject next(Realm realm, Object self, Object value) {
        return resume(self, Resumption.NEXT, value, "next");
    }

    @Method(name = "return")
    public static JSObject finish(Realm realm, Object self, Object value) {
        return resume(self, Resumption.RETURN, value, "return");
    }

    @Method(name = "throw")
    public static JSObject raise(Realm realm, Object self, Object value) {
        return resume(self, Resumption.THROW, value, "throw");
    }

    private static JSObject resume(Object self, Resumption how, Object value, String method) {
        if (self instanceof Generator generator) {
            return generator.resume(how, value);
        }
        throw Messages.INCOMPATIBLE_RECEIVER.error(method, self);
    }
}
