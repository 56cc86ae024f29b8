package dev.badak.builtins.array;

import dev.badak.runtime.Calls;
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
import dev.badak.values.Numbers;
import dev.badak.values.Undefined;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The methods of {@link ArrayPrototype} that change the array in place. */
@MembersOf(Intrinsic.ARRAY_PROTOTYPE)
public final class ArrayMutators {
    private ArrayMutators() {}

    @Method(length = 2)
    public static JSObject copyWithin(Realm realm, Object self, Object target, Object start, Object end) {
        JSObject object = ArrayLikes.receiver(realm, self, "copyWithin");
        long length = Properties.lengthOfArrayLike(object);
        long to = Convert.toRelativeIndex(target, length, 0);
        long from = Convert.toRelativeIndex(start, length, 0);
        long count = Math.min(Convert.toRelativeIndex(end, length, length) - from, length - to);
        if (count > 0 && ArrayLikes.plain(object, length) != null) {
            System.arraycopy(object.elements, (int) from, object.elements, (int) to, (int) count);
        } else {
            ArrayLikes.move(realm, object, from, to, count, to <= from || to >= from + count);
        }
        return object;
    }

    @Method(length = 1)
    public static JSObject fill(Realm realm, Object self, Object value, Object start, Object end) {
        JSObject object = ArrayLikes.receiver(realm, self, "fill");
        long length = Properties.lengthOfArrayLike(object);
        long from = Convert.toRelativeIndex(start, length, 0);
        long to = Convert.toRelativeIndex(end, length, length);
        if (from < to && to <= Elements.MAX_DENSE && canFill(object, length, from)) {
            fillDense(object, value, (int) from, (int) to);
        } else {
            for (long i = from; i < to; i++) {
                realm.agent.poll();
                object.put(i, value);
            }
        }
        return object;
    }

    /** Unlike a plain array, this one may be longer than its store, as a very long {@code new Array(n)} is. */
    private static boolean canFill(JSObject object, long length, long from) {
        return object instanceof JSArray array
                && array.length() == length
                && Elements.kindOf(array.elements) != null
                && from <= Elements.capacity(array.elements)
                && array.shape.takesElementsFreely()
                && Elements.inheritsNone(array);
    }

    private static void fillDense(JSObject array, Object value, int from, int to) {
        Object store = Elements.reserve(array, Elements.kindFor(value), to);
        if (store instanceof Object[] values) {
            Arrays.fill(values, from, to, value);
        } else if (store instanceof int[] ints) {
            Arrays.fill(ints, from, to, (Integer) value);
        } else {
            Arrays.fill((double[]) store, from, to, Elements.storable(Numbers.unbox(value)));
        }
    }

    @Method
    public static Object pop(Realm realm, Object self) {
        if (self instanceof JSArray array && array.length > 0 && array.isPlain()) {
            return ArrayLikes.orUndefined(Elements.take(array.elements, --array.length));
        }
        return popSlowly(realm, self);
    }

    private static Object popSlowly(Realm realm, Object self) {
        QueueElements queue = QueueElements.of(self);
        if (queue != null) {
            return ArrayLikes.orUndefined(queue.removeLast());
        }
        JSObject object = ArrayLikes.receiver(realm, self, "pop");
        long length = Properties.lengthOfArrayLike(object);
        return removeAt(realm, object, length, length - 1);
    }

    private static Object removeAt(Realm realm, JSObject object, long length, long index) {
        if (length == 0) {
            ArrayLikes.setLength(object, 0);
            return Undefined.VALUE;
        }
        Object removed = object.get(index);
        replace(realm, object, length, index, 1, JSObject.NO_VALUES, 0);
        return removed;
    }

    @Method(length = 1)
    public static long push(Realm realm, Object self, Object[] items) {
        if (items.length == 1 && self instanceof JSArray array && array.isPlain()) {
            array.append(items[0]);
            return array.length;
        }
        return pushSlowly(realm, self, items);
    }

    private static long pushSlowly(Realm realm, Object self, Object[] items) {
        JSObject object = ArrayLikes.receiver(realm, self, "push");
        long length = Properties.lengthOfArrayLike(object);
        QueueElements queue = QueueElements.of(self);
        if (queue == null) {
            return replace(realm, object, length, length, 0, items, 0);
        }
        for (Object item : items) {
            queue.addLast(item);
        }
        return length + items.length;
    }

    @Method
    public static JSObject reverse(Realm realm, Object self) {
        JSObject object = ArrayLikes.receiver(realm, self, "reverse");
        long length = Properties.lengthOfArrayLike(object);
        if (ArrayLikes.plain(object, length) != null) {
            reverseDense(object.elements, 0, (int) length);
            return object;
        }
        for (long lower = 0; lower < length / 2; ) {
            realm.agent.poll();
            long upper = length - 1 - lower;
            Object low = ArrayLikes.getIfPresent(object, lower);
            Object high = ArrayLikes.getIfPresent(object, upper);
            if (low != null || high != null) {
                ArrayLikes.putOrDelete(object, lower, high);
                ArrayLikes.putOrDelete(object, upper, low);
            }
            lower++;
            lower += Math.min(ArrayLikes.holesAt(object, lower, true), ArrayLikes.holesAt(object, upper - 1, false));
        }
        return object;
    }

    static void reverseDense(Object store, int from, int to) {
        for (int i = from, j = to - 1; i < j; i++, j--) {
            if (store instanceof Object[] values) {
                Object value = values[i];
                values[i] = values[j];
                values[j] = value;
            } else if (store instanceof int[] ints) {
                int value = ints[i];
                ints[i] = ints[j];
                ints[j] = value;
            } else if (store instanceof double[] doubles) {
                double value = doubles[i];
                doubles[i] = doubles[j];
                doubles[j] = value;
            }
        }
    }

    @Method
    public static Object shift(Realm realm, Object self) {
        if (self instanceof JSArray array
                && array.length > 0
                && array.length < QueueElements.MIN_LENGTH
                && array.isPlain()) {
            Object first = Elements.load(array.elements, 0);
            System.arraycopy(array.elements, 1, array.elements, 0, --array.length);
            Elements.clear(array.elements, array.length, array.length + 1);
            return ArrayLikes.orUndefined(first);
        }
        return shiftSlowly(realm, self);
    }

    private static Object shiftSlowly(Realm realm, Object self) {
        QueueElements queue = asQueue(realm, self);
        if (queue != null) {
            return ArrayLikes.orUndefined(queue.removeFirst());
        }
        JSObject object = ArrayLikes.receiver(realm, self, "shift");
        return removeAt(realm, object, Properties.lengthOfArrayLike(object), 0);
    }

    /** The queue that the array is or now becomes, if any. */
    private static @Nullable QueueElements asQueue(Realm realm, Object self) {
        if (self instanceof JSArray array && array.length >= QueueElements.MIN_LENGTH && array.isPlain()) {
            return ArrayState.SLOT.in(realm).isTimeToQueue() ? new QueueElements(array) : null;
        }
        return QueueElements.of(self);
    }

    @Method(length = 2)
    public static JSObject splice(Realm realm, Object self, Object[] arguments) {
        JSObject object = ArrayLikes.receiver(realm, self, "splice");
        long length = Properties.lengthOfArrayLike(object);
        long start = Convert.toRelativeIndex(Calls.argument(arguments, 0), length, 0);
        long count = ArrayLikes.removedCount(arguments, length - start);
        int firstItem = Math.min(2, arguments.length);
        ArrayLikes.checkLength(length - count + arguments.length - firstItem);
        JSObject removed = ArrayCopies.range(realm, object, start, count);
        replace(realm, object, length, start, count, arguments, firstItem);
        return removed;
    }

    @Method(length = 1)
    public static long unshift(Realm realm, Object self, Object[] items) {
        JSObject object = ArrayLikes.receiver(realm, self, "unshift");
        long length = Properties.lengthOfArrayLike(object);
        QueueElements queue = asQueue(realm, self);
        if (queue == null) {
            return replace(realm, object, length, 0, 0, items, 0);
        }
        for (int i = items.length - 1; i >= 0; i--) {
            queue.addFirst(items[i]);
        }
        return length + items.length;
    }

    /** Puts the items from {@code firstItem} on in the place of a range. Returns the new length. */
    private static long replace(
            Realm realm, JSObject object, long length, long start, long removed, Object[] items, int firstItem) {
        int added = items.length - firstItem;
        long newLength = ArrayLikes.checkLength(length - removed + added);
        JSArray array = ArrayLikes.plain(object, length);
        if (array != null && newLength <= Elements.MAX_DENSE) {
            replaceDense(array, (int) start, (int) removed, items, firstItem);
            return newLength;
        }
        if (added != removed) {
            ArrayLikes.move(realm, object, start + removed, start + added, length - start - removed, added < removed);
            ArrayLikes.delete(realm, object, newLength, length, false);
        }
        for (int i = 0; i < added; i++) {
            object.put(start + i, items[firstItem + i]);
        }
        ArrayLikes.setLength(object, newLength);
        return newLength;
    }

    private static void replaceDense(JSArray array, int start, int removed, Object[] items, int firstItem) {
        int added = items.length - firstItem;
        int length = array.length;
        int newLength = length - removed + added;
        Object store = added > removed
                ? Elements.reserve(array, Elements.kindFor(items[firstItem]), newLength)
                : array.elements;
        if (added != removed) {
            System.arraycopy(store, start + removed, store, start + added, length - start - removed);
        }
        if (newLength < length) {
            Elements.clear(store, newLength, length);
        }
        array.length = newLength;
        for (int i = 0; i < added; i++) {
            Elements.write(array, start + i, items[firstItem + i]);
        }
    }
}
