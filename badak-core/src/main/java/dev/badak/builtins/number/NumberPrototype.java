package dev.badak.builtins.number;

import dev.badak.runtime.Convert;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.NumberText;
import dev.badak.values.Numbers;
import dev.badak.values.Undefined;

/** <a href="https://tc39.es/ecma262/#sec-properties-of-the-number-prototype-object">Number.prototype</a>. */
@MembersOf(Intrinsic.NUMBER_PROTOTYPE)
public final class NumberPrototype {
    private static final int MAX_DIGITS = 100;

    private NumberPrototype() {}

    @Method
    public static String toExponential(Realm realm, Object self, Object fractionDigits) {
        double value = thisNumber(self, "toExponential");
        double digits = Convert.toIntegerOrInfinity(fractionDigits);
        return fractionDigits == Undefined.VALUE || !Double.isFinite(value)
                ? NumberText.toExponential(value, NumberText.SHORTEST)
                : NumberText.toExponential(value, Operands.inRange(digits, 0, MAX_DIGITS, "toExponential() argument"));
    }

    @Method
    public static String toFixed(Realm realm, Object self, Object fractionDigits) {
        double value = thisNumber(self, "toFixed");
        double digits = Convert.toIntegerOrInfinity(fractionDigits);
        return NumberText.toFixed(value, Operands.inRange(digits, 0, MAX_DIGITS, "toFixed() digits argument"));
    }

    @Method
    public static String toLocaleString(Realm realm, Object self) {
        return NumberText.toString(thisNumber(self, "toLocaleString"));
    }

    @Method
    public static String toPrecision(Realm realm, Object self, Object precision) {
        double value = thisNumber(self, "toPrecision");
        double digits = Convert.toIntegerOrInfinity(precision);
        return precision == Undefined.VALUE || !Double.isFinite(value)
                ? NumberText.toString(value)
                : NumberText.toPrecision(value, Operands.inRange(digits, 1, MAX_DIGITS, "toPrecision() argument"));
    }

    @Method
    public static String toString(Realm realm, Object self, Object radix) {
        return NumberText.toString(thisNumber(self, "toString"), Operands.radix(radix));
    }

    @Method
    public static double valueOf(Realm realm, Object self) {
        return thisNumber(self, "valueOf");
    }

    private static double thisNumber(Object self, String method) {
        Object value = Operands.unwrap(self);
        if (Numbers.isNumber(value)) {
            return Numbers.unbox(value);
        }
        throw Operands.wrongReceiver("Number", method);
    }
}
