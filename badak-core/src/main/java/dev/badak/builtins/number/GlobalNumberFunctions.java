package dev.badak.builtins.number;

import dev.badak.runtime.Compare;
import dev.badak.runtime.Convert;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.NumberText;
import dev.badak.values.Numbers;
import dev.badak.values.Undefined;

/** The <a href="https://tc39.es/ecma262/#sec-function-properties-of-the-global-object">global functions</a> on numbers. */
@MembersOf(Intrinsic.GLOBAL)
public final class GlobalNumberFunctions {
    private GlobalNumberFunctions() {}

    @Method
    public static boolean isFinite(Realm realm, Object self, Object value) {
        return Double.isFinite(Convert.toNumber(value));
    }

    @Method
    public static boolean isNaN(Realm realm, Object self, Object value) {
        return Double.isNaN(Convert.toNumber(value));
    }

    @Method
    public static double parseFloat(Realm realm, Object self, Object text) {
        // A number reads back from its text, which has no negative zero.
        return Numbers.isNumber(text) ? Numbers.unbox(text) + 0.0 : NumberText.parseFloat(Convert.toString(text));
    }

    @Method
    public static double parseInt(Realm realm, Object self, Object text, Object radix) {
        if (Numbers.isNumber(text) && (radix == Undefined.VALUE || Compare.equalsInt(radix, 10))) {
            // In this range a number is written in full, with no exponent.
            double number = Numbers.unbox(text);
            if (Math.abs(number) >= 1 && Math.abs(number) <= Integer.MAX_VALUE) {
                return (int) number;
            }
        }
        return NumberText.parseInt(Convert.toString(text), Convert.toInt32(radix));
    }
}
