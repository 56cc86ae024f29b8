package dev.badak.builtins.collection;

import dev.badak.runtime.JSObject;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.Symbol;
import java.lang.ref.WeakReference;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The values that weak tables associate with one key, kept by that key. Those of a table that has been collected are
 * dropped when the key next joins a table.
 */
final class WeakEntries {
    private static final Symbol SLOT = Symbol.privateName("weak entries");

    /** Most keys are in one table. */
    private @Nullable WeakReference<WeakTable> firstOwner;

    private @Nullable Object firstValue;
    private @Nullable IdentityHashMap<WeakReference<WeakTable>, Object> others;
    private int sweepSize;

    /** Null if the value has never been a key. */
    static @Nullable WeakEntries of(Object key) {
        if (key instanceof JSObject object) {
            return (WeakEntries) object.ownContent(SLOT);
        }
        return key instanceof Symbol symbol ? (WeakEntries) symbol.weakEntries : null;
    }

    static WeakEntries attachTo(Object key) {
        WeakEntries entries = new WeakEntries();
        if (key instanceof JSObject object) {
            object.defineDirectly(SLOT, entries, Attributes.NONE);
        } else {
            ((Symbol) key).weakEntries = entries;
        }
        return entries;
    }

    @Nullable
    Object get(WeakReference<WeakTable> owner) {
        return owner == firstOwner ? firstValue : others == null ? null : others.get(owner);
    }

    void put(WeakReference<WeakTable> owner, Object value) {
        if (owner == firstOwner || firstOwner == null || firstOwner.refersTo(null)) {
            firstOwner = owner;
            firstValue = value;
            if (others != null) {
                others.remove(owner);
            }
            return;
        }
        if (others == null) {
            others = new IdentityHashMap<>(2);
        } else if (others.size() >= sweepSize) {
            others = withoutCollected(others);
            sweepSize = others.size() * 2;
        }
        others.put(owner, value);
    }

    private static IdentityHashMap<WeakReference<WeakTable>, Object> withoutCollected(
            Map<WeakReference<WeakTable>, Object> entries) {
        IdentityHashMap<WeakReference<WeakTable>, Object> live = new IdentityHashMap<>(2);
        for (Map.Entry<WeakReference<WeakTable>, Object> entry : entries.entrySet()) {
            if (!entry.getKey().refersTo(null)) {
                live.put(entry.getKey(), entry.getValue());
            }
        }
        return live;
    }

    boolean remove(WeakReference<WeakTable> owner) {
        if (owner != firstOwner) {
            return others != null && others.remove(owner) != null;
        }
        firstOwner = null;
        firstValue = null;
        return true;
    }
}
