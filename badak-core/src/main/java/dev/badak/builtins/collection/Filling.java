package dev.badak.builtins.collection;

import dev.badak.runtime.BuiltinFunction;
import dev.badak.runtime.Calls;
import dev.badak.runtime.Convert;
import dev.badak.runtime.IteratorRecord;
import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.Keys;
import dev.badak.values.PropertyKey;

/** How the four constructors fill a new collection from an iterable. */
final class Filling {
    private static final PropertyKey ADD = PropertyKey.of("add");

    private Filling() {}

    /** Calls the collection's {@code set} with each entry. */
    static void withEntries(Realm realm, JSObject target, Object iterable) {
        if (!Convert.isNullish(iterable)) {
            fill(realm, target, iterable, true);
        }
    }

    /** Calls the collection's {@code add} with each value. */
    static void withValues(Realm realm, JSObject target, Object iterable) {
        if (!Convert.isNullish(iterable)) {
            fill(realm, target, iterable, false);
        }
    }

    private static void fill(Realm realm, JSObject target, Object iterable, boolean entries) {
        JSObject adder = Calls.requireCallable(target.get(entries ? Keys.SET : ADD));
        JSMap map = target instanceof JSMap m && BuiltinFunction.is(adder, Intrinsic.MAP_PROTOTYPE, "set") ? m : null;
        JSSet set = target instanceof JSSet s && BuiltinFunction.is(adder, Intrinsic.SET_PROTOTYPE, "add") ? s : null;
        IteratorRecord iteration = IteratorRecord.open(realm, iterable);
        try {
            for (Object item; (item = iteration.step()) != null; ) {
                realm.agent.poll();
                if (set != null) {
                    set.add(item);
                } else if (!entries) {
                    adder.call(target, item);
                } else if (!(item instanceof JSObject entry)) {
                    throw CollectionMessages.NOT_AN_ENTRY.error(item);
                } else if (map != null) {
                    map.store(entry.get(0), entry.get(1));
                } else {
                    adder.call(target, entry.get(0), entry.get(1));
                }
            }
        } catch (JSException failure) {
            iteration.closeAfterThrow();
            throw failure;
        }
    }
}
