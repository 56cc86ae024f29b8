package dev.badak.builtins.object;

import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.runtime.builtin.Data;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.values.Undefined;

/** <a href="https://tc39.es/ecma262/#sec-value-properties-of-the-global-object">The global object's values</a>. */
@MembersOf(Intrinsic.GLOBAL)
public final class GlobalValues {
    private GlobalValues() {}

    @Data
    public static JSObject globalThis(Realm realm) {
        return realm.global;
    }

    @Data(name = "Infinity", attributes = Attributes.NONE)
    public static double infinity(Realm realm) {
        return Double.POSITIVE_INFINITY;
    }

    @Data(name = "NaN", attributes = Attributes.NONE)
    public static double notANumber(Realm realm) {
        return Double.NaN;
    }

    @Data(attributes = Attributes.NONE)
    public static Object undefined(Realm realm) {
        return Undefined.VALUE;
    }
}
