package dev.badak.bytecode.generator;

import java.util.ArrayList;
import java.util.HashMap;
import org.jspecify.annotations.Nullable;

/** Numbers distinct values in the order in which they are first seen. */
final class Pool {
    /** Most functions have so few that a search is cheaper than a map. */
    private static final int SEARCH_LIMIT = 12;

    private static final int ABSENT = -1;

    private final ArrayList<@Nullable Object> values = new ArrayList<>();
    private @Nullable HashMap<@Nullable Object, Integer> indices;

    /** How many of the values have been offered to the map. */
    private int indexed;

    int indexOf(@Nullable Object value) {
        int found = isShared(value) ? find(value) : ABSENT;
        if (found != ABSENT) {
            return found;
        }
        values.add(value);
        return values.size() - 1;
    }

    /** A record is used only once, and comparing one would link method handles during start-up. */
    private static boolean isShared(@Nullable Object value) {
        return !(value instanceof Record);
    }

    private int find(@Nullable Object value) {
        if (values.size() <= SEARCH_LIMIT) {
            return values.indexOf(value);
        }
        if (indices == null) {
            indices = new HashMap<>();
        }
        for (; indexed < values.size(); indexed++) {
            if (isShared(values.get(indexed))) {
                indices.put(values.get(indexed), indexed);
            }
        }
        return indices.getOrDefault(value, ABSENT);
    }

    int size() {
        return values.size();
    }

    void copyTo(@Nullable Object[] array) {
        values.toArray(array);
    }
}
