package dev.badak.builtins.array;

import dev.badak.runtime.Calls;
import dev.badak.runtime.Compare;
import dev.badak.runtime.Convert;
import dev.badak.runtime.Elements;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Strings;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Numbers;
import dev.badak.values.Undefined;
import dev.badak.values.Work;
import org.jspecify.annotations.Nullable;

/** The methods of {@link ArrayPrototype} that look for one element. */
@MembersOf(Intrinsic.ARRAY_PROTOTYPE)
public final class ArraySearch {
    private ArraySearch() {}

    @Method
    public static Object at(Realm realm, Object self, Object index) {
        JSObject object = ArrayLikes.receiver(realm, self, "at");
        long length = Properties.lengthOfArrayLike(object);
        long position = ArrayLikes.position(index, length);
        return position >= 0 && position < length ? object.get(position) : Undefined.VALUE;
    }

    @Method(length = 1)
    public static boolean includes(Realm realm, Object self, Object wanted, Object start) {
        JSObject object = ArrayLikes.receiver(realm, self, "includes");
        long length = Properties.lengthOfArrayLike(object);
        long from = length == 0 ? 0 : Convert.toRelativeIndex(start, length, 0);
        // Only for these two values does the answer differ from that of indexOf.
        boolean special = wanted == Undefined.VALUE || (wanted instanceof Double number && number.isNaN());
        if (!special && ArrayLikes.plain(object, length) != null) {
            return scan(object.elements, wanted, (int) from, (int) length) >= 0;
        }
        return includesSlowly(realm, object, wanted, from, length);
    }

    private static boolean includesSlowly(Realm realm, JSObject object, Object wanted, long from, long length) {
        for (long i = from;
                i < length;
                i = wanted == Undefined.VALUE ? i + 1 : Elements.skipHoles(object, i + 1, true)) {
            realm.agent.poll();
            if (Compare.sameValueZero(wanted, object.get(i))) {
                return true;
            }
        }
        return false;
    }

    @Method(length = 1)
    public static long indexOf(Realm realm, Object self, Object wanted, Object start) {
        JSObject object = ArrayLikes.receiver(realm, self, "indexOf");
        long length = Properties.lengthOfArrayLike(object);
        long from = length == 0 ? 0 : Convert.toRelativeIndex(start, length, 0);
        return ArrayLikes.plain(object, length) != null
                ? scan(object.elements, wanted, (int) from, (int) length)
                : find(Walk.up(realm, object, from, length), wanted);
    }

    @Method(length = 1)
    public static long lastIndexOf(Realm realm, Object self, Object[] arguments) {
        JSObject object = ArrayLikes.receiver(realm, self, "lastIndexOf");
        long length = Properties.lengthOfArrayLike(object);
        long from = length > 0 && arguments.length > 1 ? ArrayLikes.position(arguments[1], length) : length;
        return find(Walk.down(realm, object, Math.min(from, length - 1)), Calls.argument(arguments, 0));
    }

    private static long find(Walk walk, Object wanted) {
        for (Object value; (value = walk.next()) != null; ) {
            if (Compare.strictEqual(wanted, value)) {
                return walk.index;
            }
        }
        return -1;
    }

    /** The first strictly equal element in a range of a dense store, or -1. */
    private static int scan(Object store, Object wanted, int from, int to) {
        if (store instanceof Object[] values) {
            return wanted instanceof JSObject
                    ? scanIdentical(values, wanted, from, to)
                    : scanEqual(values, wanted, from, to);
        }
        if (!Numbers.isNumber(wanted)) {
            return -1;
        }
        double number = Numbers.unbox(wanted);
        if (store instanceof int[] ints) {
            int whole = (int) number;
            return whole == number && whole != Elements.INT_HOLE ? scanInts(ints, whole, from, to) : -1;
        }
        double[] doubles = (double[]) store;
        for (int i = from; i < to; i++) {
            if (doubles[i] == number) {
                return i;
            }
        }
        return -1;
    }

    private static int scanInts(int[] ints, int wanted, int from, int to) {
        for (int i = from; i < to; i++) {
            if (ints[i] == wanted) {
                return i;
            }
        }
        return -1;
    }

    private static int scanIdentical(@Nullable Object[] values, Object wanted, int from, int to) {
        for (int i = from; i < to; i++) {
            if (values[i] == wanted) {
                return i;
            }
        }
        return -1;
    }

    private static int scanEqual(@Nullable Object[] values, Object wanted, int from, int to) {
        String text = Strings.isString(wanted) ? Strings.flatten(wanted) : null;
        for (int i = from; i < to; i++) {
            Work.spend(text != null ? text.length() : 0);
            Work.poll(i);
            Object value = values[i];
            if (value != null
                    && (text != null ? Compare.equalsString(value, text) : Compare.strictEqual(wanted, value))) {
                return i;
            }
        }
        return -1;
    }
}
