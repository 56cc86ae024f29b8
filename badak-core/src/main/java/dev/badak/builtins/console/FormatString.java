package dev.badak.builtins.console;

import dev.badak.runtime.Closure;
import dev.badak.runtime.Convert;
import dev.badak.runtime.Describe;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Strings;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.Keys;
import dev.badak.values.NumberText;
import dev.badak.values.Numbers;
import dev.badak.values.PropertyKey;
import dev.badak.values.Symbol;
import dev.badak.values.Undefined;
import java.math.BigInteger;

/** The {@code %} specifiers in the first argument of a logging function. */
final class FormatString {
    private static final String SPECIFIERS = "sdifjoOc";

    private FormatString() {}

    /** Returns the index of the first argument that no specifier took. */
    static int expand(Realm realm, Object[] arguments, StringBuilder out) {
        String format = Strings.flatten(arguments[0]);
        int next = 1;
        for (int i = 0; i < format.length(); i++) {
            char c = format.charAt(i);
            char specifier = c == '%' && i + 1 < format.length() ? format.charAt(i + 1) : ' ';
            if (specifier == '%') {
                out.append(format.charAt(++i));
            } else if (next < arguments.length && SPECIFIERS.indexOf(specifier) >= 0) {
                Strings.append(out, convert(realm, format.charAt(++i), arguments[next++]));
            } else {
                out.append(c);
            }
        }
        return next;
    }

    private static String convert(Realm realm, char specifier, Object value) {
        return switch (specifier) {
            case 's' ->
                Strings.isString(value) || hasOwnText(value) ? Convert.toString(value) : Inspector.inspect(value, 0);
            case 'd', 'i', 'f' -> Inspector.inspect(number(specifier, value));
            case 'j' ->
                Convert.toString(((JSObject) realm.original(Intrinsic.JSON, PropertyKey.of("stringify")))
                        .call(Undefined.VALUE, value));
            // A style, which plain text cannot show.
            case 'c' -> "";
            default -> Inspector.inspect(value);
        };
    }

    private static boolean hasOwnText(Object value) {
        return value instanceof JSObject object
                && (object.isCallable() || Describe.storedValue(object, Keys.TO_STRING) instanceof Closure);
    }

    private static Object number(char specifier, Object value) {
        if (value instanceof BigInteger && specifier != 'f') {
            return value;
        }
        if (value instanceof Symbol) {
            return Double.NaN;
        }
        return Numbers.box(
                switch (specifier) {
                    case 'i' -> NumberText.parseInt(Convert.toString(value), 0);
                    case 'f' -> NumberText.parseFloat(Convert.toString(value));
                    default -> Convert.toNumber(value);
                });
    }
}
