package dev.badak.bytecode.generator;

import java.util.ArrayList;
import java.util.HashMap;
import org.jspecify.annotations.Nullable;

/** Numbers distinct values in the order in which they are first seen. */
final class Pool {
    /** Most functions have so few that a search is cheaper than a map. */
    private static final int SEARCH_LIMIT = 12;

    private final ArrayList<@Nullable Object> values = new ArrayList<>();
    private @Nullable HashMap<@Nullable Object, Integer> indices;

    int indexOf(@Nullable Object value) {
        int found = indices == null ? values.indexOf(value) : indices.getOrDefault(value, -1);
        if (found >= 0) {
            return found;
        }
        values.add(value);
        if (indices == null && values.size() > SEARCH_LIMIT) {
            indices = new HashMap<>();
        }
        if (indices != null) {
            for (int i = indices.size(); i < values.size(); i++) {
                indices.put(values.get(i), i);
            }
        }
        return values.size() - 1;
    }

    int size() {
        return values.size();
    }

    void copyTo(@Nullable Object[] array) {
        values.toArray(array);
    }
}
