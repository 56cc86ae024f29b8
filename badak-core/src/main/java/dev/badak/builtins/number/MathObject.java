package dev.badak.builtins.number;

import dev.badak.runtime.Convert;
import dev.badak.runtime.Describe;
import dev.badak.runtime.IteratorRecord;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.runtime.builtin.Data;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Float16;
import dev.badak.values.Numbers;
import java.util.concurrent.ThreadLocalRandom;

/** <a href="https://tc39.es/ecma262/#sec-math-object">The Math object</a>. */
@MembersOf(Intrinsic.MATH)
public final class MathObject {
    private MathObject() {}

    @Data(name = "E", attributes = Attributes.NONE)
    public static double e(Realm realm) {
        return Math.E;
    }

    @Data(name = "LN10", attributes = Attributes.NONE)
    public static double ln10(Realm realm) {
        return 2.302585092994046;
    }

    @Data(name = "LN2", attributes = Attributes.NONE)
    public static double ln2(Realm realm) {
        return MoreMath.LN2;
    }

    @Data(name = "LOG10E", attributes = Attributes.NONE)
    public static double log10e(Realm realm) {
        return 0.4342944819032518;
    }

    @Data(name = "LOG2E", attributes = Attributes.NONE)
    public static double log2e(Realm realm) {
        return MoreMath.LOG2E;
    }

    @Data(name = "PI", attributes = Attributes.NONE)
    public static double pi(Realm realm) {
        return Math.PI;
    }

    @Data(name = "SQRT1_2", attributes = Attributes.NONE)
    public static double sqrtHalf(Realm realm) {
        return Math.sqrt(0.5);
    }

    @Data(name = "SQRT2", attributes = Attributes.NONE)
    public static double sqrt2(Realm realm) {
        return Math.sqrt(2);
    }

    @Method
    public static double abs(Realm realm, Object self, Object x) {
        return Math.abs(Convert.toNumber(x));
    }

    @Method
    public static double acos(Realm realm, Object self, Object x) {
        return Math.acos(Convert.toNumber(x));
    }

    @Method
    public static double acosh(Realm realm, Object self, Object x) {
        return MoreMath.acosh(Convert.toNumber(x));
    }

    @Method
    public static double asin(Realm realm, Object self, Object x) {
        return Math.asin(Convert.toNumber(x));
    }

    @Method
    public static double asinh(Realm realm, Object self, Object x) {
        return MoreMath.asinh(Convert.toNumber(x));
    }

    @Method
    public static double atan(Realm realm, Object self, Object x) {
        return Math.atan(Convert.toNumber(x));
    }

    @Method
    public static double atanh(Realm realm, Object self, Object x) {
        return MoreMath.atanh(Convert.toNumber(x));
    }

    @Method
    public static double atan2(Realm realm, Object self, Object y, Object x) {
        return Math.atan2(Convert.toNumber(y), Convert.toNumber(x));
    }

    @Method
    public static double cbrt(Realm realm, Object self, Object x) {
        return Math.cbrt(Convert.toNumber(x));
    }

    @Method
    public static double ceil(Realm realm, Object self, Object x) {
        return Math.ceil(Convert.toNumber(x));
    }

    @Method
    public static int clz32(Realm realm, Object self, Object x) {
        return Integer.numberOfLeadingZeros(Convert.toInt32(x));
    }

    @Method
    public static double cos(Realm realm, Object self, Object x) {
        return Math.cos(Convert.toNumber(x));
    }

    @Method
    public static double cosh(Realm realm, Object self, Object x) {
        return Math.cosh(Convert.toNumber(x));
    }

    @Method
    public static double exp(Realm realm, Object self, Object x) {
        return Math.exp(Convert.toNumber(x));
    }

    @Method
    public static double expm1(Realm realm, Object self, Object x) {
        return Math.expm1(Convert.toNumber(x));
    }

    @Method
    public static double floor(Realm realm, Object self, Object x) {
        return Math.floor(Convert.toNumber(x));
    }

    @Method
    public static double fround(Realm realm, Object self, Object x) {
        return (float) Convert.toNumber(x);
    }

    @Method
    public static double f16round(Realm realm, Object self, Object x) {
        return Float16.fromBits(Float16.toBits(Convert.toNumber(x)));
    }

    @Method(length = 2)
    public static double hypot(Realm realm, Object self, Object[] arguments) {
        double[] values = new double[arguments.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = Convert.toNumber(arguments[i]);
        }
        return MoreMath.hypot(values);
    }

    @Method
    public static int imul(Realm realm, Object self, Object x, Object y) {
        return Convert.toInt32(x) * Convert.toInt32(y);
    }

    @Method
    public static double log(Realm realm, Object self, Object x) {
        return Math.log(Convert.toNumber(x));
    }

    @Method
    public static double log1p(Realm realm, Object self, Object x) {
        return Math.log1p(Convert.toNumber(x));
    }

    @Method
    public static double log10(Realm realm, Object self, Object x) {
        return Math.log10(Convert.toNumber(x));
    }

    @Method
    public static double log2(Realm realm, Object self, Object x) {
        return MoreMath.log2(Convert.toNumber(x));
    }

    @Method(length = 2)
    public static double max(Realm realm, Object self, Object[] arguments) {
        double highest = Double.NEGATIVE_INFINITY;
        for (Object argument : arguments) {
            highest = Math.max(highest, Convert.toNumber(argument));
        }
        return highest;
    }

    @Method(length = 2)
    public static double min(Realm realm, Object self, Object[] arguments) {
        double lowest = Double.POSITIVE_INFINITY;
        for (Object argument : arguments) {
            lowest = Math.min(lowest, Convert.toNumber(argument));
        }
        return lowest;
    }

    @Method
    public static double pow(Realm realm, Object self, Object base, Object exponent) {
        return Math.pow(Convert.toNumber(base), Convert.toNumber(exponent));
    }

    @Method
    public static double random(Realm realm, Object self) {
        return ThreadLocalRandom.current().nextDouble();
    }

    @Method
    public static double round(Realm realm, Object self, Object x) {
        return Numbers.round(Convert.toNumber(x));
    }

    @Method
    public static double sign(Realm realm, Object self, Object x) {
        return Math.signum(Convert.toNumber(x));
    }

    @Method
    public static double sin(Realm realm, Object self, Object x) {
        return Math.sin(Convert.toNumber(x));
    }

    @Method
    public static double sinh(Realm realm, Object self, Object x) {
        return Math.sinh(Convert.toNumber(x));
    }

    @Method
    public static double sqrt(Realm realm, Object self, Object x) {
        return Math.sqrt(Convert.toNumber(x));
    }

    @Method
    public static double sumPrecise(Realm realm, Object self, Object items) {
        ExactSum sum = new ExactSum();
        IteratorRecord iterator = IteratorRecord.open(realm, items);
        for (Object item; (item = iterator.step()) != null; ) {
            realm.agent.poll();
            if (!Numbers.isNumber(item)) {
                iterator.closeAfterThrow();
                throw NumberMessages.NOT_A_NUMBER.error(Describe.quoted(item));
            }
            sum.add(Numbers.unbox(item));
        }
        return sum.value();
    }

    @Method
    public static double tan(Realm realm, Object self, Object x) {
        return Math.tan(Convert.toNumber(x));
    }

    @Method
    public static double tanh(Realm realm, Object self, Object x) {
        return Math.tanh(Convert.toNumber(x));
    }

    @Method
    public static double trunc(Realm realm, Object self, Object x) {
        return Numbers.truncate(Convert.toNumber(x));
    }
}
