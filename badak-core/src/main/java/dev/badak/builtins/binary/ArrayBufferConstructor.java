package dev.badak.builtins.binary;

import dev.badak.runtime.Realm;
import dev.badak.runtime.binary.ArrayBuffer;
import dev.badak.runtime.binary.DataView;
import dev.badak.runtime.binary.TypedArray;
import dev.badak.runtime.builtin.Constructor;
import dev.badak.runtime.builtin.Getter;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;

/** <a href="https://tc39.es/ecma262/#sec-arraybuffer-constructor">The ArrayBuffer constructor</a>. */
@MembersOf(Intrinsic.ARRAY_BUFFER)
public final class ArrayBufferConstructor {
    private ArrayBufferConstructor() {}

    @Constructor(length = 1)
    public static ArrayBuffer construct(Realm realm, Object newTarget, Object length, Object options) {
        return Buffers.construct(Intrinsic.ARRAY_BUFFER, newTarget, length, options);
    }

    @Method
    public static boolean isView(Realm realm, Object self, Object value) {
        return value instanceof TypedArray || value instanceof DataView;
    }

    @Getter(name = "@@species")
    public static Object species(Realm realm, Object self) {
        return self;
    }
}
