package dev.badak.builtins.string;

import dev.badak.runtime.Convert;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Strings;
import dev.badak.runtime.builtin.Data;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.PropertyKey;
import dev.badak.values.Slice;
import dev.badak.values.Undefined;

/** <a href="https://tc39.es/ecma262/#sec-additional-properties-of-the-string.prototype-object">Annex B</a>. */
@MembersOf(Intrinsic.STRING_PROTOTYPE)
public final class StringPrototypeLegacy {
    private StringPrototypeLegacy() {}

    @Method
    public static CharSequence substr(Realm realm, Object self, Object start, Object length) {
        CharSequence text = StringPrototype.receiver(self, "substr");
        int size = Strings.length(text);
        int from = (int) Convert.toRelativeIndex(start, size, 0);
        int count = Math.min(length == Undefined.VALUE ? size : StringPrototype.toInt(length), size - from);
        return count > 0 ? Slice.of(text, from, from + count) : "";
    }

    @Method
    public static String anchor(Realm realm, Object self, Object value) {
        return element(self, "anchor", "a", "name", value);
    }

    @Method
    public static String big(Realm realm, Object self) {
        return element(self, "big", "big");
    }

    @Method
    public static String blink(Realm realm, Object self) {
        return element(self, "blink", "blink");
    }

    @Method
    public static String bold(Realm realm, Object self) {
        return element(self, "bold", "b");
    }

    @Method
    public static String fixed(Realm realm, Object self) {
        return element(self, "fixed", "tt");
    }

    @Method
    public static String fontcolor(Realm realm, Object self, Object value) {
        return element(self, "fontcolor", "font", "color", value);
    }

    @Method
    public static String fontsize(Realm realm, Object self, Object value) {
        return element(self, "fontsize", "font", "size", value);
    }

    @Method
    public static String italics(Realm realm, Object self) {
        return element(self, "italics", "i");
    }

    @Method
    public static String link(Realm realm, Object self, Object value) {
        return element(self, "link", "a", "href", value);
    }

    @Method
    public static String small(Realm realm, Object self) {
        return element(self, "small", "small");
    }

    @Method
    public static String strike(Realm realm, Object self) {
        return element(self, "strike", "strike");
    }

    @Method
    public static String sub(Realm realm, Object self) {
        return element(self, "sub", "sub");
    }

    @Method
    public static String sup(Realm realm, Object self) {
        return element(self, "sup", "sup");
    }

    @Data
    public static Object trimLeft(Realm realm) {
        return realm.original(Intrinsic.STRING_PROTOTYPE, PropertyKey.of("trimStart"));
    }

    @Data
    public static Object trimRight(Realm realm) {
        return realm.original(Intrinsic.STRING_PROTOTYPE, PropertyKey.of("trimEnd"));
    }

    private static String element(Object self, String method, String tag) {
        return Strings.checked("<" + tag + ">" + StringPrototype.flatReceiver(self, method) + "</" + tag + ">");
    }

    private static String element(Object self, String method, String tag, String attribute, Object value) {
        String content = StringPrototype.flatReceiver(self, method);
        String quoted = Convert.toString(value).replace("\"", "&quot;");
        return Strings.checked("<" + tag + " " + attribute + "=\"" + quoted + "\">" + content + "</" + tag + ">");
    }
}
