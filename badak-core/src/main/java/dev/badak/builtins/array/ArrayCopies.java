package dev.badak.builtins.array;

import dev.badak.runtime.Calls;
import dev.badak.runtime.CodeRegistry;
import dev.badak.runtime.Convert;
import dev.badak.runtime.Elements;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.QueueElements;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Symbol;
import dev.badak.values.Undefined;

/** The methods of {@link ArrayPrototype} that copy elements to a new array. */
@MembersOf(Intrinsic.ARRAY_PROTOTYPE)
public final class ArrayCopies {
    private ArrayCopies() {}

    @Method(length = 1)
    public static JSObject concat(Realm realm, Object self, Object[] items) {
        JSObject object = ArrayLikes.receiver(realm, self, "concat");
        ArrayBuilder result = ArrayBuilder.like(realm, object, 0);
        forecast(result, object, items);
        long length = append(result, 0, object);
        for (Object item : items) {
            length = append(result, length, item);
        }
        return result.finishWithLength(length);
    }

    /** Sizes the result on the assumption that arrays spread, and nothing else does. */
    private static void forecast(ArrayBuilder result, JSObject first, Object[] items) {
        Elements.Kind kind = Elements.Kind.INT;
        long length = 0;
        for (int i = -1; i < items.length; i++) {
            Object item = i < 0 ? first : items[i];
            if (!(item instanceof JSArray array)) {
                kind = Elements.join(kind, Elements.kindFor(item));
                length++;
            } else if (array.length != 0) {
                QueueElements.settle(array);
                Elements.Kind stored = Elements.kindOf(array.elements);
                if (stored == null) {
                    return;
                }
                kind = Elements.join(kind, stored);
                length += array.length();
            }
        }
        result.prepare(kind, length);
    }

    private static long append(ArrayBuilder result, long at, Object item) {
        if (item instanceof JSObject object && isSpreadable(object)) {
            long count = Properties.lengthOfArrayLike(object);
            ArrayLikes.checkLength(at + count);
            result.copy(object, 0, count, at);
            return at + count;
        }
        ArrayLikes.checkLength(at + 1);
        result.set(at, item);
        return at + 1;
    }

    private static boolean isSpreadable(JSObject object) {
        Object spreadable = object.get(Symbol.IS_CONCAT_SPREADABLE);
        return spreadable == Undefined.VALUE ? object.isArray() : Convert.toBoolean(spreadable);
    }

    @Method(length = 0)
    public static JSObject flat(Realm realm, Object self, Object depth) {
        JSObject object = ArrayLikes.receiver(realm, self, "flat");
        long length = Properties.lengthOfArrayLike(object);
        long levels = depth == Undefined.VALUE ? 1 : Convert.toLength(depth);
        ArrayBuilder result = ArrayBuilder.like(realm, object, 0);
        return result.finish(flattenAll(realm, result, 0, Walk.up(realm, object, 0, length), levels));
    }

    private static long flattenAll(Realm realm, ArrayBuilder result, long at, Walk walk, long levels) {
        // Counts as a call, which polls and limits the depth.
        int level = realm.agent.enter(CodeRegistry.NATIVE, realm);
        try {
            long next = at;
            for (Object value; (value = walk.next()) != null; ) {
                next = flatten(realm, result, next, value, levels);
            }
            return next;
        } finally {
            realm.agent.leave(level);
        }
    }

    /** Adds one value, spreading this many levels of arrays. Returns the next free index. */
    static long flatten(Realm realm, ArrayBuilder result, long at, Object value, long levels) {
        if (levels > 0 && value instanceof JSObject nested && nested.isArray()) {
            Walk walk = Walk.up(realm, nested, 0, Properties.lengthOfArrayLike(nested));
            return flattenAll(realm, result, at, walk, levels - 1);
        }
        result.set(at, value);
        return at + 1;
    }

    @Method
    public static JSObject slice(Realm realm, Object self, Object start, Object end) {
        JSObject object = ArrayLikes.receiver(realm, self, "slice");
        long length = Properties.lengthOfArrayLike(object);
        long from = Convert.toRelativeIndex(start, length, 0);
        return range(realm, object, from, Math.max(Convert.toRelativeIndex(end, length, length) - from, 0));
    }

    /** A range, in an array of the object's species. */
    static JSObject range(Realm realm, JSObject object, long from, long count) {
        ArrayBuilder result = ArrayBuilder.like(realm, object, count);
        result.copy(object, from, count, 0);
        return result.finishWithLength(count);
    }

    @Method
    public static JSObject toReversed(Realm realm, Object self) {
        JSObject object = ArrayLikes.receiver(realm, self, "toReversed");
        long length = Properties.lengthOfArrayLike(object);
        ArrayBuilder result = new ArrayBuilder(realm, length);
        for (long i = 0; i < length; i++) {
            realm.agent.poll();
            result.set(i, object.get(length - 1 - i));
        }
        return result.finish(length);
    }

    @Method(length = 2)
    public static JSObject toSpliced(Realm realm, Object self, Object[] arguments) {
        JSObject object = ArrayLikes.receiver(realm, self, "toSpliced");
        long length = Properties.lengthOfArrayLike(object);
        long start = Convert.toRelativeIndex(Calls.argument(arguments, 0), length, 0);
        return replaced(realm, object, length, start, ArrayLikes.removedCount(arguments, length - start), arguments, 2);
    }

    @Method
    public static JSObject with(Realm realm, Object self, Object index, Object value) {
        JSObject object = ArrayLikes.receiver(realm, self, "with");
        long length = Properties.lengthOfArrayLike(object);
        long position = ArrayLikes.position(index, length);
        if (position < 0 || position >= length) {
            throw ArrayMessages.BAD_INDEX.error(index);
        }
        return replaced(realm, object, length, position, 1, new Object[] {value}, 0);
    }

    /** A copy with no holes, in which the items from {@code firstItem} on take the place of a range. */
    private static JSObject replaced(
            Realm realm, JSObject object, long length, long start, long removed, Object[] items, int firstItem) {
        int added = Math.max(items.length - firstItem, 0);
        long newLength = ArrayLikes.checkLength(length - removed + added);
        ArrayBuilder result = new ArrayBuilder(realm, newLength);
        result.copyFilled(object, 0, start, 0);
        for (int i = 0; i < added; i++) {
            result.set(start + i, items[firstItem + i]);
        }
        result.copyFilled(object, start + removed, length - start - removed, start + added);
        return result.finish(newLength);
    }
}
