package dev.badak.builtins.string;

import static dev.badak.builtins.string.StringPrototype.requireCoercible;

import dev.badak.builtins.regexp.RegExpConstructor;
import dev.badak.builtins.regexp.RegExpObject;
import dev.badak.builtins.regexp.RegExpPrototype;
import dev.badak.builtins.regexp.RegExpSplit;
import dev.badak.builtins.regexp.Replacement;
import dev.badak.runtime.Convert;
import dev.badak.runtime.Elements;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Strings;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Characters;
import dev.badak.values.Slice;
import dev.badak.values.Symbol;
import dev.badak.values.Undefined;
import dev.badak.values.Work;
import org.jspecify.annotations.Nullable;

/** The methods of String.prototype that hand their work to a pattern object if it has the right symbol. */
@MembersOf(Intrinsic.STRING_PROTOTYPE)
public final class StringPrototypePatterns {
    private StringPrototypePatterns() {}

    @Method
    public static Object match(Realm realm, Object self, Object pattern) {
        requireCoercible(self, "match");
        return RegExpObject.asPlain(realm, pattern) != null
                ? RegExpPrototype.match(realm, pattern, self)
                : delegate(realm, self, pattern, Symbol.MATCH, "");
    }

    @Method
    public static Object matchAll(Realm realm, Object self, Object pattern) {
        requireCoercible(self, "matchAll");
        RegExpConstructor.requireGlobalIfRegExp(pattern, "String.prototype.matchAll");
        return delegate(realm, self, pattern, Symbol.MATCH_ALL, "g");
    }

    @Method
    public static Object replace(Realm realm, Object self, Object pattern, Object replaceValue) {
        requireCoercible(self, "replace");
        return replace(realm, self, pattern, replaceValue, false);
    }

    @Method
    public static Object replaceAll(Realm realm, Object self, Object pattern, Object replaceValue) {
        requireCoercible(self, "replaceAll");
        RegExpConstructor.requireGlobalIfRegExp(pattern, "String.prototype.replaceAll");
        return replace(realm, self, pattern, replaceValue, true);
    }

    private static Object replace(Realm realm, Object self, Object pattern, Object replaceValue, boolean all) {
        if (RegExpObject.asPlain(realm, pattern) != null) {
            return RegExpPrototype.replace(realm, pattern, self, replaceValue);
        }
        JSObject replacer = methodOf(pattern, Symbol.REPLACE);
        if (replacer != null) {
            return replacer.call(pattern, self, replaceValue);
        }
        CharSequence text = Convert.toStringValue(self);
        String needle = Convert.toString(pattern);
        Replacement replacement = new Replacement(realm, replaceValue);
        int found = StringSearch.indexOf(text, needle, 0);
        if (found < 0) {
            return text;
        }
        return all
                ? replaceFrom(realm, text, needle, found, replacement)
                : Replacement.splice(text, found, found + needle.length(), replacement.forText(text, found, needle));
    }

    private static String replaceFrom(
            Realm realm, CharSequence text, String needle, int first, Replacement replacement) {
        int length = text.length();
        StringBuilder out = new StringBuilder(length);
        int copied = 0;
        int found = first;
        while (found >= 0) {
            Strings.append(out, text, copied, found);
            Strings.append(out, replacement.forText(text, found, needle));
            copied = found + needle.length();
            found = found == length ? -1 : StringSearch.indexOf(text, needle, Math.max(copied, found + 1));
            realm.agent.poll();
        }
        Strings.append(out, text, copied, length);
        return out.toString();
    }

    @Method
    public static Object search(Realm realm, Object self, Object pattern) {
        requireCoercible(self, "search");
        return RegExpObject.asPlain(realm, pattern) != null
                ? RegExpPrototype.search(realm, pattern, self)
                : delegate(realm, self, pattern, Symbol.SEARCH, "");
    }

    @Method
    public static Object split(Realm realm, Object self, Object separator, Object limit) {
        requireCoercible(self, "split");
        if (RegExpObject.asPlain(realm, separator) != null) {
            return RegExpPrototype.split(realm, separator, self, limit);
        }
        JSObject splitter = methodOf(separator, Symbol.SPLIT);
        if (splitter != null) {
            return splitter.call(separator, self, limit);
        }
        CharSequence text = Convert.toStringValue(self);
        long max = RegExpSplit.maxPieces(limit);
        String needle = Convert.toString(separator);
        if (separator == Undefined.VALUE) {
            return RegExpSplit.finish(JSArray.empty(realm), max, text, 0);
        }
        return needle.isEmpty() ? units(realm, text, max) : pieces(realm, text, needle, max);
    }

    private static JSArray units(Realm realm, CharSequence text, long max) {
        long count = Math.min(text.length(), max);
        if (count > Elements.MAX_DENSE) {
            throw Messages.INVALID_ARRAY_LENGTH.error();
        }
        Work.reserve(count * Work.REFERENCE_BYTES);
        Object[] units = new Object[(int) count];
        for (int i = 0; i < units.length; i++) {
            Work.grow(units, i);
            units[i] = Characters.of(Strings.charAt(text, i));
        }
        return JSArray.of(realm, units);
    }

    private static JSArray pieces(Realm realm, CharSequence text, String separator, long max) {
        JSArray pieces = JSArray.empty(realm);
        int start = 0;
        for (int found; pieces.length < max && (found = StringSearch.indexOf(text, separator, start)) >= 0; ) {
            pieces.append(Slice.of(text, start, found));
            start = found + separator.length();
            realm.agent.poll();
        }
        return RegExpSplit.finish(pieces, max, text, start);
    }

    /** Calls the pattern's method, or else that of a regular expression made from it. */
    private static Object delegate(Realm realm, Object self, Object pattern, Symbol name, String flags) {
        JSObject method = methodOf(pattern, name);
        if (method != null) {
            return method.call(pattern, self);
        }
        CharSequence text = Convert.toStringValue(self);
        return Properties.invoke(realm, RegExpConstructor.create(realm, pattern, flags), name, text);
    }

    private static @Nullable JSObject methodOf(Object pattern, Symbol name) {
        return pattern instanceof JSObject object ? Properties.getMethod(object, name) : null;
    }
}
