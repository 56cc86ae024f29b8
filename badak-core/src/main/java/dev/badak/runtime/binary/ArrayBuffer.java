package dev.badak.runtime.binary;

import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.Numbers;
import dev.badak.values.Work;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An ArrayBuffer or a SharedArrayBuffer. */
public final class ArrayBuffer extends JSObject {
    /** Just under what a Java array can hold. */
    public static final int MAX_BYTE_LENGTH = Integer.MAX_VALUE - 15;

    /** The maximum length of a buffer whose length cannot change. */
    public static final int FIXED = -1;

    /** What stands in for storage. */
    private enum Absent {
        /** All zeros, until the first view chooses a form. */
        UNALLOCATED,
        DETACHED
    }

    /** See the package's description. Only that of a resizable or shared buffer may be longer than the buffer. */
    public Object data;

    public final int maxByteLength;
    public final @Nullable SharedMemory shared;
    private int byteLength;

    /** Whether a view relies on the form of the data. */
    private boolean viewed;

    public ArrayBuffer(JSObject prototype, int byteLength, int maxByteLength) {
        super(prototype);
        Work.reserve(byteLength);
        this.data = maxByteLength == FIXED ? Absent.UNALLOCATED : Storage.allocate(byte[].class, byteLength);
        this.byteLength = byteLength;
        this.maxByteLength = maxByteLength;
        this.shared = null;
    }

    public ArrayBuffer(JSObject prototype, SharedMemory memory) {
        super(prototype);
        this.data = memory.bytes;
        this.maxByteLength = memory.maxByteLength;
        this.shared = memory;
    }

    public static ArrayBuffer allocate(Realm realm, long byteLength) {
        return new ArrayBuffer(realm.intrinsic(Intrinsic.ARRAY_BUFFER_PROTOTYPE), checkLength(byteLength), FIXED);
    }

    /** Takes over the bytes. */
    public static ArrayBuffer wrap(Realm realm, byte[] bytes) {
        ArrayBuffer buffer = allocate(realm, bytes.length);
        buffer.data = bytes;
        return buffer;
    }

    /** A SharedArrayBuffer of this realm, over memory that others may have too. */
    public static ArrayBuffer share(Realm realm, SharedMemory memory) {
        return new ArrayBuffer(realm.intrinsic(Intrinsic.SHARED_ARRAY_BUFFER_PROTOTYPE), memory);
    }

    public static int checkLength(long byteLength) {
        if (byteLength > MAX_BYTE_LENGTH) {
            throw BinaryMessages.TOO_LARGE.error(Numbers.box(byteLength), MAX_BYTE_LENGTH);
        }
        return (int) byteLength;
    }

    public int byteLength() {
        return shared == null ? byteLength : shared.byteLength();
    }

    public boolean isShared() {
        return shared != null;
    }

    public boolean isFixedLength() {
        return maxByteLength == FIXED;
    }

    public boolean isDetached() {
        return data == Absent.DETACHED;
    }

    public void requireAttached(String operation) {
        if (isDetached()) {
            throw BinaryMessages.DETACHED.error(operation);
        }
    }

    /** DetachArrayBuffer, which is not for shared buffers. */
    public void detach() {
        if (isShared()) {
            throw new IllegalStateException("a SharedArrayBuffer cannot be detached");
        }
        data = Absent.DETACHED;
        byteLength = 0;
    }

    /** Gives the data a form that suits a new view, and all earlier ones. */
    void admit(ElementType type) {
        if (data.getClass() != type.arrayClass && isFixedLength() && !isShared() && !isDetached()) {
            convert(viewed || (byteLength & (type.size - 1)) != 0 ? byte[].class : type.arrayClass);
        }
        viewed = true;
    }

    private void convert(Class<?> arrayClass) {
        if (data.getClass() != arrayClass) {
            Object converted = Storage.allocate(arrayClass, byteLength);
            if (data != Absent.UNALLOCATED) {
                Storage.copy(data, 0, converted, 0, byteLength);
            }
            data = converted;
        }
    }

    /** For a resizable buffer. Its room doubles, so growing in small steps takes linear time in all. */
    public void resize(int newByteLength) {
        byte[] bytes = (byte[]) data;
        if (newByteLength > bytes.length || newByteLength < bytes.length / 4) {
            long room = newByteLength > bytes.length ? Math.min(2L * bytes.length, maxByteLength) : 0;
            data = Storage.allocate(byte[].class, (int) Math.max(room, newByteLength));
            System.arraycopy(bytes, 0, data, 0, Math.min(byteLength, newByteLength));
        } else if (newByteLength < byteLength) {
            Arrays.fill(bytes, newByteLength, byteLength, (byte) 0);
        }
        byteLength = newByteLength;
    }

    /** Copies bytes to the start of another buffer. */
    public void copyTo(int from, ArrayBuffer target, int byteCount) {
        if (byteCount <= 0 || (data == Absent.UNALLOCATED && target.data == Absent.UNALLOCATED)) {
            return;
        }
        if (data == Absent.UNALLOCATED) {
            convert(byte[].class);
        }
        if (target.data == Absent.UNALLOCATED) {
            // A copy is likely to get the same kind of view as the original.
            int shift = Storage.unitShift(data);
            boolean fits = shift > 0 && Integer.numberOfTrailingZeros(target.byteLength) >= shift;
            target.convert(fits ? data.getClass() : byte[].class);
        }
        Storage.copy(data, from, target.data, 0, byteCount);
    }

    /** Moves the contents to a new buffer, and detaches this one. */
    public void transferTo(ArrayBuffer target) {
        if (isFixedLength() && target.isFixedLength() && byteLength == target.byteLength) {
            target.data = data;
        } else {
            copyTo(0, target, Math.min(byteLength, target.byteLength));
        }
        detach();
    }

    /**
     * The length of a view in units of {@code 1 << shift} bytes, or -1 if it is out of bounds. A {@code declaredLength}
     * of -1 tracks the buffer.
     */
    int viewLength(int offset, int declaredLength, int shift) {
        int available = (byteLength() >> shift) - offset;
        if (available < Math.max(declaredLength, 0) || isDetached()) {
            return -1;
        }
        return declaredLength < 0 ? available : declaredLength;
    }
}
