package dev.badak.builtins.binary;

import dev.badak.runtime.Convert;
import dev.badak.runtime.Realm;
import dev.badak.runtime.binary.ArrayBuffer;
import dev.badak.runtime.binary.BinaryMessages;
import dev.badak.runtime.builtin.Getter;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Numbers;
import dev.badak.values.Undefined;

/** <a href="https://tc39.es/ecma262/#sec-properties-of-the-arraybuffer-prototype-object">ArrayBuffer.prototype</a>. */
@MembersOf(Intrinsic.ARRAY_BUFFER_PROTOTYPE)
public final class ArrayBufferPrototype {
    private static final Intrinsic KIND = Intrinsic.ARRAY_BUFFER;

    private ArrayBufferPrototype() {}

    @Getter
    public static int byteLength(Realm realm, Object self) {
        return Buffers.require(KIND, self, "byteLength").byteLength();
    }

    @Getter
    public static boolean detached(Realm realm, Object self) {
        return Buffers.require(KIND, self, "detached").isDetached();
    }

    @Getter
    public static int maxByteLength(Realm realm, Object self) {
        return Buffers.maxByteLength(KIND, self);
    }

    @Getter
    public static boolean resizable(Realm realm, Object self) {
        return !Buffers.require(KIND, self, "resizable").isFixedLength();
    }

    @Method
    public static void resize(Realm realm, Object self, Object newLength) {
        ArrayBuffer buffer = Buffers.requireVariable(KIND, self, "resize");
        long byteLength = Convert.toIndex(newLength, BinaryMessages.BUFFER_LENGTH);
        buffer.requireAttached("resize");
        if (byteLength > buffer.maxByteLength) {
            throw BinaryMessages.RESIZE_LENGTH.error("ArrayBuffer.prototype.resize", Numbers.box(byteLength));
        }
        buffer.resize((int) byteLength);
    }

    @Method
    public static ArrayBuffer slice(Realm realm, Object self, Object start, Object end) {
        return Buffers.slice(realm, KIND, self, start, end);
    }

    @Method(length = 0)
    public static ArrayBuffer transfer(Realm realm, Object self, Object newLength) {
        ArrayBuffer buffer = Buffers.require(KIND, self, "transfer");
        return copyAndDetach(realm, buffer, newLength, buffer.maxByteLength);
    }

    @Method(length = 0)
    public static ArrayBuffer transferToFixedLength(Realm realm, Object self, Object newLength) {
        return copyAndDetach(realm, Buffers.require(KIND, self, "transferToFixedLength"), newLength, ArrayBuffer.FIXED);
    }

    private static ArrayBuffer copyAndDetach(Realm realm, ArrayBuffer buffer, Object newLength, int maxByteLength) {
        long byteLength = newLength == Undefined.VALUE
                ? buffer.byteLength()
                : Convert.toIndex(newLength, BinaryMessages.BUFFER_LENGTH);
        buffer.requireAttached("transfer");
        Buffers.checkWithin(byteLength, maxByteLength);
        ArrayBuffer result = new ArrayBuffer(
                realm.intrinsic(Intrinsic.ARRAY_BUFFER_PROTOTYPE), ArrayBuffer.checkLength(byteLength), maxByteLength);
        buffer.transferTo(result);
        return result;
    }
}
