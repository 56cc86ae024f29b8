package dev.badak.builtins.string;

import dev.badak.runtime.Calls;
import dev.badak.runtime.Convert;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.StringObject;
import dev.badak.runtime.Strings;
import dev.badak.runtime.builtin.Constructor;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Characters;
import dev.badak.values.Numbers;
import dev.badak.values.PropertyKey;
import dev.badak.values.Symbol;

/** <a href="https://tc39.es/ecma262/#sec-string-constructor">The String constructor</a>. */
@MembersOf(Intrinsic.STRING)
public final class StringConstructor {
    private StringConstructor() {}

    @Constructor(length = 1)
    public static Object construct(Realm realm, Object newTarget, Object[] arguments) {
        Object value = arguments.length == 0 ? "" : arguments[0];
        if (!(newTarget instanceof JSObject target)) {
            return value instanceof Symbol ? value.toString() : Convert.toStringValue(value);
        }
        String text = Convert.toString(value);
        return new StringObject(Properties.prototypeFor(target, Intrinsic.STRING_PROTOTYPE), text);
    }

    @Method(length = 1)
    public static String fromCharCode(Realm realm, Object self, Object[] codeUnits) {
        if (codeUnits.length == 1) {
            return Characters.of((char) Convert.toInt32(codeUnits[0]));
        }
        char[] text = new char[codeUnits.length];
        for (int i = 0; i < text.length; i++) {
            text[i] = (char) Convert.toInt32(codeUnits[i]);
        }
        return new String(text);
    }

    @Method(length = 1)
    public static String fromCodePoint(Realm realm, Object self, Object[] codePoints) {
        StringBuilder text = new StringBuilder(codePoints.length);
        for (Object value : codePoints) {
            double number = Convert.toNumber(value);
            int codePoint = (int) number;
            if (codePoint != number || !Character.isValidCodePoint(codePoint)) {
                throw StringMessages.INVALID_CODE_POINT.error(Numbers.box(number));
            }
            text.appendCodePoint(codePoint);
        }
        return text.toString();
    }

    @Method(length = 1)
    public static String raw(Realm realm, Object self, Object[] arguments) {
        JSObject template = Convert.toObject(realm, Calls.argument(arguments, 0));
        JSObject literals = Convert.toObject(realm, template.get(PropertyKey.of("raw")));
        long count = Properties.lengthOfArrayLike(literals);
        StringBuilder text = new StringBuilder();
        for (long i = 0; i < count; i++) {
            if (i > 0 && i < arguments.length) {
                Strings.append(text, Convert.toStringValue(arguments[(int) i]));
            }
            Strings.append(text, Convert.toStringValue(literals.get(i)));
            realm.agent.poll();
        }
        return text.toString();
    }
}
