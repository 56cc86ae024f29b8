package dev.badak.runtime.binary;

import dev.badak.values.Work;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Reads, writes and copies a buffer's {@code data}, whichever form it has. An {@code index} counts elements. */
public final class Storage {
    private Storage() {}

    static Object allocate(Class<?> arrayClass, int byteLength) {
        Work.reserve(byteLength);
        return Work.track(newArray(arrayClass, byteLength), byteLength);
    }

    private static Object newArray(Class<?> arrayClass, int byteLength) {
        try {
            if (arrayClass == byte[].class) {
                return new byte[byteLength];
            }
            if (arrayClass == int[].class || arrayClass == float[].class) {
                return arrayClass == int[].class ? new int[byteLength >> 2] : new float[byteLength >> 2];
            }
            if (arrayClass == short[].class) {
                return new short[byteLength >> 1];
            }
            return arrayClass == double[].class ? new double[byteLength >> 3] : new long[byteLength >> 3];
        } catch (OutOfMemoryError e) {
            throw BinaryMessages.ALLOCATION_FAILED.error();
        }
    }

    static int getByte(Object data, int index) {
        return data instanceof byte[] bytes ? bytes[index] : ((ByteBuffer) data).get(index);
    }

    static int getShort(Object data, int index) {
        return data instanceof short[] shorts ? shorts[index] : (int) read(data, index << 1, 1);
    }

    static int getInt(Object data, int index) {
        return data instanceof int[] ints ? ints[index] : (int) read(data, index << 2, 2);
    }

    /** The bits of an element, sign-extended. */
    static long getBits(Object data, int shift, int index) {
        if (shift < 2) {
            return shift == 0 ? getByte(data, index) : getShort(data, index);
        }
        if (shift == 2) {
            return data instanceof float[] floats ? Float.floatToRawIntBits(floats[index]) : getInt(data, index);
        }
        if (data instanceof double[] doubles) {
            return Double.doubleToRawLongBits(doubles[index]);
        }
        return data instanceof long[] longs ? longs[index] : read(data, index << 3, 3);
    }

    static void putBits(Object data, int shift, int index, long bits) {
        if (data instanceof int[] ints) {
            ints[index] = (int) bits;
        } else if (data instanceof double[] doubles) {
            doubles[index] = Double.longBitsToDouble(bits);
        } else if (data instanceof float[] floats) {
            floats[index] = Float.intBitsToFloat((int) bits);
        } else if (data instanceof short[] shorts) {
            shorts[index] = (short) bits;
        } else if (data instanceof long[] longs) {
            longs[index] = bits;
        } else {
            write(data, index << shift, shift, bits);
        }
    }

    /** Sign-extended bits at a byte position of a {@code byte[]} or of shared memory. */
    static long read(Object data, int position, int shift) {
        if (!(data instanceof byte[] bytes)) {
            return readShared((ByteBuffer) data, position, shift);
        }
        return switch (shift) {
            case 0 -> bytes[position];
            case 1 -> Bytes.getShort(bytes, position);
            case 2 -> Bytes.getInt(bytes, position);
            default -> Bytes.getLong(bytes, position);
        };
    }

    private static long readShared(ByteBuffer memory, int position, int shift) {
        return switch (shift) {
            case 0 -> memory.get(position);
            case 1 -> memory.getShort(position);
            case 2 -> memory.getInt(position);
            default -> memory.getLong(position);
        };
    }

    static void write(Object data, int position, int shift, long bits) {
        if (!(data instanceof byte[] bytes)) {
            writeShared((ByteBuffer) data, position, shift, bits);
            return;
        }
        switch (shift) {
            case 0 -> bytes[position] = (byte) bits;
            case 1 -> Bytes.putShort(bytes, position, (int) bits);
            case 2 -> Bytes.putInt(bytes, position, (int) bits);
            default -> Bytes.putLong(bytes, position, bits);
        }
    }

    private static void writeShared(ByteBuffer memory, int position, int shift, long bits) {
        switch (shift) {
            case 0 -> memory.put(position, (byte) bits);
            case 1 -> memory.putShort(position, (short) bits);
            case 2 -> memory.putInt(position, (int) bits);
            default -> memory.putLong(position, bits);
        }
    }

    /** Gives at least one element the same bits. */
    public static void fill(Object data, int shift, int index, int count, long bits) {
        if (data instanceof int[] ints) {
            Arrays.fill(ints, index, index + count, (int) bits);
        } else if (data instanceof short[] shorts) {
            Arrays.fill(shorts, index, index + count, (short) bits);
        } else if (data instanceof byte[] bytes && (shift == 0 || bits == 0)) {
            Arrays.fill(bytes, index << shift, (index + count) << shift, (byte) bits);
        } else {
            putBits(data, shift, index, bits);
            for (int done = 1; done < count; ) {
                int more = Math.min(done, count - done);
                copy(data, index << shift, data, (index + done) << shift, more << shift);
                done += more;
            }
        }
    }

    /** The shift of the units that the data is made of. */
    static int unitShift(Object data) {
        if (data instanceof int[] || data instanceof float[]) {
            return 2;
        }
        return data instanceof double[] || data instanceof long[] ? 3 : data instanceof short[] ? 1 : 0;
    }

    /** Copies between byte positions. The ranges may overlap. */
    public static void copy(Object source, int from, Object target, int to, int byteCount) {
        int shift = unitShift(source);
        if (source.getClass() == target.getClass()
                && !(source instanceof ByteBuffer)
                && isAligned(from | to | byteCount, shift)) {
            System.arraycopy(source, from >> shift, target, to >> shift, byteCount >> shift);
        } else if (byteCount > 0) {
            copyBetweenForms(source, from, target, to, byteCount);
        }
    }

    private static void copyBetweenForms(Object source, int from, Object target, int to, int byteCount) {
        int sourceShift = unitShift(source);
        int targetShift = unitShift(target);
        if (targetShift == 0 && isAligned(from | byteCount, sourceShift)) {
            encode(source, from >> sourceShift, byteCount >> sourceShift, window(target, to, byteCount));
        } else if (sourceShift == 0 && isAligned(to | byteCount, targetShift)) {
            decode(window(source, from, byteCount), target, to >> targetShift, byteCount >> targetShift);
        } else if (sourceShift != 0) {
            int lead = from & ((1 << sourceShift) - 1);
            copy(wholeUnits(source, from - lead, lead + byteCount), lead, target, to, byteCount);
        } else {
            int lead = to & ((1 << targetShift) - 1);
            byte[] units = wholeUnits(target, to - lead, lead + byteCount);
            copy(source, from, units, lead, byteCount);
            copy(units, 0, target, to - lead, units.length);
        }
    }

    private static boolean isAligned(int positions, int shift) {
        return (positions & ((1 << shift) - 1)) == 0;
    }

    /** A copy of the units that cover a range, which starts on one. */
    private static byte[] wholeUnits(Object data, int from, int byteCount) {
        int mask = (1 << unitShift(data)) - 1;
        byte[] bytes = (byte[]) allocate(byte[].class, (byteCount + mask) & ~mask);
        copy(data, from, bytes, 0, bytes.length);
        return bytes;
    }

    private static ByteBuffer window(Object data, int position, int byteCount) {
        ByteBuffer whole = data instanceof byte[] bytes ? ByteBuffer.wrap(bytes) : (ByteBuffer) data;
        return whole.slice(position, byteCount).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static void encode(Object source, int index, int count, ByteBuffer target) {
        if (source instanceof short[] shorts) {
            target.asShortBuffer().put(shorts, index, count);
        } else if (source instanceof int[] ints) {
            target.asIntBuffer().put(ints, index, count);
        } else if (source instanceof float[] floats) {
            target.asFloatBuffer().put(floats, index, count);
        } else if (source instanceof double[] doubles) {
            target.asDoubleBuffer().put(doubles, index, count);
        } else if (source instanceof long[] longs) {
            target.asLongBuffer().put(longs, index, count);
        } else {
            target.put(window(source, index, count));
        }
    }

    private static void decode(ByteBuffer source, Object target, int index, int count) {
        if (target instanceof short[] shorts) {
            source.asShortBuffer().get(shorts, index, count);
        } else if (target instanceof int[] ints) {
            source.asIntBuffer().get(ints, index, count);
        } else if (target instanceof float[] floats) {
            source.asFloatBuffer().get(floats, index, count);
        } else if (target instanceof double[] doubles) {
            source.asDoubleBuffer().get(doubles, index, count);
        } else {
            source.asLongBuffer().get((long[]) target, index, count);
        }
    }
}
