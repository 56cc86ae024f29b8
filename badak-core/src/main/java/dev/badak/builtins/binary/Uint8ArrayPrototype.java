package dev.badak.builtins.binary;

import dev.badak.runtime.Convert;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.ObjectTemplate;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Strings;
import dev.badak.runtime.binary.ElementType;
import dev.badak.runtime.binary.Storage;
import dev.badak.runtime.binary.TypedArray;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.PropertyKey;
import java.util.Base64;
import java.util.HexFormat;

/** The <a href="https://tc39.es/ecma262/#sec-uint8array">additional properties of Uint8Array.prototype</a>. */
@MembersOf(Intrinsic.UINT8_ARRAY_PROTOTYPE)
public final class Uint8ArrayPrototype {
    private static final PropertyKey OMIT_PADDING = PropertyKey.of("omitPadding");
    private static final ObjectTemplate PROGRESS =
            new ObjectTemplate(PropertyKey.of("read"), PropertyKey.of("written"));

    private Uint8ArrayPrototype() {}

    @Method(length = 1)
    public static JSObject setFromBase64(Realm realm, Object self, Object text, Object options) {
        TypedArray array = require(self, "setFromBase64");
        return setFrom(realm, array, TextDecoding.ofBase64(text, options), "setFromBase64");
    }

    @Method
    public static JSObject setFromHex(Realm realm, Object self, Object text) {
        TypedArray array = require(self, "setFromHex");
        return setFrom(realm, array, TextDecoding.ofHex(text), "setFromHex");
    }

    @Method(length = 0)
    public static String toBase64(Realm realm, Object self, Object options) {
        TypedArray array = require(self, "toBase64");
        Base64.Encoder encoder = TextDecoding.usesUrlAlphabet(options) ? Base64.getUrlEncoder() : Base64.getEncoder();
        boolean padded = !Convert.toBoolean(TextDecoding.option(options, OMIT_PADDING));
        int length = array.validLength("toBase64");
        Strings.checkLength((length + 2L) / 3 * 4);
        return (padded ? encoder : encoder.withoutPadding()).encodeToString(bytesOf(array, length));
    }

    @Method
    public static String toHex(Realm realm, Object self) {
        TypedArray array = require(self, "toHex");
        int length = array.validLength("toHex");
        Strings.checkLength(2L * length);
        return HexFormat.of().formatHex(bytesOf(array, length));
    }

    private static TypedArray require(Object self, String method) {
        if (self instanceof TypedArray array && array.type == ElementType.UINT8) {
            return array;
        }
        throw Buffers.incompatible(Intrinsic.UINT8_ARRAY, self, method);
    }

    private static JSObject setFrom(Realm realm, TypedArray array, TextDecoding decoding, String method) {
        decoding.into(realm, array, method);
        return PROGRESS.create(realm, decoding.read(), decoding.written());
    }

    private static byte[] bytesOf(TypedArray array, int length) {
        if (array.buffer.data instanceof byte[] whole && whole.length == length) {
            return whole;
        }
        byte[] bytes = new byte[length];
        Storage.copy(array.buffer.data, array.offset, bytes, 0, length);
        return bytes;
    }
}
