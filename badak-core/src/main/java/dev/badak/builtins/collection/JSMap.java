package dev.badak.builtins.collection;

import dev.badak.runtime.JSObject;
import org.jspecify.annotations.Nullable;

/** A Map. */
public final class JSMap extends OrderedTable {
    public JSMap(JSObject prototype) {
        super(prototype, 1);
    }

    /** Null if the key is missing. */
    public @Nullable Object lookUp(Object key) {
        int entry = find(TableKeys.canonical(key));
        return entry == MISSING ? null : entries[entry * 2 + 1];
    }

    public void store(Object key, Object value) {
        int entry = claim(key);
        entries[entry * 2 + 1] = value;
    }
}
