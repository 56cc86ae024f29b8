package dev.badak.builtins.number;

import dev.badak.runtime.Convert;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.PrimitiveObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.runtime.builtin.Constructor;
import dev.badak.runtime.builtin.Data;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Numbers;
import dev.badak.values.PropertyKey;
import java.math.BigInteger;

/** <a href="https://tc39.es/ecma262/#sec-number-constructor">The Number constructor</a>. */
@MembersOf(Intrinsic.NUMBER)
public final class NumberConstructor {
    private NumberConstructor() {}

    @Constructor(length = 1)
    public static Object construct(Realm realm, Object newTarget, Object[] arguments) {
        Object numeric = arguments.length == 0 ? (Object) 0 : Convert.toNumeric(arguments[0]);
        Object number = numeric instanceof BigInteger big ? Numbers.box(big.doubleValue()) : numeric;
        return newTarget instanceof JSObject target
                ? new PrimitiveObject(Properties.prototypeFor(target, Intrinsic.NUMBER_PROTOTYPE), number)
                : number;
    }

    @Method
    public static boolean isFinite(Realm realm, Object self, Object value) {
        return value instanceof Integer || (value instanceof Double number && Double.isFinite(number));
    }

    @Method
    public static boolean isInteger(Realm realm, Object self, Object value) {
        return value instanceof Integer || (value instanceof Double number && number - Math.floor(number) == 0);
    }

    @Method
    public static boolean isNaN(Realm realm, Object self, Object value) {
        return value instanceof Double number && number.isNaN();
    }

    @Method
    public static boolean isSafeInteger(Realm realm, Object self, Object value) {
        return isInteger(realm, self, value) && Math.abs(Numbers.unbox(value)) <= (double) Numbers.MAX_SAFE_INTEGER;
    }

    @Data
    public static Object parseFloat(Realm realm) {
        return realm.original(Intrinsic.GLOBAL, PropertyKey.of("parseFloat"));
    }

    @Data
    public static Object parseInt(Realm realm) {
        return realm.original(Intrinsic.GLOBAL, PropertyKey.of("parseInt"));
    }

    @Data(name = "EPSILON", attributes = Attributes.NONE)
    public static double epsilon(Realm realm) {
        return Math.ulp(1.0);
    }

    @Data(name = "MAX_SAFE_INTEGER", attributes = Attributes.NONE)
    public static double maxSafeInteger(Realm realm) {
        return (double) Numbers.MAX_SAFE_INTEGER;
    }

    @Data(name = "MAX_VALUE", attributes = Attributes.NONE)
    public static double maxValue(Realm realm) {
        return Double.MAX_VALUE;
    }

    @Data(name = "MIN_SAFE_INTEGER", attributes = Attributes.NONE)
    public static double minSafeInteger(Realm realm) {
        return (double) -Numbers.MAX_SAFE_INTEGER;
    }

    @Data(name = "MIN_VALUE", attributes = Attributes.NONE)
    public static double minValue(Realm realm) {
        return Double.MIN_VALUE;
    }

    @Data(name = "NaN", attributes = Attributes.NONE)
    public static double nan(Realm realm) {
        return Double.NaN;
    }

    @Data(name = "NEGATIVE_INFINITY", attributes = Attributes.NONE)
    public static double negativeInfinity(Realm realm) {
        return Double.NEGATIVE_INFINITY;
    }

    @Data(name = "POSITIVE_INFINITY", attributes = Attributes.NONE)
    public static double positiveInfinity(Realm realm) {
        return Double.POSITIVE_INFINITY;
    }
}
