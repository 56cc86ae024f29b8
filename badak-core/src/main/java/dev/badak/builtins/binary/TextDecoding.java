package dev.badak.builtins.binary;

import dev.badak.runtime.Describe;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Strings;
import dev.badak.runtime.binary.BinaryMessages;
import dev.badak.runtime.binary.ElementType;
import dev.badak.runtime.binary.Storage;
import dev.badak.runtime.binary.TypedArray;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;
import java.util.HexFormat;
import java.util.List;

/** Decodes base64 or hex text, up to a number of bytes. What was decoded before a fault is kept. */
final class TextDecoding {
    private static final PropertyKey ALPHABET = PropertyKey.of("alphabet");
    private static final PropertyKey LAST_CHUNK_HANDLING = PropertyKey.of("lastChunkHandling");
    private static final List<String> ALPHABETS = List.of("base64", "base64url");

    /** In the order of {@link LastChunk}. */
    private static final List<String> HANDLINGS = List.of("loose", "strict", "stop-before-partial");

    private static final int NO_FAULT = -1;
    private static final int CHUNK = 4;

    private enum LastChunk {
        LOOSE,
        STRICT,
        STOP_BEFORE_PARTIAL
    }

    private final String text;
    private final boolean hex;
    private final boolean url;
    private final LastChunk lastChunk;
    private byte[] bytes = {};
    private int fault = NO_FAULT;
    private int read;
    private int written;

    private TextDecoding(String text, boolean hex, boolean url, LastChunk lastChunk) {
        this.text = text;
        this.hex = hex;
        this.url = url;
        this.lastChunk = lastChunk;
    }

    static TextDecoding ofHex(Object input) {
        return new TextDecoding(requireString(input), true, false, LastChunk.STRICT);
    }

    static TextDecoding ofBase64(Object input, Object options) {
        String text = requireString(input);
        boolean url = usesUrlAlphabet(options);
        return new TextDecoding(text, false, url, LastChunk.values()[choice(options, LAST_CHUNK_HANDLING, HANDLINGS)]);
    }

    private static String requireString(Object input) {
        if (!Strings.isString(input)) {
            throw BinaryMessages.NOT_A_STRING.error();
        }
        return Strings.flatten(input);
    }

    static Object option(Object options, PropertyKey name) {
        return options == Undefined.VALUE
                ? options
                : Properties.requireObject(options).get(name);
    }

    static boolean usesUrlAlphabet(Object options) {
        return choice(options, ALPHABET, ALPHABETS) == 1;
    }

    /** The first choice is the default. */
    private static int choice(Object options, PropertyKey name, List<String> choices) {
        Object value = option(options, name);
        int index =
                value == Undefined.VALUE ? 0 : Strings.isString(value) ? choices.indexOf(Strings.flatten(value)) : -1;
        if (index < 0) {
            throw BinaryMessages.BAD_OPTION.error(name, Describe.quoted(value));
        }
        return index;
    }

    int read() {
        return read;
    }

    int written() {
        return written;
    }

    TypedArray toNewArray(Realm realm) {
        decode(realm, Integer.MAX_VALUE);
        throwFault();
        TypedArray array = TypedArray.allocate(realm, ElementType.UINT8, written);
        Storage.copy(bytes, 0, array.buffer.data, 0, written);
        return array;
    }

    void into(Realm realm, TypedArray target, String method) {
        decode(realm, target.validLength(method));
        Storage.copy(bytes, 0, target.buffer.data, target.offset, written);
        throwFault();
    }

    private void throwFault() {
        if (fault != NO_FAULT) {
            throw BinaryMessages.BAD_TEXT.error(hex ? "hex" : "base64", fault);
        }
    }

    private void decode(Realm realm, int limit) {
        bytes = new byte[Math.min(limit, hex ? text.length() / 2 : text.length() / CHUNK * 3 + 2)];
        if (hex) {
            decodeHex(realm);
        } else {
            decodeBase64(realm, limit);
        }
    }

    private void decodeHex(Realm realm) {
        if (text.length() % 2 != 0) {
            fault = text.length();
            return;
        }
        for (; written < bytes.length; read += 2) {
            ElementRanges.poll(realm, written);
            char high = text.charAt(read);
            char low = text.charAt(read + 1);
            if (!HexFormat.isHexDigit(high) || !HexFormat.isHexDigit(low)) {
                fault = read;
                return;
            }
            bytes[written++] = (byte) (HexFormat.fromHexDigit(high) << 4 | HexFormat.fromHexDigit(low));
        }
    }

    private void decodeBase64(Realm realm, int limit) {
        int chunk = 0;
        int digits = 0;
        for (int i = 0; written < limit; i++) {
            ElementRanges.poll(realm, i);
            if (i == text.length() || text.charAt(i) == '=') {
                finishBase64(chunk, digits, i);
                return;
            }
            int digit = digitOf(text.charAt(i));
            if (digit < 0) {
                if (isSpace(text.charAt(i))) {
                    continue;
                }
                fault = i;
                return;
            }
            // With one more digit, the chunk holds as many bytes as it has digits now.
            if (digits > limit - written) {
                return;
            }
            chunk = chunk << 6 | digit;
            if (++digits == CHUNK) {
                emit(chunk, CHUNK);
                chunk = 0;
                digits = 0;
                read = i + 1;
            }
        }
    }

    /** The digits of the last chunk end at {@code end}, where only padding and spaces may follow. */
    private void finishBase64(int chunk, int digits, int end) {
        int padding = 0;
        for (int i = end; i < text.length(); i++) {
            char c = text.charAt(i);
            if (!isSpace(c) && (c != '=' || digits < 2 || digits + ++padding > CHUNK)) {
                fault = i;
                return;
            }
        }
        boolean partial = digits > 0 && digits + padding < CHUNK;
        if (partial && lastChunk == LastChunk.STOP_BEFORE_PARTIAL) {
            return;
        }
        int spareBits = chunk & ((1 << (digits * 6 % Byte.SIZE)) - 1);
        if (lastChunk == LastChunk.STRICT ? partial || spareBits != 0 : partial && (digits == 1 || padding > 0)) {
            fault = end;
            return;
        }
        emit(chunk << (6 * (CHUNK - digits)), digits);
        read = text.length();
    }

    private void emit(int chunk, int digits) {
        for (int i = 1; i < digits; i++) {
            bytes[written++] = (byte) (chunk >> (24 - Byte.SIZE * i));
        }
    }

    private int digitOf(char c) {
        if (c >= 'A' && c <= 'Z') {
            return c - 'A';
        }
        if (c >= 'a' && c <= 'z') {
            return c - 'a' + 26;
        }
        if (c >= '0' && c <= '9') {
            return c - '0' + 52;
        }
        return c == (url ? '-' : '+') ? 62 : c == (url ? '_' : '/') ? 63 : -1;
    }

    private static boolean isSpace(char c) {
        return c == ' ' || c == '\t' || c == '\n' || c == '\f' || c == '\r';
    }
}
