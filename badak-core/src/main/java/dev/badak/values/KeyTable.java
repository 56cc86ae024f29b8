package dev.badak.values;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Interns property names. It holds them weakly, behind a small cache of the names used last. */
final class KeyTable {
    private static final int CACHE_SIZE = 1 << 14;

    /** Longer names stay out of the cache, so that it cannot pin much memory. */
    private static final int MAX_CACHED_LENGTH = 256;

    private static final @Nullable Entry[] RECENT = new Entry[CACHE_SIZE];
    private static final ConcurrentHashMap<String, WeakKey> ALL = new ConcurrentHashMap<>(2048);
    private static final ReferenceQueue<PropertyKey> COLLECTED = new ReferenceQueue<>();

    private record Entry(String name, int hash, PropertyKey key) {}

    private static final class WeakKey extends WeakReference<PropertyKey> {
        final String name;

        WeakKey(String name, PropertyKey key) {
            super(key, COLLECTED);
            this.name = name;
        }
    }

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
        WeakKey known = ALL.get(name);
        PropertyKey key = known == null ? null : known.get();
        if (key == null) {
            key = add(name);
        }
        if (name.length() <= MAX_CACHED_LENGTH) {
            RECENT[bucket(name.hashCode())] = new Entry(key.toString(), name.hashCode(), key);
        }
        return key;
    }

    private static PropertyKey add(String name) {
        for (Reference<?> dead; (dead = COLLECTED.poll()) != null; ) {
            ALL.remove(((WeakKey) dead).name, dead);
        }
        PropertyKey key = new PropertyKey(name, PropertyKey.traitsOf(name));
        WeakKey fresh = new WeakKey(name, key);
        for (WeakKey rival; (rival = ALL.putIfAbsent(name, fresh)) != null; ALL.remove(name, rival)) {
            PropertyKey winner = rival.get();
            if (winner != null) {
                return winner;
            }
        }
        return key;
    }
}
