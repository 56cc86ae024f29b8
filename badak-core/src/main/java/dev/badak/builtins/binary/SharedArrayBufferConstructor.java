package dev.badak.builtins.binary;

import dev.badak.runtime.Realm;
import dev.badak.runtime.binary.ArrayBuffer;
import dev.badak.runtime.builtin.Constructor;
import dev.badak.runtime.builtin.Getter;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;

/** <a href="https://tc39.es/ecma262/#sec-sharedarraybuffer-constructor">The SharedArrayBuffer constructor</a>. */
@MembersOf(Intrinsic.SHARED_ARRAY_BUFFER)
public final class SharedArrayBufferConstructor {
    private SharedArrayBufferConstructor() {}

    @Constructor(length = 1)
    public static ArrayBuffer construct(Realm realm, Object newTarget, Object length, Object options) {
        return Buffers.construct(Intrinsic.SHARED_ARRAY_BUFFER, newTarget, length, options);
    }

    @Getter(name = "@@species")
    public static Object species(Realm realm, Object self) {
        return self;
    }
}
