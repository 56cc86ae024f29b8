package dev.badak.builtins.binary;

import dev.badak.runtime.Realm;
import dev.badak.runtime.binary.TypedArray;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;

/** The <a href="https://tc39.es/ecma262/#sec-uint8array">additional properties of Uint8Array</a>. */
@MembersOf(Intrinsic.UINT8_ARRAY)
public final class Uint8ArrayConstructor {
    private Uint8ArrayConstructor() {}

    @Method(length = 1)
    public static TypedArray fromBase64(Realm realm, Object self, Object text, Object options) {
        return TextDecoding.ofBase64(text, options).toNewArray(realm);
    }

    @Method
    public static TypedArray fromHex(Realm realm, Object self, Object text) {
        return TextDecoding.ofHex(text).toNewArray(realm);
    }
}
