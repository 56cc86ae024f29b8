package dev.badak.runtime.binary;

import dev.badak.values.Work;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The Shared Data Block behind a SharedArrayBuffer. It belongs to no realm, and any thread may use it. */
public final class SharedMemory {
    /** Has room for the maximum length, in whole words. Only absolute access is allowed. */
    public final ByteBuffer bytes;

    public final WaiterLists waiters = new WaiterLists();

    final int maxByteLength;
    private volatile int byteLength;

    /** The maximum is {@link ArrayBuffer#FIXED} unless it can grow. */
    public SharedMemory(int byteLength, int maxByteLength) {
        this.byteLength = byteLength;
        this.maxByteLength = maxByteLength;
        int capacity = (Math.max(byteLength, maxByteLength) + Long.BYTES - 1) & -Long.BYTES;
        Work.reserve(capacity);
        try {
            this.bytes = ByteBuffer.allocateDirect(capacity).order(ByteOrder.LITTLE_ENDIAN);
        } catch (OutOfMemoryError e) {
            throw BinaryMessages.ALLOCATION_FAILED.error();
        }
        Work.track(bytes, capacity);
    }

    int byteLength() {
        return byteLength;
    }

    /** False if that is less than the length, or more than the maximum. */
    public synchronized boolean grow(long newByteLength) {
        if (newByteLength < byteLength || newByteLength > maxByteLength) {
            return false;
        }
        byteLength = (int) newByteLength;
        return true;
    }
}
