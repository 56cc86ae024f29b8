package dev.badak.builtins.collection;

import dev.badak.runtime.JSObject;
import dev.badak.values.Symbol;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An object that associates values with keys without keeping either alive. */
public abstract sealed class WeakTable extends JSObject permits JSWeakMap, JSWeakSet, JSFinalizationRegistry {
    /** How keys know this table. */
    private final WeakReference<WeakTable> name = new WeakReference<>(this);

    /** Well-known symbols never die, and all threads share them, so they carry nothing. */
    private @Nullable Map<Object, WeakEntries> immortals;

    WeakTable(JSObject prototype) {
        super(prototype);
    }

    static boolean canBeHeldWeakly(Object value) {
        return value instanceof JSObject || (value instanceof Symbol symbol && !symbol.registered);
    }

    private @Nullable WeakEntries entriesOf(Object key) {
        WeakEntries entries = WeakEntries.of(key);
        return entries != null || immortals == null || !(key instanceof Symbol) ? entries : immortals.get(key);
    }

    /** Null if the key is missing. */
    final @Nullable Object lookUp(Object key) {
        WeakEntries entries = entriesOf(key);
        return entries == null ? null : entries.get(name);
    }

    /** The key {@link #canBeHeldWeakly}. */
    final void store(Object key, Object value) {
        WeakEntries entries = entriesOf(key);
        (entries != null ? entries : newEntries(key)).put(name, value);
    }

    private WeakEntries newEntries(Object key) {
        if (!(key instanceof Symbol symbol && symbol.isWellKnown())) {
            return WeakEntries.attachTo(key);
        }
        if (immortals == null) {
            immortals = new HashMap<>();
        }
        WeakEntries entries = new WeakEntries();
        immortals.put(key, entries);
        return entries;
    }

    final boolean remove(Object key) {
        WeakEntries entries = entriesOf(key);
        return entries != null && entries.remove(name);
    }
}
