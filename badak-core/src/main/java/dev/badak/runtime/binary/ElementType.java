package dev.badak.runtime.binary;

import dev.badak.runtime.BigInts;
import dev.badak.runtime.Convert;
import dev.badak.runtime.Shape;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.Float16;
import dev.badak.values.Numbers;
import dev.badak.values.PropertyKey;
import java.math.BigInteger;

/**
 * The twelve types of element, and how values map to their bits. Bits travel in a {@code long}, of which only the low
 * {@link #size} bytes count.
 */
@SuppressWarnings("ImmutableEnumChecker") // A root shape's only state is its cache of transitions.
public enum ElementType {
    INT8(0, byte[].class, Intrinsic.INT8_ARRAY),
    UINT8(0, byte[].class, Intrinsic.UINT8_ARRAY),
    UINT8_CLAMPED(0, byte[].class, Intrinsic.UINT8_CLAMPED_ARRAY),
    INT16(1, short[].class, Intrinsic.INT16_ARRAY),
    UINT16(1, short[].class, Intrinsic.UINT16_ARRAY),
    INT32(2, int[].class, Intrinsic.INT32_ARRAY),
    UINT32(2, int[].class, Intrinsic.UINT32_ARRAY),
    FLOAT16(1, short[].class, Intrinsic.FLOAT16_ARRAY),
    FLOAT32(2, float[].class, Intrinsic.FLOAT32_ARRAY),
    FLOAT64(3, double[].class, Intrinsic.FLOAT64_ARRAY),
    BIG_INT64(3, long[].class, Intrinsic.BIG_INT64_ARRAY),
    BIG_UINT64(3, long[].class, Intrinsic.BIG_UINT64_ARRAY);

    public final int size;
    public final int shift;
    public final Shape shape = Shape.root(0, PropertyKey.NUMERIC);
    public final Class<?> arrayClass;
    public final Intrinsic constructor;

    /** Whether an int is stored as its own low bits. */
    private final boolean keepsIntegers;

    ElementType(int shift, Class<?> arrayClass, Intrinsic constructor) {
        this.size = 1 << shift;
        this.shift = shift;
        this.arrayClass = arrayClass;
        this.constructor = constructor;
        this.keepsIntegers = arrayClass == int[].class
                || (shift < 2
                        && constructor != Intrinsic.UINT8_CLAMPED_ARRAY
                        && constructor != Intrinsic.FLOAT16_ARRAY);
    }

    public boolean isBigInt() {
        return arrayClass == long[].class;
    }

    public boolean isFloat() {
        return this == FLOAT64 || this == FLOAT32 || this == FLOAT16;
    }

    /** ToUint8Clamp. */
    public static int clamp(double value) {
        return clamp((int) Math.rint(value));
    }

    public static int clamp(int value) {
        return Math.max(0, Math.min(value, 255));
    }

    /** Converts any value as a store does, which may run a script. */
    public long toBits(Object value) {
        if (value instanceof Integer integer && keepsIntegers) {
            return integer;
        }
        return isBigInt() ? Convert.toBigInt(value).longValue() : numberToBits(Convert.toNumber(value));
    }

    public long intToBits(int value) {
        return keepsIntegers ? value : numberToBits(value);
    }

    public long numberToBits(double value) {
        return switch (this) {
            case UINT8_CLAMPED -> clamp(value);
            case FLOAT16 -> Float16.toBits(value);
            case FLOAT32 -> Float.floatToIntBits((float) value);
            case FLOAT64 -> Double.doubleToLongBits(value);
            default -> Numbers.toInt32(value);
        };
    }

    public Object toValue(long bits) {
        if (!isBigInt()) {
            return Numbers.box(toNumber(bits));
        }
        return this == BIG_INT64 ? BigInteger.valueOf(bits) : BigInts.ofUnsigned(bits);
    }

    public double toNumber(long bits) {
        return switch (this) {
            case INT8 -> (byte) bits;
            case UINT8, UINT8_CLAMPED -> (int) bits & 0xFF;
            case INT16 -> (short) bits;
            case UINT16 -> (int) bits & 0xFFFF;
            case INT32 -> (int) bits;
            case UINT32 -> (double) (bits & 0xFFFF_FFFFL);
            case FLOAT16 -> Float16.fromBits((short) bits);
            case FLOAT32 -> Float.intBitsToFloat((int) bits);
            case FLOAT64 -> Double.longBitsToDouble(bits);
            case BIG_INT64, BIG_UINT64 -> throw new IllegalStateException(this + " holds no numbers");
        };
    }

    /** Whether storing an element of the other type here leaves its bits as they are. */
    public boolean keepsBitsOf(ElementType source) {
        return this == source
                || (size == source.size
                        && !isFloat()
                        && !source.isFloat()
                        && (this != UINT8_CLAMPED || source != INT8));
    }
}
