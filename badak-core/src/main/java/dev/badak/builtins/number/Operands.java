package dev.badak.builtins.number;

import dev.badak.runtime.Convert;
import dev.badak.runtime.JSException;
import dev.badak.runtime.PrimitiveObject;
import dev.badak.values.Undefined;

/** The checks of receivers and arguments that the prototypes of this family share. */
final class Operands {
    private Operands() {}

    /** The primitive in a wrapper object, or else the value itself. */
    static Object unwrap(Object value) {
        return value instanceof PrimitiveObject wrapper ? wrapper.value : value;
    }

    static JSException wrongReceiver(String type, String method) {
        return NumberMessages.WRONG_RECEIVER.error(type, method, type);
    }

    static int radix(Object radix) {
        return radix == Undefined.VALUE
                ? 10
                : inRange(
                        Convert.toIntegerOrInfinity(radix),
                        Character.MIN_RADIX,
                        Character.MAX_RADIX,
                        "toString() radix");
    }

    static int inRange(double value, int min, int max, String subject) {
        if (value < min || value > max) {
            throw NumberMessages.OUT_OF_RANGE.error(subject, min, max);
        }
        return (int) value;
    }
}
