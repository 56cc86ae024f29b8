package dev.badak.builtins.binary;

import dev.badak.runtime.Convert;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.binary.ArrayBuffer;
import dev.badak.runtime.binary.BinaryMessages;
import dev.badak.runtime.binary.DataView;
import dev.badak.runtime.binary.TypedArray;
import dev.badak.runtime.builtin.Constructor;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.values.Numbers;
import dev.badak.values.Undefined;

/** <a href="https://tc39.es/ecma262/#sec-dataview-constructor">The DataView constructor</a>. */
@MembersOf(Intrinsic.DATA_VIEW)
public final class DataViewConstructor {
    private DataViewConstructor() {}

    @Constructor(length = 1)
    public static DataView construct(
            Realm realm, Object newTarget, Object source, Object byteOffset, Object byteLength) {
        Buffers.requireNew(newTarget, Intrinsic.DATA_VIEW);
        if (!(source instanceof ArrayBuffer buffer)) {
            throw BinaryMessages.NOT_A_BUFFER.error();
        }
        long offset = Convert.toIndex(byteOffset, BinaryMessages.START_OFFSET);
        int room = roomFrom(buffer, offset);
        long length = byteLength != Undefined.VALUE
                ? Convert.toIndex(byteLength, BinaryMessages.VIEW_LENGTH)
                : buffer.isFixedLength() ? room : TypedArray.TRACKING;
        checkFits(length, room);
        JSObject prototype = Properties.prototypeForNew(newTarget, Intrinsic.DATA_VIEW);
        checkFits(length, roomFrom(buffer, offset));
        return new DataView(prototype, buffer, (int) offset, (int) length);
    }

    private static int roomFrom(ArrayBuffer buffer, long offset) {
        buffer.requireAttached("DataView");
        long room = buffer.byteLength() - offset;
        if (room < 0) {
            throw BinaryMessages.START_OFFSET.error(Numbers.box(offset));
        }
        return (int) room;
    }

    private static void checkFits(long length, int room) {
        if (length > room) {
            throw BinaryMessages.VIEW_LENGTH.error(Numbers.box(length));
        }
    }
}
