package dev.badak.builtins.array;

import dev.badak.runtime.Calls;
import dev.badak.runtime.CodeRegistry;
import dev.badak.runtime.Convert;
import dev.badak.runtime.Elements;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Strings;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Keys;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The methods of {@link ArrayPrototype} that make a string. As in V8, an array inside itself counts as empty. */
@MembersOf(Intrinsic.ARRAY_PROTOTYPE)
public final class ArrayText {
    private static final PropertyKey JOIN = PropertyKey.of("join");
    private static final PropertyKey TO_LOCALE_STRING = PropertyKey.of("toLocaleString");

    /** The JDK joins this many strings quickly enough, although it cannot poll. */
    private static final int MAX_JOINED_AT_ONCE = 1 << 18;

    private ArrayText() {}

    @Method
    public static String join(Realm realm, Object self, Object separator) {
        JSObject object = ArrayLikes.receiver(realm, self, "join");
        long length = Properties.lengthOfArrayLike(object);
        String between = separator == Undefined.VALUE ? "," : Convert.toString(separator);
        String joined = length <= MAX_JOINED_AT_ONCE
                        && ArrayLikes.plain(object, length) != null
                        && object.elements instanceof Object[] values
                ? joinStrings(values, (int) length, between)
                : null;
        return joined != null ? joined : joinOnce(realm, object, length, between, false);
    }

    @Method
    public static String toLocaleString(Realm realm, Object self) {
        JSObject object = ArrayLikes.receiver(realm, self, "toLocaleString");
        return joinOnce(realm, object, Properties.lengthOfArrayLike(object), ",", true);
    }

    @Method
    public static Object toString(Realm realm, Object self) {
        JSObject object = ArrayLikes.receiver(realm, self, "toString");
        Object join = object.get(JOIN);
        Object method = Calls.isCallable(join) ? join : realm.original(Intrinsic.OBJECT_PROTOTYPE, Keys.TO_STRING);
        return ((JSObject) method).call(object);
    }

    /** Copies each character once. Null unless all the values are strings. */
    private static @Nullable String joinStrings(@Nullable Object[] values, int count, String separator) {
        long total = (long) separator.length() * (count - 1);
        for (int i = 0; i < count; i++) {
            Object value = values[i];
            if (value == null || !Strings.isString(value)) {
                return null;
            }
            total += Strings.length(value);
        }
        Strings.checkLength(total);
        return count == 1
                ? String.valueOf(values[0])
                : String.join(separator, Arrays.copyOf(values, count, CharSequence[].class));
    }

    private static String joinOnce(Realm realm, JSObject object, long length, String separator, boolean localized) {
        ArrayState state = ArrayState.SLOT.in(realm);
        int depth = state.joinDepth;
        for (int i = 0; i < depth; i++) {
            if (state.joining[i] == object) {
                return "";
            }
        }
        if (depth == state.joining.length) {
            state.joining = Arrays.copyOf(state.joining, depth * 2);
        }
        // Counts as a call, because arrays may nest without limit and no script's function lies in between.
        int level = realm.agent.enter(CodeRegistry.NATIVE, realm);
        state.joining[depth] = object;
        state.joinDepth = depth + 1;
        try {
            return joinAny(realm, object, length, separator, localized);
        } finally {
            state.joining[depth] = null;
            state.joinDepth = depth;
            realm.agent.leave(level);
        }
    }

    private static String joinAny(Realm realm, JSObject object, long length, String separator, boolean localized) {
        if (length == 0) {
            return "";
        }
        // The size counts every separator from the start, so that a result that must be too long fails at once.
        long size = Strings.checkLength(Math.min(length - 1, Integer.MAX_VALUE) * separator.length());
        StringBuilder text = new StringBuilder();
        for (long i = 0; i < length; ) {
            realm.agent.poll();
            Object value = object.get(i);
            long next = i + 1;
            if (Convert.isNullish(value)) {
                next = Math.min(Elements.skipHoles(object, next, true), length);
            } else if (value instanceof Integer integer && !localized) {
                int before = text.length();
                size = Strings.checkLength(
                        size + text.append(integer.intValue()).length() - before);
            } else {
                String part = Convert.toString(localized ? Properties.invoke(realm, value, TO_LOCALE_STRING) : value);
                size = Strings.checkLength(size + part.length());
                text.append(part);
            }
            long separators = separator.isEmpty() ? 0 : Math.min(next, length - 1) - i;
            text.append(separator.repeat((int) separators));
            i = next;
        }
        return text.toString();
    }
}
