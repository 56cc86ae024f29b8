package dev.badak.builtins.number;

import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;

/** <a href="https://tc39.es/ecma262/#sec-properties-of-the-boolean-prototype-object">Boolean.prototype</a>. */
@MembersOf(Intrinsic.BOOLEAN_PROTOTYPE)
public final class BooleanPrototype {
    private BooleanPrototype() {}

    @Method
    public static String toString(Realm realm, Object self) {
        return Boolean.toString(thisBoolean(self, "toString"));
    }

    @Method
    public static boolean valueOf(Realm realm, Object self) {
        return thisBoolean(self, "valueOf");
    }

    private static boolean thisBoolean(Object self, String method) {
        if (Operands.unwrap(self) instanceof Boolean truth) {
            return truth;
        }
        throw Operands.wrongReceiver("Boolean", method);
    }
}
