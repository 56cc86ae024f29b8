package dev.badak.runtime.binary;

import dev.badak.runtime.JSObject;

/** A view of values at any byte position, in either byte order. Its buffer is always in bytes. */
public final class DataView extends JSObject {
    public final ArrayBuffer buffer;
    public final int byteOffset;

    /** As in {@link TypedArray#fixedLength}, in bytes. */
    public final int fixedLength;

    private final int declaredLength;

    /** The length may be {@link TypedArray#TRACKING}. */
    public DataView(JSObject prototype, ArrayBuffer buffer, int byteOffset, int byteLength) {
        super(prototype);
        this.buffer = buffer;
        this.byteOffset = byteOffset;
        this.fixedLength = buffer.isFixedLength() ? byteLength : -1;
        this.declaredLength = byteLength;
        buffer.admit(ElementType.UINT8);
    }

    /** The length in bytes, or an error that names the operation. */
    public int validLength(String operation) {
        int length = buffer.viewLength(byteOffset, declaredLength, 0);
        if (length < 0) {
            throw TypedArray.unusable(buffer, operation);
        }
        return length;
    }

    /** The sign-extended little-endian bits at a position that is in range. */
    public long bitsAt(int position, int shift) {
        return Storage.read(buffer.data, byteOffset + position, shift);
    }

    public void setBits(int position, int shift, long bits) {
        Storage.write(buffer.data, byteOffset + position, shift, bits);
    }
}
