package dev.badak.builtins.collection;

import dev.badak.runtime.JSObject;
import dev.badak.values.DeferredString;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** The form in which tables hold keys: one in which SameValueZero is {@code equals}. */
final class TableKeys {
    private static final int GOLDEN_RATIO = 0x9E37_79B9;

    private TableKeys() {}

    static Object canonical(Object key) {
        if (key instanceof Double number) {
            int whole = number.intValue();
            return whole == number ? Integer.valueOf(whole) : key;
        }
        return key instanceof DeferredString deferred ? deferred.toString() : key;
    }

    /** The common classes are named, because a virtual call here would see them all. */
    static boolean same(Object key, @Nullable Object stored) {
        if (key == stored) {
            return true;
        }
        if (key instanceof String string) {
            return string.equals(stored);
        }
        return key instanceof Integer integer
                ? integer.equals(stored)
                : !(key instanceof JSObject) && key.equals(stored);
    }

    /** Its high bits are the good ones. A script can predict it. */
    static int quickHash(Object key) {
        int hash;
        if (key instanceof String string) {
            hash = string.hashCode();
        } else if (key instanceof Integer integer) {
            hash = integer;
        } else {
            hash = key instanceof JSObject ? System.identityHashCode(key) : key.hashCode();
        }
        return hash * GOLDEN_RATIO;
    }

    /** Reads the whole key each time, under an odd seed that no script knows. */
    static int secretHash(Object key, long seed) {
        long hash = seed;
        if (key instanceof String string) {
            for (int i = 0; i < string.length(); i++) {
                hash = mix(hash, string.charAt(i), seed);
            }
        } else if (key instanceof BigInteger big) {
            for (byte part : big.toByteArray()) {
                hash = mix(hash, part, seed);
            }
        } else {
            hash = mix(hash, key instanceof Double number ? Double.doubleToLongBits(number) : quickHash(key), seed);
        }
        return (int) mix(hash, 0, seed);
    }

    private static long mix(long hash, long data, long seed) {
        long mixed = hash + data;
        return mixed * seed ^ Math.multiplyHigh(mixed, seed);
    }
}
