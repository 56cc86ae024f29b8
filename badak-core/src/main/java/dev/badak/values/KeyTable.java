package dev.badak.values;

import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Interns property names. It holds them weakly, behind a small cache of the names used last. */
final class KeyTable {
    private static final int CACHE_SIZE = 1 << 14;

    /** Longer names stay out of the cache, so that it cannot pin much memory. */
    private static final int MAX_CACHED_LENGTH = 256;

    private static final @Nullable Entry[] RECENT = new Entry[CACHE_SIZE];
    private static final WeakTable<PropertyKey> ALL = new WeakTable<>(2048);

    private record Entry(String name, int hash, PropertyKey key) {}

    private KeyTable() {}

    static int nextHash() {
        return ThreadLocalRandom.current().nextInt();
    }

    static @Nullable PropertyKey recent(String name) {
        int hash = name.hashCode();
        Entry entry = RECENT[bucket(hash)];
        return entry != null && (entry.name == name || (entry.hash == hash && entry.name.equals(name)))
                ? entry.key
                : null;
    }

    private static int bucket(int hash) {
        return (hash ^ (hash >>> 14)) & (CACHE_SIZE - 1);
    }

    static PropertyKey intern(String name) {
        PropertyKey key = ALL.get(name);
        if (key == null) {
            key = ALL.intern(name, new PropertyKey(name, PropertyKey.traitsOf(name)));
        }
        if (name.length() <= MAX_CACHED_LENGTH) {
            RECENT[bucket(name.hashCode())] = new Entry(key.toString(), name.hashCode(), key);
        }
        return key;
    }
}
