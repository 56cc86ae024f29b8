package dev.badak.builtins.binary;

import dev.badak.runtime.Convert;
import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.binary.ArrayBuffer;
import dev.badak.runtime.binary.BinaryMessages;
import dev.badak.runtime.binary.SharedMemory;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.Numbers;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;

/** What ArrayBuffer and SharedArrayBuffer have in common. Each method takes the constructor that it acts for. */
final class Buffers {
    private static final PropertyKey MAX_BYTE_LENGTH = PropertyKey.of("maxByteLength");

    private Buffers() {}

    static void requireNew(Object newTarget, Intrinsic constructor) {
        if (newTarget == Undefined.VALUE) {
            throw Messages.REQUIRES_NEW.error(constructor.displayName);
        }
    }

    static ArrayBuffer construct(Intrinsic kind, Object newTarget, Object length, Object options) {
        requireNew(newTarget, kind);
        long byteLength = Convert.toIndex(length, BinaryMessages.BUFFER_LENGTH);
        Object option = options instanceof JSObject bag ? bag.get(MAX_BYTE_LENGTH) : Undefined.VALUE;
        long max = option == Undefined.VALUE ? ArrayBuffer.FIXED : Convert.toIndex(option, BinaryMessages.MAX_LENGTH);
        checkWithin(byteLength, max);
        JSObject prototype = Properties.prototypeForNew(newTarget, kind);
        int size = ArrayBuffer.checkLength(byteLength);
        int limit = ArrayBuffer.checkLength(max);
        return kind == Intrinsic.ARRAY_BUFFER
                ? new ArrayBuffer(prototype, size, limit)
                : new ArrayBuffer(prototype, new SharedMemory(size, limit));
    }

    static void checkWithin(long byteLength, long maxByteLength) {
        if (maxByteLength != ArrayBuffer.FIXED && byteLength > maxByteLength) {
            throw BinaryMessages.MAX_LENGTH.error(Numbers.box(maxByteLength));
        }
    }

    static ArrayBuffer require(Intrinsic kind, Object value, String member) {
        if (value instanceof ArrayBuffer buffer && buffer.isShared() == (kind == Intrinsic.SHARED_ARRAY_BUFFER)) {
            return buffer;
        }
        throw incompatible(kind, value, member);
    }

    static ArrayBuffer requireVariable(Intrinsic kind, Object value, String member) {
        ArrayBuffer buffer = require(kind, value, member);
        if (buffer.isFixedLength()) {
            throw incompatible(kind, value, member);
        }
        return buffer;
    }

    static JSException incompatible(Intrinsic kind, Object receiver, String member) {
        return Messages.INCOMPATIBLE_RECEIVER.error(kind.displayName + ".prototype." + member, receiver);
    }

    static int maxByteLength(Intrinsic kind, Object self) {
        ArrayBuffer buffer = require(kind, self, "maxByteLength");
        return buffer.isFixedLength() || buffer.isDetached() ? buffer.byteLength() : buffer.maxByteLength;
    }

    static ArrayBuffer slice(Realm realm, Intrinsic kind, Object self, Object start, Object end) {
        ArrayBuffer buffer = require(kind, self, "slice");
        buffer.requireAttached("slice");
        int length = buffer.byteLength();
        int from = position(start, length, 0);
        int count = Math.max(position(end, length, length) - from, 0);
        JSObject species = Properties.speciesConstructor(buffer, realm.intrinsic(kind));
        ArrayBuffer result = require(kind, species.construct(new Object[] {count}, species), "slice");
        result.requireAttached("slice");
        if (result == buffer || (buffer.isShared() && result.shared == buffer.shared)) {
            throw BinaryMessages.SPECIES_SAME.error();
        }
        if (result.byteLength() < count) {
            throw BinaryMessages.SPECIES_SHORT.error();
        }
        buffer.requireAttached("slice");
        buffer.copyTo(from, result, Math.min(count, buffer.byteLength() - from));
        return result;
    }

    /** A relative index, clamped to the length. */
    static int position(Object value, int length, int fallback) {
        return (int) Convert.toRelativeIndex(value, length, fallback);
    }
}
