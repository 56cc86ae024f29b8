package dev.badak.builtins.binary;

import dev.badak.runtime.binary.ElementType;
import dev.badak.runtime.binary.TypedArray;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Sequentially consistent access to an element, as sign-extended bits. Unshared memory needs only plain access. */
final class AtomicCells {
    private static final VarHandle INT = MethodHandles.byteBufferViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle LONG = MethodHandles.byteBufferViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private AtomicCells() {}

    /** The bits as a load would give them back. */
    static long narrow(ElementType type, long bits) {
        int unused = Long.SIZE - Byte.SIZE * type.size;
        return bits << unused >> unused;
    }

    static long load(TypedArray array, int index) {
        if (!(array.buffer.data instanceof ByteBuffer memory)) {
            return array.bitsAt(index);
        }
        int position = array.bytePosition(index);
        if (array.type.isBigInt()) {
            return (long) LONG.getVolatile(memory, position);
        }
        return narrow(array.type, (int) INT.getVolatile(memory, wordOf(position)) >> shiftInWord(position));
    }

    /** May fail although the element has the expected bits, so callers try again. */
    static boolean compareAndSet(TypedArray array, int index, long expected, long replacement) {
        if (!(array.buffer.data instanceof ByteBuffer memory)) {
            array.setBits(index, replacement);
            return true;
        }
        int position = array.bytePosition(index);
        if (array.type.isBigInt()) {
            return LONG.compareAndSet(memory, position, expected, replacement);
        }
        // The JVM exchanges nothing smaller than an int, so a smaller element takes its neighbours along.
        int shift = shiftInWord(position);
        int mask = (-1 >>> (Integer.SIZE - Byte.SIZE * array.type.size)) << shift;
        int neighbours = (int) INT.getVolatile(memory, wordOf(position)) & ~mask;
        int before = neighbours | (((int) expected << shift) & mask);
        int after = neighbours | (((int) replacement << shift) & mask);
        return INT.compareAndSet(memory, wordOf(position), before, after);
    }

    private static int wordOf(int position) {
        return position & -Integer.BYTES;
    }

    private static int shiftInWord(int position) {
        return position % Integer.BYTES * Byte.SIZE;
    }
}
