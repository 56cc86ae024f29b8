package dev.badak.builtins.binary;

import dev.badak.runtime.Convert;
import dev.badak.runtime.Realm;
import dev.badak.runtime.binary.ArrayBuffer;
import dev.badak.runtime.binary.BinaryMessages;
import dev.badak.runtime.binary.DataView;
import dev.badak.runtime.binary.ElementType;
import dev.badak.runtime.builtin.Getter;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Float16;
import dev.badak.values.Numbers;

/**
 * <a href="https://tc39.es/ecma262/#sec-properties-of-the-dataview-prototype-object">DataView.prototype</a>. Each
 * accessor passes its size as a constant shift, so that once inlined it is one test and one load or store.
 */
@MembersOf(Intrinsic.DATA_VIEW_PROTOTYPE)
public final class DataViewPrototype {
    private DataViewPrototype() {}

    @Getter
    public static ArrayBuffer buffer(Realm realm, Object self) {
        return require(self, "buffer").buffer;
    }

    @Getter
    public static int byteLength(Realm realm, Object self) {
        return require(self, "byteLength").validLength("byteLength");
    }

    @Getter
    public static int byteOffset(Realm realm, Object self) {
        DataView view = require(self, "byteOffset");
        view.validLength("byteOffset");
        return view.byteOffset;
    }

    @Method(length = 1)
    public static Object getBigInt64(Realm realm, Object self, Object offset, Object littleEndian) {
        return ElementType.BIG_INT64.toValue(read(self, offset, littleEndian, 3, "getBigInt64"));
    }

    @Method(length = 1)
    public static Object getBigUint64(Realm realm, Object self, Object offset, Object littleEndian) {
        return ElementType.BIG_UINT64.toValue(read(self, offset, littleEndian, 3, "getBigUint64"));
    }

    @Method(length = 1)
    public static double getFloat16(Realm realm, Object self, Object offset, Object littleEndian) {
        return Float16.fromBits((short) read(self, offset, littleEndian, 1, "getFloat16"));
    }

    @Method(length = 1)
    public static double getFloat32(Realm realm, Object self, Object offset, Object littleEndian) {
        return Float.intBitsToFloat((int) read(self, offset, littleEndian, 2, "getFloat32"));
    }

    @Method(length = 1)
    public static double getFloat64(Realm realm, Object self, Object offset, Object littleEndian) {
        return Double.longBitsToDouble(read(self, offset, littleEndian, 3, "getFloat64"));
    }

    @Method
    public static int getInt8(Realm realm, Object self, Object offset) {
        return (byte) read(self, offset, true, 0, "getInt8");
    }

    @Method(length = 1)
    public static int getInt16(Realm realm, Object self, Object offset, Object littleEndian) {
        return (short) read(self, offset, littleEndian, 1, "getInt16");
    }

    @Method(length = 1)
    public static int getInt32(Realm realm, Object self, Object offset, Object littleEndian) {
        return (int) read(self, offset, littleEndian, 2, "getInt32");
    }

    @Method
    public static int getUint8(Realm realm, Object self, Object offset) {
        return (int) read(self, offset, true, 0, "getUint8") & 0xFF;
    }

    @Method(length = 1)
    public static int getUint16(Realm realm, Object self, Object offset, Object littleEndian) {
        return (int) read(self, offset, littleEndian, 1, "getUint16") & 0xFFFF;
    }

    @Method(length = 1)
    public static long getUint32(Realm realm, Object self, Object offset, Object littleEndian) {
        return read(self, offset, littleEndian, 2, "getUint32") & 0xFFFF_FFFFL;
    }

    @Method(length = 2)
    public static void setBigInt64(Realm realm, Object self, Object offset, Object value, Object littleEndian) {
        write(self, offset, value, littleEndian, ElementType.BIG_INT64, 3, "setBigInt64");
    }

    @Method(length = 2)
    public static void setBigUint64(Realm realm, Object self, Object offset, Object value, Object littleEndian) {
        write(self, offset, value, littleEndian, ElementType.BIG_UINT64, 3, "setBigUint64");
    }

    @Method(length = 2)
    public static void setFloat16(Realm realm, Object self, Object offset, Object value, Object littleEndian) {
        write(self, offset, value, littleEndian, ElementType.FLOAT16, 1, "setFloat16");
    }

    @Method(length = 2)
    public static void setFloat32(Realm realm, Object self, Object offset, Object value, Object littleEndian) {
        write(self, offset, value, littleEndian, ElementType.FLOAT32, 2, "setFloat32");
    }

    @Method(length = 2)
    public static void setFloat64(Realm realm, Object self, Object offset, Object value, Object littleEndian) {
        write(self, offset, value, littleEndian, ElementType.FLOAT64, 3, "setFloat64");
    }

    @Method
    public static void setInt8(Realm realm, Object self, Object offset, Object value) {
        write(self, offset, value, true, ElementType.INT8, 0, "setInt8");
    }

    @Method(length = 2)
    public static void setInt16(Realm realm, Object self, Object offset, Object value, Object littleEndian) {
        write(self, offset, value, littleEndian, ElementType.INT16, 1, "setInt16");
    }

    @Method(length = 2)
    public static void setInt32(Realm realm, Object self, Object offset, Object value, Object littleEndian) {
        write(self, offset, value, littleEndian, ElementType.INT32, 2, "setInt32");
    }

    @Method
    public static void setUint8(Realm realm, Object self, Object offset, Object value) {
        write(self, offset, value, true, ElementType.UINT8, 0, "setUint8");
    }

    @Method(length = 2)
    public static void setUint16(Realm realm, Object self, Object offset, Object value, Object littleEndian) {
        write(self, offset, value, littleEndian, ElementType.UINT16, 1, "setUint16");
    }

    @Method(length = 2)
    public static void setUint32(Realm realm, Object self, Object offset, Object value, Object littleEndian) {
        write(self, offset, value, littleEndian, ElementType.UINT32, 2, "setUint32");
    }

    private static DataView require(Object self, String member) {
        if (self instanceof DataView view) {
            return view;
        }
        throw Buffers.incompatible(Intrinsic.DATA_VIEW, self, member);
    }

    /** GetViewValue, as bits. */
    private static long read(Object self, Object offset, Object littleEndian, int shift, String method) {
        DataView view = require(self, method);
        return inOrder(view.bitsAt(checked(view, toIndex(offset), shift, method), shift), littleEndian, shift);
    }

    /** SetViewValue. */
    private static void write(
            Object self, Object offset, Object value, Object littleEndian, ElementType type, int shift, String method) {
        DataView view = require(self, method);
        long index = toIndex(offset);
        long bits = inOrder(type.toBits(value), littleEndian, shift);
        view.setBits(checked(view, index, shift, method), shift, bits);
    }

    private static long toIndex(Object offset) {
        return offset instanceof Integer index && index >= 0
                ? index
                : Convert.toIndex(offset, BinaryMessages.VIEW_OFFSET);
    }

    private static int checked(DataView view, long index, int shift, String method) {
        long end = index + (1L << shift);
        if ((end > view.fixedLength || view.buffer.isDetached()) && end > view.validLength(method)) {
            throw BinaryMessages.VIEW_OFFSET.error(Numbers.box(index));
        }
        return (int) index;
    }

    private static long inOrder(long bits, Object littleEndian, int shift) {
        return Convert.toBoolean(littleEndian) ? bits : Long.reverseBytes(bits) >> (Long.SIZE - (Byte.SIZE << shift));
    }
}
