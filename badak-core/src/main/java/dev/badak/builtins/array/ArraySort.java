package dev.badak.builtins.array;

import dev.badak.runtime.Calls;
import dev.badak.runtime.Elements;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Undefined;
import dev.badak.values.Work;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The methods of {@link ArrayPrototype} that sort. They work on a copy, so a comparator may change the array. */
@MembersOf(Intrinsic.ARRAY_PROTOTYPE)
public final class ArraySort {
    private ArraySort() {}

    @Method
    public static JSObject sort(Realm realm, Object self, Object comparator) {
        checkComparator(comparator);
        JSObject object = ArrayLikes.receiver(realm, self, "sort");
        long length = Properties.lengthOfArrayLike(object);
        List<Object> present = new ArrayList<>((int) Math.min(length, Elements.capacity(object.elements)));
        Walk walk = Walk.up(realm, object, 0, length);
        for (Object value; (value = walk.next()) != null; ) {
            Work.add(present, value);
        }
        Object[] values = present.toArray();
        sortValues(realm, values, comparator);
        for (int i = 0; i < values.length; i++) {
            object.put(i, values[i]);
        }
        ArrayLikes.delete(realm, object, values.length, length, true);
        return object;
    }

    @Method
    public static JSArray toSorted(Realm realm, Object self, Object comparator) {
        checkComparator(comparator);
        JSObject object = ArrayLikes.receiver(realm, self, "toSorted");
        long length = Properties.lengthOfArrayLike(object);
        if (length > Elements.MAX_DENSE) {
            throw Messages.INVALID_ARRAY_LENGTH.error();
        }
        List<Object> all = new ArrayList<>((int) Math.min(length, Elements.capacity(object.elements)));
        for (long i = 0; i < length; i++) {
            realm.agent.poll();
            Work.add(all, object.get(i));
        }
        Object[] values = all.toArray();
        sortValues(realm, values, comparator);
        return JSArray.of(realm, values);
    }

    public static void checkComparator(Object comparator) {
        if (comparator != Undefined.VALUE && !Calls.isCallable(comparator)) {
            throw ArrayMessages.BAD_COMPARATOR.error();
        }
    }

    /** Undefined goes to the end, without being compared. */
    private static void sortValues(Realm realm, Object[] values, Object comparator) {
        int defined = 0;
        for (Object value : values) {
            if (value != Undefined.VALUE) {
                values[defined++] = value;
            }
        }
        Arrays.fill(values, defined, values.length, Undefined.VALUE);
        if (comparator instanceof JSObject function) {
            MergeSort.by(realm, function).sort(values, defined);
        } else {
            TextOrder.sort(realm, values, defined);
        }
    }
}
