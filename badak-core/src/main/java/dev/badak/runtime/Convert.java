package dev.badak.runtime;

import dev.badak.bytecode.TypeName;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.DeferredString;
import dev.badak.values.Keys;
import dev.badak.values.Null;
import dev.badak.values.NumberText;
import dev.badak.values.Numbers;
import dev.badak.values.OutOfLine;
import dev.badak.values.PropertyKey;
import dev.badak.values.Symbol;
import dev.badak.values.Undefined;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** <a href="https://tc39.es/ecma262/#sec-type-conversion">Type conversion</a>. */
public final class Convert {
    /** The preferred type of ToPrimitive. */
    public enum Hint {
        DEFAULT("default"),
        NUMBER("number"),
        STRING("string");

        final String text;

        Hint(String text) {
            this.text = text;
        }
    }

    private Convert() {}

    public static boolean isNullish(@Nullable Object value) {
        return value == Undefined.VALUE || value == Null.VALUE;
    }

    public static TypeName typeOf(Object value) {
        if (value instanceof JSObject object) {
            if (!object.isCallable()) {
                return TypeName.OBJECT;
            }
            return object instanceof UndetectableObject ? TypeName.UNDEFINED : TypeName.FUNCTION;
        }
        if (Strings.isString(value)) {
            return TypeName.STRING;
        }
        if (Numbers.isNumber(value)) {
            return TypeName.NUMBER;
        }
        if (isNullish(value)) {
            return value == Null.VALUE ? TypeName.OBJECT : TypeName.UNDEFINED;
        }
        return value instanceof Boolean
                ? TypeName.BOOLEAN
                : value instanceof Symbol ? TypeName.SYMBOL : TypeName.BIGINT;
    }

    @OutOfLine
    public static Object toPrimitive(Object value, Hint hint) {
        if (!(value instanceof JSObject object)) {
            return value;
        }
        JSObject converter = Properties.getMethod(object, Symbol.TO_PRIMITIVE);
        if (converter == null) {
            return ordinaryToPrimitive(object, hint);
        }
        Object result = converter.call(object, hint.text);
        if (result instanceof JSObject) {
            throw Messages.NO_PRIMITIVE.error();
        }
        return result;
    }

    public static Object ordinaryToPrimitive(JSObject object, Hint hint) {
        for (int attempt = 0; attempt < 2; attempt++) {
            PropertyKey name = (attempt == 0) == (hint == Hint.STRING) ? Keys.TO_STRING : Keys.VALUE_OF;
            if (object.get(name) instanceof JSObject method && method.isCallable()) {
                Object result = method.call(object);
                if (!(result instanceof JSObject)) {
                    return result;
                }
            }
        }
        throw Messages.NO_PRIMITIVE.error();
    }

    public static boolean toBoolean(Object value) {
        if (value == Boolean.TRUE) {
            return true;
        }
        if (value == Boolean.FALSE || value == Undefined.VALUE || value == Null.VALUE) {
            return false;
        }
        if (value instanceof JSObject) {
            return !(value instanceof UndetectableObject);
        }
        return value instanceof Integer integer ? integer != 0 : isTruthyPrimitive(value);
    }

    @OutOfLine
    private static boolean isTruthyPrimitive(Object value) {
        if (Strings.isString(value)) {
            return Strings.length(value) != 0;
        }
        if (value instanceof Double number) {
            return toBoolean(number.doubleValue());
        }
        return !(value instanceof BigInteger big) || big.signum() != 0;
    }

    public static boolean toBoolean(double value) {
        return value > 0 || value < 0;
    }

    /** A number or a BigInt. */
    public static Object toNumeric(Object value) {
        if (Numbers.isNumber(value)) {
            return value;
        }
        Object primitive = toPrimitive(value, Hint.NUMBER);
        return primitive instanceof BigInteger ? primitive : Numbers.box(toNumber(primitive));
    }

    public static double toNumber(Object value) {
        if (value instanceof Integer integer) {
            return integer;
        }
        return value instanceof Double number ? number : otherToNumber(value);
    }

    @OutOfLine
    private static double otherToNumber(Object value) {
        if (value == Undefined.VALUE) {
            return Double.NaN;
        }
        if (value == Null.VALUE || value instanceof Boolean) {
            return value == Boolean.TRUE ? 1 : 0;
        }
        if (Strings.isString(value)) {
            return NumberText.parse(Strings.flatten(value));
        }
        if (value instanceof JSObject) {
            return toNumber(toPrimitive(value, Hint.NUMBER));
        }
        throw Messages.CANNOT_CONVERT.error(value instanceof Symbol ? "Symbol" : "BigInt", "number");
    }

    public static double toIntegerOrInfinity(Object value) {
        if (value instanceof Integer integer) {
            return integer;
        }
        double number = toNumber(value);
        // Adding zero turns -0 into 0.
        return Double.isNaN(number) ? 0 : Numbers.truncate(number) + 0.0;
    }

    /** A position that counts from the end if negative, clamped to 0..length. Undefined gives the fallback. */
    public static long toRelativeIndex(Object value, long length, long fallback) {
        if (value == Undefined.VALUE) {
            return fallback;
        }
        long index = value instanceof Integer integer ? integer : (long) toNumber(value);
        return index < 0 ? Math.max(index + length, 0) : Math.min(index, length);
    }

    public static int toInt32(Object value) {
        return value instanceof Integer integer ? integer : Numbers.toInt32(toNumber(value));
    }

    public static long toUint32(Object value) {
        return Integer.toUnsignedLong(toInt32(value));
    }

    public static long toLength(Object value) {
        long length = value instanceof Integer integer ? integer : (long) toNumber(value);
        return Math.max(0, Math.min(length, Numbers.MAX_SAFE_INTEGER));
    }

    /** ToIndex. The message is a RangeError that takes the value. */
    public static long toIndex(Object value, Message outOfRange) {
        double index = toIntegerOrInfinity(value);
        if (index < 0 || index > (double) Numbers.MAX_SAFE_INTEGER) {
            throw outOfRange.error(Numbers.box(index));
        }
        return (long) index;
    }

    public static BigInteger toBigInt(Object value) {
        Object primitive = toPrimitive(value, Hint.NUMBER);
        if (primitive instanceof BigInteger big) {
            return big;
        }
        if (primitive instanceof Boolean truth) {
            return truth ? BigInteger.ONE : BigInteger.ZERO;
        }
        if (!Strings.isString(primitive)) {
            throw Messages.NOT_A_BIG_INT.error(primitive);
        }
        BigInteger parsed = BigInts.parse(Strings.flatten(primitive));
        if (parsed == null) {
            throw Messages.BIG_INT_SYNTAX.error(primitive);
        }
        return parsed;
    }

    public static String toString(Object value) {
        if (value instanceof String string) {
            return string;
        }
        if (value instanceof Integer integer) {
            return Integer.toString(integer);
        }
        if (value instanceof Double number) {
            return NumberText.toString(number);
        }
        if (value instanceof JSObject) {
            return toString(toPrimitive(value, Hint.STRING));
        }
        if (value instanceof Symbol) {
            throw Messages.CANNOT_CONVERT.error("Symbol", "string");
        }
        return value instanceof BigInteger big ? BigInts.toString(big, 10) : value.toString();
    }

    /** ToString that leaves a rope or a slice as it is. */
    public static CharSequence toStringValue(Object value) {
        return value instanceof DeferredString deferred ? deferred : toString(value);
    }

    public static JSObject toObject(Realm realm, Object value) {
        if (value instanceof JSObject object) {
            return object;
        }
        if (isNullish(value)) {
            throw Messages.NULLISH_TO_OBJECT.error();
        }
        JSObject prototype = realm.intrinsic(prototypeOfPrimitive(value));
        return Strings.isString(value)
                ? new StringObject(prototype, Strings.flatten(value))
                : new PrimitiveObject(prototype, value);
    }

    public static Intrinsic prototypeOfPrimitive(Object value) {
        if (Strings.isString(value)) {
            return Intrinsic.STRING_PROTOTYPE;
        }
        if (Numbers.isNumber(value)) {
            return Intrinsic.NUMBER_PROTOTYPE;
        }
        if (value instanceof Boolean) {
            return Intrinsic.BOOLEAN_PROTOTYPE;
        }
        return value instanceof Symbol ? Intrinsic.SYMBOL_PROTOTYPE : Intrinsic.BIG_INT_PROTOTYPE;
    }

    public static PropertyKey toPropertyKey(Object value) {
        if (value instanceof String string) {
            return PropertyKey.of(string);
        }
        if (value instanceof Integer integer) {
            return PropertyKey.of(integer);
        }
        Object primitive = toPrimitive(value, Hint.STRING);
        return primitive instanceof PropertyKey key ? key : PropertyKey.of(toString(primitive));
    }
}
