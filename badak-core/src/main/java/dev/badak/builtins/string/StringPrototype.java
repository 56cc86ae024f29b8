package dev.badak.builtins.string;

import dev.badak.builtins.regexp.RegExpConstructor;
import dev.badak.runtime.Convert;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.Realm;
import dev.badak.runtime.StringObject;
import dev.badak.runtime.Strings;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.unicode.CaseMapping;
import dev.badak.unicode.Normalization;
import dev.badak.values.Characters;
import dev.badak.values.NumberText;
import dev.badak.values.Slice;
import dev.badak.values.Undefined;

/**
 * <a href="https://tc39.es/ecma262/#sec-properties-of-the-string-prototype-object">String.prototype</a>, apart from
 * {@link StringPrototypePatterns} and {@link StringPrototypeLegacy}.
 */
@MembersOf(Intrinsic.STRING_PROTOTYPE)
public final class StringPrototype {
    private static final char REPLACEMENT_CHARACTER = 0xFFFD;

    private StringPrototype() {}

    @Method
    public static Object at(Realm realm, Object self, Object index) {
        CharSequence text = receiver(self, "at");
        int relative = toInt(index);
        return elementAt(text, relative < 0 ? relative + Strings.length(text) : relative, Undefined.VALUE);
    }

    @Method
    public static String charAt(Realm realm, Object self, Object position) {
        return (String) elementAt(receiver(self, "charAt"), toInt(position), "");
    }

    @Method
    public static Object charCodeAt(Realm realm, Object self, Object position) {
        CharSequence text = receiver(self, "charCodeAt");
        int index = toInt(position);
        if (index < 0 || index >= Strings.length(text)) {
            return Double.NaN;
        }
        return (int) Strings.charAt(text, index);
    }

    @Method
    public static Object codePointAt(Realm realm, Object self, Object position) {
        CharSequence text = receiver(self, "codePointAt");
        int index = toInt(position);
        return index < 0 || index >= Strings.length(text) ? Undefined.VALUE : Character.codePointAt(text, index);
    }

    @Method(length = 1)
    public static Object concat(Realm realm, Object self, Object[] parts) {
        Object text = receiver(self, "concat");
        for (Object part : parts) {
            text = Strings.concat(text, Convert.toStringValue(part));
        }
        return text;
    }

    @Method(length = 1)
    public static boolean endsWith(Realm realm, Object self, Object search, Object endPosition) {
        CharSequence text = receiver(self, "endsWith");
        String needle = needle(search, "endsWith");
        return StringSearch.occursAt(text, needle, clampEnd(endPosition, text) - needle.length());
    }

    @Method(length = 1)
    public static boolean includes(Realm realm, Object self, Object search, Object position) {
        CharSequence text = receiver(self, "includes");
        return StringSearch.indexOf(text, needle(search, "includes"), clamp(position, text)) >= 0;
    }

    @Method(length = 1)
    public static int indexOf(Realm realm, Object self, Object search, Object position) {
        CharSequence text = receiver(self, "indexOf");
        return StringSearch.indexOf(text, Convert.toString(search), clamp(position, text));
    }

    @Method
    public static boolean isWellFormed(Realm realm, Object self) {
        return loneSurrogate(flatReceiver(self, "isWellFormed"), 0) < 0;
    }

    @Method(length = 1)
    public static int lastIndexOf(Realm realm, Object self, Object search, Object position) {
        CharSequence text = receiver(self, "lastIndexOf");
        String needle = Convert.toString(search);
        double from = Convert.toNumber(position);
        return StringSearch.lastIndexOf(text, needle, Double.isNaN(from) ? Integer.MAX_VALUE : Math.max((int) from, 0));
    }

    @Method
    public static int localeCompare(Realm realm, Object self, Object that) {
        return Collation.compare(flatReceiver(self, "localeCompare"), Convert.toString(that));
    }

    @Method(length = 0)
    public static String normalize(Realm realm, Object self, Object form) {
        String text = flatReceiver(self, "normalize");
        String name = form == Undefined.VALUE ? "NFC" : Convert.toString(form);
        for (Normalization known : Normalization.values()) {
            if (known.name().equals(name)) {
                return Strings.checked(known.apply(text));
            }
        }
        throw StringMessages.INVALID_FORM.error();
    }

    @Method(length = 1)
    public static Object padEnd(Realm realm, Object self, Object maxLength, Object fillString) {
        CharSequence text = receiver(self, "padEnd");
        return Strings.concat(text, padding(text, maxLength, fillString));
    }

    @Method(length = 1)
    public static Object padStart(Realm realm, Object self, Object maxLength, Object fillString) {
        CharSequence text = receiver(self, "padStart");
        return Strings.concat(padding(text, maxLength, fillString), text);
    }

    private static String padding(CharSequence text, Object maxLength, Object fillString) {
        long wanted = Convert.toLength(maxLength);
        if (wanted <= text.length()) {
            return "";
        }
        String filler = fillString == Undefined.VALUE ? " " : Convert.toString(fillString);
        if (filler.isEmpty()) {
            return "";
        }
        int length = Strings.checkLength(wanted) - text.length();
        return filler.repeat(length / filler.length()).concat(filler.substring(0, length % filler.length()));
    }

    @Method
    public static String repeat(Realm realm, Object self, Object count) {
        String text = flatReceiver(self, "repeat");
        double times = Convert.toIntegerOrInfinity(count);
        if (times < 0 || Double.isInfinite(times)) {
            throw StringMessages.INVALID_COUNT.error(count);
        }
        Strings.checkLength((long) (times * text.length()));
        return text.repeat((int) times);
    }

    @Method
    public static CharSequence slice(Realm realm, Object self, Object start, Object end) {
        CharSequence text = receiver(self, "slice");
        int length = Strings.length(text);
        int from = (int) Convert.toRelativeIndex(start, length, 0);
        int to = (int) Convert.toRelativeIndex(end, length, length);
        return from < to ? Slice.of(text, from, to) : "";
    }

    @Method(length = 1)
    public static boolean startsWith(Realm realm, Object self, Object search, Object position) {
        CharSequence text = receiver(self, "startsWith");
        return StringSearch.occursAt(text, needle(search, "startsWith"), clamp(position, text));
    }

    @Method
    public static CharSequence substring(Realm realm, Object self, Object start, Object end) {
        CharSequence text = receiver(self, "substring");
        int from = clamp(start, text);
        int to = clampEnd(end, text);
        return Slice.of(text, Math.min(from, to), Math.max(from, to));
    }

    @Method
    public static String toLocaleLowerCase(Realm realm, Object self) {
        return toLowerCase(realm, receiver(self, "toLocaleLowerCase"));
    }

    @Method
    public static String toLocaleUpperCase(Realm realm, Object self) {
        return toUpperCase(realm, receiver(self, "toLocaleUpperCase"));
    }

    @Method
    public static String toLowerCase(Realm realm, Object self) {
        return Strings.checked(CaseMapping.toLowerCase(flatReceiver(self, "toLowerCase")));
    }

    @Method
    public static Object toString(Realm realm, Object self) {
        return thisStringValue(self, "String.prototype.toString");
    }

    @Method
    public static String toUpperCase(Realm realm, Object self) {
        return Strings.checked(CaseMapping.toUpperCase(flatReceiver(self, "toUpperCase")));
    }

    @Method
    public static String toWellFormed(Realm realm, Object self) {
        String text = flatReceiver(self, "toWellFormed");
        StringBuilder repaired = new StringBuilder(text);
        for (int i = loneSurrogate(text, 0); i >= 0; i = loneSurrogate(text, i + 1)) {
            repaired.setCharAt(i, REPLACEMENT_CHARACTER);
        }
        return repaired.toString();
    }

    @Method
    public static CharSequence trim(Realm realm, Object self) {
        return trimmed(receiver(self, "trim"), true, true);
    }

    @Method
    public static CharSequence trimEnd(Realm realm, Object self) {
        return trimmed(receiver(self, "trimEnd"), false, true);
    }

    @Method
    public static CharSequence trimStart(Realm realm, Object self) {
        return trimmed(receiver(self, "trimStart"), true, false);
    }

    private static CharSequence trimmed(CharSequence text, boolean atStart, boolean atEnd) {
        int start = 0;
        int end = Strings.length(text);
        while (atStart && start < end && NumberText.isWhiteSpace(Strings.charAt(text, start))) {
            start++;
        }
        while (atEnd && start < end && NumberText.isWhiteSpace(Strings.charAt(text, end - 1))) {
            end--;
        }
        return Slice.of(text, start, end);
    }

    @Method
    public static Object valueOf(Realm realm, Object self) {
        return thisStringValue(self, "String.prototype.valueOf");
    }

    @Method(name = "@@iterator")
    public static JSObject iterator(Realm realm, Object self) {
        return new StringIterator(realm, receiver(self, "[Symbol.iterator]"));
    }

    /** The receiver as a string, which may still be a rope or a slice. */
    static CharSequence receiver(Object self, String method) {
        return self instanceof String text ? text : Convert.toStringValue(requireCoercible(self, method));
    }

    static String flatReceiver(Object self, String method) {
        return Strings.flatten(receiver(self, method));
    }

    static Object requireCoercible(Object self, String method) {
        if (Convert.isNullish(self)) {
            throw Messages.CALLED_ON_NULLISH.error(qualified(method));
        }
        return self;
    }

    static String qualified(String method) {
        return (method.startsWith("[") ? "String.prototype" : "String.prototype.").concat(method);
    }

    /** The index of the first unpaired surrogate from an index that splits no pair, or -1. */
    static int loneSurrogate(String text, int from) {
        int index = from;
        while (index < text.length()) {
            int c = text.codePointAt(index);
            if (c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE) {
                return index;
            }
            index += Character.charCount(c);
        }
        return -1;
    }

    /** ToIntegerOrInfinity, saturated, which loses nothing since no string is that long. */
    static int toInt(Object value) {
        return value instanceof Integer integer
                ? integer
                : value == Undefined.VALUE ? 0 : (int) Convert.toNumber(value);
    }

    private static int clamp(Object position, CharSequence text) {
        return Math.max(0, Math.min(toInt(position), Strings.length(text)));
    }

    private static int clampEnd(Object position, CharSequence text) {
        return position == Undefined.VALUE ? Strings.length(text) : clamp(position, text);
    }

    private static Object elementAt(CharSequence text, int index, Object outside) {
        return index < 0 || index >= Strings.length(text) ? outside : Characters.of(Strings.charAt(text, index));
    }

    private static String needle(Object search, String method) {
        if (RegExpConstructor.isRegExp(search)) {
            throw StringMessages.REGEXP_ARGUMENT.error(qualified(method));
        }
        return Convert.toString(search);
    }

    private static Object thisStringValue(Object self, String method) {
        Object value = self instanceof StringObject wrapper ? wrapper.value : self;
        if (!Strings.isString(value)) {
            throw StringMessages.NOT_A_STRING.error(method);
        }
        return value;
    }
}
