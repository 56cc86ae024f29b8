package dev.badak.interop;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * The wrapper of each Java object that a realm can still reach, so that identity carries over. It is an open-addressed
 * table of weak references, swept when it fills up.
 */
final class Wrappers {
    private static final int MIN_CAPACITY = 16;

    private @Nullable Entry[] table = new Entry[MIN_CAPACITY];
    private int used;

    private static final class Entry extends WeakReference<HostObject> {
        final int hash;

        Entry(HostObject wrapper, int hash) {
            super(wrapper);
            this.hash = hash;
        }
    }

    @Nullable
    HostObject find(Object target) {
        @Nullable Entry[] entries = table;
        int hash = System.identityHashCode(target);
        for (int probe = hash; ; probe++) {
            Entry entry = entries[probe & (entries.length - 1)];
            if (entry == null) {
                return null;
            }
            HostObject wrapper = entry.hash == hash ? entry.get() : null;
            if (wrapper != null && wrapper.target == target) {
                return wrapper;
            }
        }
    }

    void add(HostObject wrapper) {
        if (used * 2 >= table.length) {
            sweep();
        }
        insert(table, new Entry(wrapper, System.identityHashCode(wrapper.target)));
        used++;
    }

    private void sweep() {
        int live = 0;
        for (Entry entry : table) {
            live += entry == null || entry.refersTo(null) ? 0 : 1;
        }
        @Nullable Entry[] swept = new Entry[Math.max(MIN_CAPACITY, Integer.highestOneBit(live * 3) * 2)];
        for (Entry entry : table) {
            if (entry != null && !entry.refersTo(null)) {
                insert(swept, entry);
            }
        }
        table = swept;
        used = live;
    }

    private static void insert(@Nullable Entry[] entries, Entry entry) {
        int probe = entry.hash;
        while (entries[probe & (entries.length - 1)] != null) {
            probe++;
        }
        entries[probe & (entries.length - 1)] = entry;
    }
}
