package dev.badak.runtime.binary;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Who waits at each byte position of one shared memory, oldest first. Its monitor is the critical section. */
public final class WaiterLists {
    /** An agent or a promise that waits. */
    public interface Waiter {
        /** Called on the notifying thread, after the waiter has left its list. */
        void wake();
    }

    private final Map<Integer, Set<Waiter>> lists = new HashMap<>();

    public synchronized void add(int position, Waiter waiter) {
        Set<Waiter> list = lists.get(position);
        if (list == null) {
            list = new LinkedHashSet<>();
            lists.put(position, list);
        }
        list.add(waiter);
    }

    /** False if the waiter had been notified. */
    public synchronized boolean remove(int position, Waiter waiter) {
        Set<Waiter> list = lists.get(position);
        boolean removed = list != null && list.remove(waiter);
        if (list != null && list.isEmpty()) {
            lists.remove(position);
        }
        return removed;
    }

    /** Removes and returns the oldest waiters. */
    public synchronized List<Waiter> take(int position, int limit) {
        List<Waiter> taken = new ArrayList<>();
        Iterator<Waiter> waiters = lists.getOrDefault(position, Set.of()).iterator();
        while (taken.size() < limit && waiters.hasNext()) {
            taken.add(waiters.next());
        }
        for (Waiter waiter : taken) {
            remove(position, waiter);
        }
        return taken;
    }
}
