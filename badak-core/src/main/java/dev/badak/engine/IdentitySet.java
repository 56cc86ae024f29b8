package dev.badak.engine;

import org.jspecify.annotations.Nullable;

/** A quarter of the size of the JDK's, which matters because a census runs when the heap is nearly full. */
final class IdentitySet {
    private @Nullable Object[] table = new Object[1 << 10];
    private int size;

    /** False if it was there already. */
    boolean add(Object object) {
        if (size > table.length - (table.length >> 2)) {
            @Nullable Object[] larger = new Object[table.length * 2];
            for (Object member : table) {
                if (member != null) {
                    insert(larger, member);
                }
            }
            table = larger;
        }
        boolean isNew = insert(table, object);
        size += isNew ? 1 : 0;
        return isNew;
    }

    private static boolean insert(@Nullable Object[] table, Object object) {
        int mask = table.length - 1;
        int slot = System.identityHashCode(object) & mask;
        for (Object member; (member = table[slot]) != null; slot = (slot + 1) & mask) {
            if (member == object) {
                return false;
            }
        }
        table[slot] = object;
        return true;
    }
}
