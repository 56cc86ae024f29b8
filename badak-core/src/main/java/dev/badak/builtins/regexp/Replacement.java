package dev.badak.builtins.regexp;

import dev.badak.regexp.RegExpProgram;
import dev.badak.runtime.Calls;
import dev.badak.runtime.Convert;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Strings;
import dev.badak.values.PropertyKey;
import dev.badak.values.Slice;
import dev.badak.values.Undefined;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The second argument of {@code replace}: a function, or a template with {@code $} patterns. */
public final class Replacement {
    private final Realm realm;
    private final @Nullable JSObject function;
    private final String template;
    private final boolean constant;

    public Replacement(Realm realm, Object value) {
        this.realm = realm;
        function = Calls.isCallable(value) ? (JSObject) value : null;
        template = function == null ? Convert.toString(value) : "";
        constant = function == null && template.indexOf('$') < 0;
    }

    /** The text for an occurrence of a plain string. */
    public CharSequence forText(CharSequence subject, int position, String found) {
        return constant ? template : forMatch(subject, position, new Object[] {found}, Undefined.VALUE);
    }

    CharSequence forCaptures(RegExpProgram program, CharSequence subject, int[] captures) {
        if (constant) {
            return template;
        }
        Object[] texts = MatchResults.texts(program, subject, captures);
        return forMatch(subject, captures[0], texts, MatchResults.groups(program, texts));
    }

    /** The text for a match, where {@code texts} holds the matched text and then each group's. */
    CharSequence forMatch(CharSequence subject, int position, Object[] texts, Object groups) {
        return function != null
                ? Convert.toStringValue(call(function, subject, position, texts, groups))
                : substitute(
                        subject, position, texts, groups == Undefined.VALUE ? null : Convert.toObject(realm, groups));
    }

    private static Object call(JSObject function, CharSequence subject, int position, Object[] texts, Object groups) {
        boolean named = groups != Undefined.VALUE;
        if (!named && texts.length == 1) {
            return function.call(Undefined.VALUE, texts[0], position, subject);
        }
        Object[] arguments = Arrays.copyOf(texts, texts.length + (named ? 3 : 2));
        arguments[texts.length] = position;
        arguments[texts.length + 1] = subject;
        if (named) {
            arguments[texts.length + 2] = groups;
        }
        return function.apply(Undefined.VALUE, arguments);
    }

    /** <a href="https://tc39.es/ecma262/#sec-getsubstitution">GetSubstitution</a>. */
    private String substitute(CharSequence subject, int position, Object[] texts, @Nullable JSObject groups) {
        StringBuilder out = new StringBuilder();
        int lastNameEnd = groups == null ? -1 : template.lastIndexOf('>');
        int copied = 0;
        for (int dollar; (dollar = template.indexOf('$', copied)) >= 0 && dollar + 1 < template.length(); ) {
            Strings.append(out, template, copied, dollar);
            char kind = template.charAt(dollar + 1);
            int group = groupAt(dollar + 1, 2, texts.length);
            int digits = group > 0 ? 2 : 1;
            group = group > 0 ? group : groupAt(dollar + 1, 1, texts.length);
            copied = dollar + 2;
            Object value = "$";
            if (group > 0) {
                value = texts[group];
                copied = dollar + 1 + digits;
            } else if (kind == '&') {
                value = texts[0];
            } else if (kind == '`') {
                value = Slice.of(subject, 0, position);
            } else if (kind == '\'') {
                int length = subject.length();
                value = Slice.of(subject, Math.min(position + Strings.length(texts[0]), length), length);
            } else if (kind == '<' && groups != null && lastNameEnd > dollar) {
                copied = template.indexOf('>', dollar) + 1;
                value = groups.get(PropertyKey.of(template.substring(dollar + 2, copied - 1)));
            } else if (kind != '$') {
                copied = dollar + 1;
            }
            Strings.append(out, value == Undefined.VALUE ? "" : Convert.toStringValue(value));
        }
        Strings.append(out, template, copied, template.length());
        return out.toString();
    }

    /** The group that so many digits of the template name, or 0. */
    private int groupAt(int index, int digits, int groupCount) {
        int group = 0;
        for (int i = index; i < index + digits; i++) {
            int digit = i < template.length() ? template.charAt(i) - '0' : -1;
            if (digit < 0 || digit > 9) {
                return 0;
            }
            group = group * 10 + digit;
        }
        return group < groupCount ? group : 0;
    }

    /** The subject with one stretch replaced. Long parts are shared, not copied. */
    public static Object splice(CharSequence subject, int start, int end, CharSequence inserted) {
        return Strings.concat(
                Strings.concat(Slice.of(subject, 0, start), inserted), Slice.of(subject, end, subject.length()));
    }
}
