package dev.badak.builtins.array;

import dev.badak.runtime.Convert;
import dev.badak.runtime.Elements;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.QueueElements;
import dev.badak.runtime.Realm;
import dev.badak.values.Keys;
import dev.badak.values.Numbers;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;
import org.jspecify.annotations.Nullable;

/** The steps that the array methods share. */
final class ArrayLikes {
    private ArrayLikes() {}

    /** ToObject, for the receiver of the named method. */
    static JSObject receiver(Realm realm, Object self, String method) {
        return self instanceof JSObject object ? object : wrap(realm, self, method);
    }

    private static JSObject wrap(Realm realm, Object primitive, String method) {
        if (Convert.isNullish(primitive)) {
            throw Messages.CALLED_ON_NULLISH.error("Array.prototype." + method);
        }
        return Convert.toObject(realm, primitive);
    }

    /** The object, if it is a {@link JSArray#isPlain plain} array that still has this length. */
    static @Nullable JSArray plain(JSObject object, long length) {
        if (object instanceof JSArray array && array.length() == length) {
            QueueElements.settle(array);
            return array.isPlain() ? array : null;
        }
        return null;
    }

    static Object orUndefined(@Nullable Object element) {
        return element != null ? element : Undefined.VALUE;
    }

    static void setLength(JSObject object, long length) {
        object.put(Keys.LENGTH, Numbers.box(length));
    }

    static long checkLength(long length) {
        if (length > Numbers.MAX_SAFE_INTEGER) {
            throw ArrayMessages.TOO_LONG.error();
        }
        return length;
    }

    /** A position that counts from the end if negative. It may lie outside the object. */
    static long position(Object index, long length) {
        long relative = index instanceof Integer integer ? integer : (long) Convert.toNumber(index);
        return relative < 0 ? length + relative : relative;
    }

    /** The number of elements that these arguments to {@code splice} remove. */
    static long removedCount(Object[] arguments, long available) {
        if (arguments.length < 2) {
            return arguments.length == 0 ? 0 : available;
        }
        return Math.min(Convert.toLength(arguments[1]), available);
    }

    /** Assigns the value, or deletes the property if there is none. */
    static void putOrDelete(JSObject object, long index, @Nullable Object value) {
        if (value != null) {
            object.put(index, value);
        } else {
            object.deleteOrThrow(PropertyKey.of(index));
        }
    }

    static @Nullable Object getIfPresent(JSObject object, long index) {
        return object.hasProperty(index) ? object.get(index) : null;
    }

    /** The number of indices, counting from this one, that are sure to be holes. */
    static long holesAt(JSObject object, long index, boolean upwards) {
        return Math.abs(Elements.skipHoles(object, index, upwards) - index);
    }

    /** Moves a range of elements and holes, one at a time and in the given order. */
    static void move(Realm realm, JSObject object, long from, long to, long count, boolean upwards) {
        for (long done = 0; done < count; ) {
            realm.agent.poll();
            long offset = upwards ? done : count - 1 - done;
            long holes = Math.min(holesAt(object, from + offset, upwards), holesAt(object, to + offset, upwards));
            if (holes == 0) {
                putOrDelete(object, to + offset, getIfPresent(object, from + offset));
            }
            done += Math.max(holes, 1);
        }
    }

    /** Deletes a range, one at a time and in the given order. */
    static void delete(Realm realm, JSObject object, long from, long to, boolean upwards) {
        long step = upwards ? 1 : -1;
        for (long index = upwards ? from : to - 1; index >= from && index < to; ) {
            realm.agent.poll();
            object.deleteOrThrow(PropertyKey.of(index));
            index = Elements.skipHoles(object, index + step, upwards);
        }
    }
}
