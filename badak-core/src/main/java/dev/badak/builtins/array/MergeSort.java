package dev.badak.builtins.array;

import dev.badak.runtime.Convert;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.values.Undefined;

/**
 * A stable sort that makes few comparisons, because each may call a script. Unlike the JDK's, it accepts an order that
 * contradicts itself: the result is then some permutation of the input.
 */
public abstract class MergeSort {
    /** Shorter ranges are sorted by insertion, with the very comparisons that V8 makes. */
    private static final int MIN_MERGE = 64;

    private final Realm realm;

    protected MergeSort(Realm realm) {
        this.realm = realm;
    }

    /** Sorts by a script's comparison function. */
    public static MergeSort by(Realm realm, JSObject comparator) {
        return new MergeSort(realm) {
            @Override
            protected boolean precedes(Object a, Object b) {
                return Convert.toNumber(comparator.call(Undefined.VALUE, a, b)) < 0;
            }
        };
    }

    /** Whether {@code a} must come before {@code b}. */
    protected abstract boolean precedes(Object a, Object b);

    /** Sorts the first {@code count} values. If a comparison throws, some of them may be lost. */
    public final void sort(Object[] values, int count) {
        if (count > 1) {
            sort(values, 0, count, count < MIN_MERGE ? JSObject.NO_VALUES : new Object[count / 2]);
        }
    }

    private void sort(Object[] values, int from, int to, Object[] spare) {
        if (to - from < MIN_MERGE) {
            realm.agent.poll();
            for (int i = endOfRun(values, from, to); i < to; i++) {
                insert(values, from, i);
            }
            return;
        }
        int middle = (from + to) >>> 1;
        sort(values, from, middle, spare);
        sort(values, middle, to, spare);
        if (precedes(values[middle], values[middle - 1])) {
            merge(values, from, middle, to, spare);
        }
    }

    /** Finds the run at the start of a range, and turns it round if it descends. */
    private int endOfRun(Object[] values, int from, int to) {
        boolean descends = precedes(values[from + 1], values[from]);
        int end = from + 2;
        while (end < to && precedes(values[end], values[end - 1]) == descends) {
            end++;
        }
        if (descends) {
            ArrayMutators.reverseDense(values, from, end);
        }
        return end;
    }

    /** Moves the value at {@code end} into the sorted range before it. */
    private void insert(Object[] values, int from, int end) {
        Object value = values[end];
        int low = from;
        for (int high = end; low < high; ) {
            int middle = (low + high) >>> 1;
            if (precedes(value, values[middle])) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        System.arraycopy(values, low, values, low + 1, end - low);
        values[low] = value;
    }

    private void merge(Object[] values, int from, int middle, int to, Object[] spare) {
        int leftCount = middle - from;
        System.arraycopy(values, from, spare, 0, leftCount);
        int left = 0;
        int out = from;
        for (int right = middle; left < leftCount && right < to; out++) {
            realm.agent.poll();
            values[out] = precedes(values[right], spare[left]) ? values[right++] : spare[left++];
        }
        System.arraycopy(spare, left, values, out, leftCount - left);
    }
}
