package dev.badak.values;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One value for each name, for as long as something else refers to the value. Threads share it. */
public final class WeakTable<T> {
    private final ConcurrentHashMap<String, Entry<T>> entries;
    private final ReferenceQueue<T> collected = new ReferenceQueue<>();

    private static final class Entry<T> extends WeakReference<T> {
        final String name;

        Entry(String name, T value, ReferenceQueue<T> collected) {
            super(value, collected);
            this.name = name;
        }
    }

    public WeakTable(int expectedSize) {
        entries = new ConcurrentHashMap<>(expectedSize);
    }

    public @Nullable T get(String name) {
        Entry<T> entry = entries.get(name);
        return entry == null ? null : entry.get();
    }

    /** The name's value, which is the candidate unless another thread was first. */
    public T intern(String name, T candidate) {
        for (Reference<?> dead; (dead = collected.poll()) != null; ) {
            entries.remove(((Entry<?>) dead).name, dead);
        }
        Entry<T> fresh = new Entry<>(name, candidate, collected);
        for (Entry<T> rival; (rival = entries.putIfAbsent(name, fresh)) != null; entries.remove(name, rival)) {
            T winner = rival.get();
            if (winner != null) {
                return winner;
            }
        }
        return candidate;
    }
}
