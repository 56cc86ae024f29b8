package dev.badak.builtins.string;

import dev.badak.runtime.Convert;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Strings;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Work;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;

/**
 * <a href="https://tc39.es/ecma262/#sec-uri-handling-functions">The URI functions</a>, and Annex B's {@code escape} and
 * {@code unescape}.
 */
@MembersOf(Intrinsic.GLOBAL)
public final class UriFunctions {
    private static final String RESERVED = ";/?:@&=+$,#";
    private static final String UNRESERVED = "-_.!~*'()";
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    /** The least code point that needs so many bytes of UTF-8. */
    private static final List<Integer> LEAST_BY_LENGTH = List.of(0, 0, 0x80, 0x800, 0x10000);

    private UriFunctions() {}

    @Method(name = "decodeURI")
    public static String decodeUri(Realm realm, Object self, Object encoded) {
        return decode(Convert.toString(encoded), RESERVED);
    }

    @Method(name = "decodeURIComponent")
    public static String decodeUriComponent(Realm realm, Object self, Object encoded) {
        return decode(Convert.toString(encoded), "");
    }

    @Method(name = "encodeURI")
    public static String encodeUri(Realm realm, Object self, Object uri) {
        return encode(Convert.toString(uri), RESERVED + UNRESERVED);
    }

    @Method(name = "encodeURIComponent")
    public static String encodeUriComponent(Realm realm, Object self, Object component) {
        return encode(Convert.toString(component), UNRESERVED);
    }

    @Method
    public static String escape(Realm realm, Object self, Object string) {
        String text = Convert.toString(string);
        StringBuilder out = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            Work.poll(i);
            char c = text.charAt(i);
            if (c > 0xFF) {
                Strings.append(out, "%u".concat(HEX.toHexDigits(c)));
            } else {
                appendByte(c, "@*_+-./", out);
            }
        }
        return Strings.checked(out);
    }

    @Method
    public static String unescape(Realm realm, Object self, Object string) {
        String text = Convert.toString(string);
        StringBuilder out = new StringBuilder(text.length());
        int index = 0;
        while (index < text.length()) {
            Work.poll(out.length());
            boolean wide = text.startsWith("%u", index);
            int unit = wide ? hexAt(text, index + 2, 4) : byteAt(text, index);
            out.append(unit < 0 ? text.charAt(index) : (char) unit);
            index += unit < 0 ? 1 : wide ? 6 : 3;
        }
        return out.toString();
    }

    private static String encode(String text, String kept) {
        if (StringPrototype.loneSurrogate(text, 0) >= 0) {
            throw StringMessages.MALFORMED_URI.error();
        }
        StringBuilder out = new StringBuilder(text.length());
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        for (int i = 0; i < bytes.length; i++) {
            Work.poll(i);
            appendByte(Byte.toUnsignedInt(bytes[i]), kept, out);
        }
        return Strings.checked(out);
    }

    private static void appendByte(int value, String kept, StringBuilder out) {
        if ((value < 0x80 && Character.isLetterOrDigit(value)) || kept.indexOf(value) >= 0) {
            out.append((char) value);
        } else {
            out.append('%').append(HEX.toHighHexDigit(value)).append(HEX.toLowHexDigit(value));
            Strings.checkLength(out.length());
        }
    }

    private static String decode(String text, String leftEncoded) {
        if (text.indexOf('%') < 0) {
            return text;
        }
        StringBuilder out = new StringBuilder(text.length());
        int copied = 0;
        for (int percent, turn = 0; (percent = text.indexOf('%', copied)) >= 0; turn++) {
            Work.poll(turn);
            out.append(text, copied, percent);
            int lead = byteAt(text, percent);
            int length = lead >= 0 && lead < 0x80 ? 1 : Integer.numberOfLeadingZeros(~lead << 24);
            int c = lead >= 0 && lead < 0x80 ? lead : sequenceAt(text, percent, lead, length);
            copied = percent + 3 * length;
            if (leftEncoded.indexOf(c) >= 0) {
                out.append(text, percent, copied);
            } else {
                out.appendCodePoint(c);
            }
        }
        return out.append(text, copied, text.length()).toString();
    }

    /** The code point of a sequence of several escaped bytes of UTF-8. */
    private static int sequenceAt(String text, int index, int lead, int length) {
        boolean valid = length >= 2 && length <= 4;
        int c = lead & (0xFF >> length);
        for (int i = 1; valid && i < length; i++) {
            int next = byteAt(text, index + 3 * i);
            valid = next >> 6 == 0b10;
            c = (c << 6) | (next & 0x3F);
        }
        if (!valid
                || c < LEAST_BY_LENGTH.get(length)
                || c > Character.MAX_CODE_POINT
                || (c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE)) {
            throw StringMessages.MALFORMED_URI.error();
        }
        return c;
    }

    /** The value of a percent sign and two hexadecimal digits, or -1. */
    private static int byteAt(String text, int index) {
        return index < text.length() && text.charAt(index) == '%' ? hexAt(text, index + 1, 2) : -1;
    }

    private static int hexAt(String text, int index, int digits) {
        for (int i = index; i < index + digits; i++) {
            if (i >= text.length() || !HexFormat.isHexDigit(text.charAt(i))) {
                return -1;
            }
        }
        return HexFormat.fromHexDigits(text, index, index + digits);
    }
}
