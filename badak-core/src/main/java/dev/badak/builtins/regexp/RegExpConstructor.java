package dev.badak.builtins.regexp;

import dev.badak.regexp.RegExpFlags;
import dev.badak.regexp.RegExpProgram;
import dev.badak.regexp.RegExpSyntaxException;
import dev.badak.runtime.Convert;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Strings;
import dev.badak.runtime.builtin.Constructor;
import dev.badak.runtime.builtin.Getter;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Keys;
import dev.badak.values.Symbol;
import dev.badak.values.Undefined;

/** <a href="https://tc39.es/ecma262/#sec-regexp-constructor">The RegExp constructor</a>. */
@MembersOf(Intrinsic.REG_EXP)
public final class RegExpConstructor {
    private RegExpConstructor() {}

    @Constructor(length = 2)
    public static Object construct(Realm realm, Object newTarget, Object pattern, Object flags) {
        JSObject constructor = realm.intrinsic(Intrinsic.REG_EXP);
        JSObject regexpLike = isRegExp(pattern) ? (JSObject) pattern : null;
        boolean keepsFlags = flags == Undefined.VALUE;
        if (newTarget == Undefined.VALUE
                && regexpLike != null
                && keepsFlags
                && regexpLike.get(Keys.CONSTRUCTOR) == constructor) {
            return pattern;
        }
        Object source = pattern;
        Object letters = flags;
        if (pattern instanceof RegExpObject regexp) {
            source = regexp.program.source();
            letters = keepsFlags ? RegExpFlags.format(regexp.program.flags()) : flags;
        } else if (regexpLike != null) {
            source = regexpLike.get(RegExpPrototype.SOURCE);
            letters = keepsFlags ? regexpLike.get(RegExpPrototype.FLAGS) : flags;
        }
        if (!(newTarget instanceof JSObject target) || target == constructor) {
            return create(realm, source, letters);
        }
        JSObject prototype = Properties.prototypeFor(target, Intrinsic.REG_EXP_PROTOTYPE);
        return new RegExpObject(RegExpState.of(realm), prototype, compile(source, letters), true);
    }

    @Method
    public static String escape(Realm realm, Object self, Object text) {
        if (!Strings.isString(text)) {
            throw RegExpMessages.ESCAPE_NEEDS_STRING.error(text);
        }
        return PatternText.matching(Strings.flatten(text));
    }

    @Getter(name = "@@species")
    public static Object species(Realm realm, Object self) {
        return self;
    }

    /** RegExpCreate. */
    public static RegExpObject create(Realm realm, Object pattern, Object flags) {
        return new RegExpObject(RegExpState.of(realm), compile(pattern, flags));
    }

    /** IsRegExp. */
    public static boolean isRegExp(Object value) {
        if (!(value instanceof JSObject object)) {
            return false;
        }
        Object matcher = object.get(Symbol.MATCH);
        return matcher == Undefined.VALUE ? object instanceof RegExpObject : Convert.toBoolean(matcher);
    }

    /** For the string methods that take every match, and so refuse a regular expression without the g flag. */
    public static void requireGlobalIfRegExp(Object value, String method) {
        if (!isRegExp(value)) {
            return;
        }
        Object flags = ((JSObject) value).get(RegExpPrototype.FLAGS);
        if (Convert.isNullish(flags) || !RegExpExec.isGlobal(Convert.toString(flags))) {
            throw RegExpMessages.NOT_GLOBAL.error(method);
        }
    }

    static RegExpProgram compile(Object pattern, Object flags) {
        String source = pattern == Undefined.VALUE ? "" : Convert.toString(pattern);
        int bits = flags == Undefined.VALUE ? 0 : parseFlags(Convert.toString(flags));
        try {
            return RegExpProgram.of(source, bits);
        } catch (RegExpSyntaxException invalid) {
            throw RegExpMessages.INVALID_PATTERN.error(invalid.getMessage());
        }
    }

    private static int parseFlags(String letters) {
        try {
            return RegExpFlags.parse(letters);
        } catch (RegExpSyntaxException invalid) {
            throw RegExpMessages.INVALID_FLAGS.error(letters);
        }
    }
}
