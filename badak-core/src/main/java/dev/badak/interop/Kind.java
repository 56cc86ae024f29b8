package dev.badak.interop;

import dev.badak.builtins.collection.JSMap;
import dev.badak.builtins.collection.OrderedTable;
import dev.badak.builtins.date.DateObject;
import dev.badak.runtime.Convert;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Strings;
import dev.badak.runtime.async.Promise;
import dev.badak.runtime.binary.ArrayBuffer;
import dev.badak.runtime.binary.TypedArray;
import dev.badak.values.Numbers;
import java.math.BigInteger;

/** All that the choice of an overload knows of a value that is no Java object. */
enum Kind {
    NULL,
    BOOLEAN,
    INT,
    /** A whole number that is too large for an int, and still exact. */
    LONG,
    DOUBLE,
    BIG_INT,
    STRING,
    SYMBOL,
    FUNCTION,
    ARRAY,
    /** A buffer, or a typed array of bytes. */
    BYTES,
    MAP,
    SET,
    DATE,
    PROMISE,
    OBJECT;

    /** The kind, or for a Java object a token of its class that does not keep the class loaded. */
    static Object tokenOf(Object value) {
        if (value instanceof Integer) {
            return INT;
        }
        if (value instanceof String) {
            return STRING;
        }
        HostObject host = HostObject.behind(value);
        return host != null ? host.type.shape : of(value);
    }

    static Kind of(Object value) {
        if (value instanceof JSObject object) {
            return ofObject(object);
        }
        if (Numbers.isNumber(value)) {
            double number = Numbers.unbox(value);
            if (Numbers.isSame((int) number, number)) {
                return INT;
            }
            return number != 0 && number == Math.rint(number) && Math.abs(number) <= (double) Numbers.MAX_SAFE_INTEGER
                    ? LONG
                    : DOUBLE;
        }
        if (value instanceof Boolean) {
            return BOOLEAN;
        }
        if (value instanceof BigInteger) {
            return BIG_INT;
        }
        return Strings.isString(value) ? STRING : Convert.isNullish(value) ? NULL : SYMBOL;
    }

    private static Kind ofObject(JSObject object) {
        if (object.isCallable()) {
            return FUNCTION;
        }
        if (object instanceof TypedArray array) {
            return array.type.size == 1 ? BYTES : ARRAY;
        }
        if (object instanceof OrderedTable) {
            return object instanceof JSMap ? MAP : SET;
        }
        if (object instanceof ArrayBuffer) {
            return BYTES;
        }
        if (object instanceof Promise) {
            return PROMISE;
        }
        return object instanceof DateObject ? DATE : object.isArray() ? ARRAY : OBJECT;
    }
}
