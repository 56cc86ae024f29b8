package dev.badak.runtime;

import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.PropertyKey;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Elements that are far apart, or that have other attributes than an assignment gives. */
final class SparseElements {
    /** Keyed by the index's 32 bits. */
    private final Map<Integer, Property> properties = new HashMap<>();

    private long highestIndex;
    private boolean irregular;

    /** The indices in order, and perhaps some that have since gone. Null after an addition. */
    private long @Nullable [] order;

    private int probes;

    @Nullable
    Property find(long index) {
        return properties.get((int) index);
    }

    void put(long index, Object content, int attributes) {
        if (properties.put((int) index, new Property(PropertyKey.of(index), content, attributes)) == null) {
            order = null;
        }
        highestIndex = Math.max(highestIndex, index);
        irregular |= attributes != Attributes.DEFAULT;
    }

    void remove(long index) {
        properties.remove((int) index);
    }

    int size() {
        return properties.size();
    }

    /** Whether a plain array would now take no more room. */
    boolean isBetterDense() {
        return !irregular && highestIndex < Elements.MAX_DENSE && highestIndex < properties.size() * 8L;
    }

    /** See {@link Elements#skipHoles}. It sorts only once the steps it has refused to skip have cost as much. */
    long skipHoles(long from, boolean upwards) {
        if (order == null) {
            if (++probes < properties.size()) {
                return from;
            }
            probes = 0;
            order = sortedIndices();
        }
        int found = Arrays.binarySearch(order, from);
        int position = found >= 0 ? found : upwards ? ~found : ~found - 1;
        return position < 0 ? -1 : position < order.length ? order[position] : Long.MAX_VALUE;
    }

    long[] sortedIndices() {
        long[] indices = new long[properties.size()];
        int count = 0;
        for (int index : properties.keySet()) {
            indices[count++] = Integer.toUnsignedLong(index);
        }
        Arrays.sort(indices);
        return indices;
    }
}
