package dev.badak.builtins.async;

import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.runtime.builtin.Data;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;

/** <a href="https://tc39.es/ecma262/#sec-properties-of-the-generatorfunction-prototype-object">GeneratorFunction.prototype</a>. */
@MembersOf(Intrinsic.GENERATOR_FUNCTION_PROTOTYPE)
public final class GeneratorFunctionPrototype {
    private GeneratorFunctionPrototype() {}

    @Data(attributes = Attributes.CONFIGURABLE)
    public static JSObject constructor(Realm realm) {
        return realm.intrinsic(Intrinsic.GENERATOR_FUNCTION);
    }

    @Data(attributes = Attributes.CONFIGURABLE)
    public static JSObject prototype(Realm realm) {
        return realm.intrinsic(Intrinsic.GENERATOR_PROTOTYPE);
    }
}
