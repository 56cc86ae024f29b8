package dev.badak.builtins.number;

import dev.badak.runtime.Convert;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.PrimitiveObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Constructor;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;

/** <a href="https://tc39.es/ecma262/#sec-boolean-constructor">The Boolean constructor</a>. */
@MembersOf(Intrinsic.BOOLEAN)
public final class BooleanConstructor {
    private BooleanConstructor() {}

    @Constructor(length = 1)
    public static Object construct(Realm realm, Object newTarget, Object value) {
        Object truth = Convert.toBoolean(value);
        return newTarget instanceof JSObject target
                ? new PrimitiveObject(Properties.prototypeFor(target, Intrinsic.BOOLEAN_PROTOTYPE), truth)
                : truth;
    }
}
