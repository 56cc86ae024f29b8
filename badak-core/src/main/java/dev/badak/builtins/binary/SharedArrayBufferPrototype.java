package dev.badak.builtins.binary;

import dev.badak.runtime.Convert;
import dev.badak.runtime.Realm;
import dev.badak.runtime.binary.ArrayBuffer;
import dev.badak.runtime.binary.BinaryMessages;
import dev.badak.runtime.binary.SharedMemory;
import dev.badak.runtime.builtin.Getter;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Numbers;
import java.util.Objects;

/**
 * <a href="https://tc39.es/ecma262/#sec-properties-of-the-sharedarraybuffer-prototype-object">
 * SharedArrayBuffer.prototype</a>.
 */
@MembersOf(Intrinsic.SHARED_ARRAY_BUFFER_PROTOTYPE)
public final class SharedArrayBufferPrototype {
    private static final Intrinsic KIND = Intrinsic.SHARED_ARRAY_BUFFER;

    private SharedArrayBufferPrototype() {}

    @Getter
    public static int byteLength(Realm realm, Object self) {
        return Buffers.require(KIND, self, "byteLength").byteLength();
    }

    @Method
    public static void grow(Realm realm, Object self, Object newLength) {
        SharedMemory memory = Objects.requireNonNull(Buffers.requireVariable(KIND, self, "grow").shared);
        long byteLength = Convert.toIndex(newLength, BinaryMessages.BUFFER_LENGTH);
        if (!memory.grow(byteLength)) {
            throw BinaryMessages.RESIZE_LENGTH.error("SharedArrayBuffer.prototype.grow", Numbers.box(byteLength));
        }
    }

    @Getter
    public static boolean growable(Realm realm, Object self) {
        return !Buffers.require(KIND, self, "growable").isFixedLength();
    }

    @Getter
    public static int maxByteLength(Realm realm, Object self) {
        return Buffers.maxByteLength(KIND, self);
    }

    @Method
    public static ArrayBuffer slice(Realm realm, Object self, Object start, Object end) {
        return Buffers.slice(realm, KIND, self, start, end);
    }
}
