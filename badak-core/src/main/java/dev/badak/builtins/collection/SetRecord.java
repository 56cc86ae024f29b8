package dev.badak.builtins.collection;

import dev.badak.runtime.Calls;
import dev.badak.runtime.Convert;
import dev.badak.runtime.IteratorRecord;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.values.Keys;
import dev.badak.values.PropertyKey;
import org.jspecify.annotations.Nullable;

/** The argument of a set operation: anything with {@code size}, {@code has} and {@code keys}. */
final class SetRecord {
    private static final PropertyKey SIZE = PropertyKey.of("size");
    private static final PropertyKey HAS = PropertyKey.of("has");
    private static final PropertyKey KEYS = PropertyKey.of("keys");

    final double size;

    private final Realm realm;
    private final JSObject object;
    private final JSObject has;
    private final JSObject keys;

    SetRecord(Realm realm, Object other, String method) {
        if (!(other instanceof JSObject setLike)) {
            throw CollectionMessages.SET_ARGUMENT.error(method);
        }
        this.realm = realm;
        this.object = setLike;
        double rawSize = Convert.toNumber(setLike.get(SIZE));
        if (Double.isNaN(rawSize)) {
            throw CollectionMessages.SIZE_IS_NAN.error();
        }
        this.size = Convert.toIntegerOrInfinity(rawSize);
        if (size < 0) {
            throw CollectionMessages.NEGATIVE_SIZE.error(size);
        }
        this.has = Calls.requireCallable(setLike.get(HAS));
        this.keys = Calls.requireCallable(setLike.get(KEYS));
    }

    boolean has(Object value) {
        realm.agent.poll();
        return Convert.toBoolean(has.call(object, value));
    }

    IteratorRecord openKeys() {
        JSObject iterator = Properties.requireObject(keys.call(object));
        return new IteratorRecord(realm, iterator, iterator.get(Keys.NEXT));
    }

    /** The next of the keys, or null. */
    @Nullable
    Object next(IteratorRecord iteration) {
        realm.agent.poll();
        return iteration.step();
    }

    /** Adds to the result, or removes from it, each value that this shares with a set. It walks the smaller one. */
    void markShared(JSSet set, JSSet result, boolean present) {
        OrderedTable.Cursor members = set.cursor();
        IteratorRecord iteration = set.size() <= size ? null : openKeys();
        for (Object value; (value = iteration == null ? members.nextKey() : next(iteration)) != null; ) {
            if (iteration == null ? has(value) : set.has(value)) {
                result.mark(value, present);
            }
        }
    }

    /** Whether this has every member of the set, or else none, as {@code expected} says. */
    boolean answersForAll(JSSet set, boolean expected) {
        OrderedTable.Cursor cursor = set.cursor();
        for (Object value; (value = cursor.nextKey()) != null; ) {
            if (has(value) != expected) {
                return false;
            }
        }
        return true;
    }

    /** Whether the set has every key of this, or else none, as {@code expected} says. */
    boolean allKeysIn(JSSet set, boolean expected) {
        IteratorRecord iteration = openKeys();
        for (Object value; (value = next(iteration)) != null; ) {
            if (set.has(value) != expected) {
                iteration.close();
                return false;
            }
        }
        return true;
    }
}
