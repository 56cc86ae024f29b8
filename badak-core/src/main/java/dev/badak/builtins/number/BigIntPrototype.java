package dev.badak.builtins.number;

import dev.badak.runtime.BigInts;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import java.math.BigInteger;

/** <a href="https://tc39.es/ecma262/#sec-properties-of-the-bigint-prototype-object">BigInt.prototype</a>. */
@MembersOf(Intrinsic.BIG_INT_PROTOTYPE)
public final class BigIntPrototype {
    private BigIntPrototype() {}

    @Method
    public static String toLocaleString(Realm realm, Object self) {
        return BigInts.toString(thisBigInt(self, "toLocaleString"), 10);
    }

    @Method(length = 0)
    public static String toString(Realm realm, Object self, Object radix) {
        return BigInts.toString(thisBigInt(self, "toString"), Operands.radix(radix));
    }

    @Method
    public static BigInteger valueOf(Realm realm, Object self) {
        return thisBigInt(self, "valueOf");
    }

    private static BigInteger thisBigInt(Object self, String method) {
        if (Operands.unwrap(self) instanceof BigInteger big) {
            return big;
        }
        throw Operands.wrongReceiver("BigInt", method);
    }
}
