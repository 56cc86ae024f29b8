package dev.badak.runtime.binary;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Little-endian values at any byte position of a {@code byte[]}. */
public final class Bytes {
    private static final VarHandle SHORT = view(short[].class);
    private static final VarHandle INT = view(int[].class);
    private static final VarHandle LONG = view(long[].class);

    private Bytes() {}

    private static VarHandle view(Class<?> arrayClass) {
        return MethodHandles.byteArrayViewVarHandle(arrayClass, ByteOrder.LITTLE_ENDIAN);
    }

    public static int getShort(byte[] bytes, int position) {
        return (short) SHORT.get(bytes, position);
    }

    public static int getInt(byte[] bytes, int position) {
        return (int) INT.get(bytes, position);
    }

    public static long getLong(byte[] bytes, int position) {
        return (long) LONG.get(bytes, position);
    }

    public static double getFloat(byte[] bytes, int position) {
        return Float.intBitsToFloat((int) INT.get(bytes, position));
    }

    public static double getDouble(byte[] bytes, int position) {
        return Double.longBitsToDouble((long) LONG.get(bytes, position));
    }

    public static void putShort(byte[] bytes, int position, int value) {
        SHORT.set(bytes, position, (short) value);
    }

    public static void putInt(byte[] bytes, int position, int value) {
        INT.set(bytes, position, value);
    }

    public static void putLong(byte[] bytes, int position, long value) {
        LONG.set(bytes, position, value);
    }

    /** NaN is written in one form, here and for doubles, because its other bits would depend on the tier. */
    public static void putFloat(byte[] bytes, int position, double value) {
        INT.set(bytes, position, Float.floatToIntBits((float) value));
    }

    public static void putDouble(byte[] bytes, int position, double value) {
        LONG.set(bytes, position, Double.doubleToLongBits(value));
    }
}
