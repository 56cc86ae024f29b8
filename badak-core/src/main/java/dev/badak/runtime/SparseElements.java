package dev.badak.runtime;

import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.PropertyKey;
import dev.badak.values.Work;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Elements that are far apart, or that an assignment must not simply write. Dense elements that arrive here stay in an
 * array for as long as they all have the same attributes, so that a frozen array is quick to make and to read.
 */
final class SparseElements {
    private static final int TRACKING_STEP = 256;

    /** Values and holes, until {@link #scatter} moves them to the map. */
    private @Nullable Object[] uniform;

    private int uniformAttributes = Attributes.DEFAULT;
    private int uniformCount;

    /** Keyed by the index's 32 bits. Empty while any element is uniform. */
    private final Map<Integer, Property> scattered = new HashMap<>();

    private long highestIndex;
    private boolean irregular;

    /** The indices in order, and perhaps some that have since gone. Null after an addition. */
    private long @Nullable [] order;

    private int probes;

    /** Takes over the array. */
    SparseElements(@Nullable Object[] values) {
        uniform = values;
        for (Object value : values) {
            uniformCount += value != null ? 1 : 0;
        }
    }

    private @Nullable Object uniformValue(long index) {
        return index >= 0 && index < uniform.length ? uniform[(int) index] : null;
    }

    @Nullable
    Object content(long index) {
        Property property = uniformCount == 0 ? scattered.get((int) index) : null;
        return property != null ? property.value : uniformValue(index);
    }

    int attributes(long index) {
        if (uniformValue(index) != null) {
            return uniformAttributes;
        }
        Property property = scattered.get((int) index);
        return property == null ? JSObject.ABSENT : property.attributes;
    }

    void put(long index, Object content, int attributes) {
        if (attributes == uniformAttributes && uniformValue(index) != null) {
            uniform[(int) index] = content;
        } else {
            scatter();
            putScattered(index, content, attributes);
        }
    }

    private void scatter() {
        for (int i = 0; i < uniform.length; i++) {
            Object value = uniform[i];
            if (value != null) {
                putScattered(i, value, uniformAttributes);
            }
        }
        uniform = JSObject.NO_VALUES;
        uniformCount = 0;
    }

    private void putScattered(long index, Object content, int attributes) {
        if (scattered.put((int) index, new Property(PropertyKey.of(index), content, attributes)) == null) {
            order = null;
            if (scattered.size() % TRACKING_STEP == 0) {
                Work.track(this, TRACKING_STEP * Work.OBJECT_BYTES);
            }
        }
        highestIndex = Math.max(highestIndex, index);
        irregular |= attributes != Attributes.DEFAULT;
    }

    void remove(long index) {
        if (uniformValue(index) != null) {
            uniform[(int) index] = null;
            uniformCount--;
        } else {
            scattered.remove((int) index);
        }
    }

    /** Clears attribute bits of all elements at once. */
    void restrict(int clearedAttributes) {
        uniformAttributes &= ~clearedAttributes;
        irregular = true;
        for (Map.Entry<Integer, Property> entry : scattered.entrySet()) {
            Property old = entry.getValue();
            entry.setValue(new Property(old.key, old.value, old.attributes & ~clearedAttributes));
        }
    }

    boolean uniformlyLack(int attributes) {
        return scattered.isEmpty() && (uniformAttributes & attributes) == 0;
    }

    Object readable() {
        return uniformCount > 0 ? uniform : this;
    }

    int size() {
        return uniformCount + scattered.size();
    }

    /** Whether a plain array would now take no more room. */
    boolean isBetterDense() {
        return !irregular && highestIndex < Elements.MAX_DENSE && highestIndex < scattered.size() * 8L;
    }

    /** See {@link Elements#skipHoles}. It sorts only once the steps it has refused to skip have cost as much. */
    long skipHoles(long from, boolean upwards) {
        if (order == null) {
            if (++probes < size()) {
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
        long[] indices = new long[size()];
        int count = 0;
        for (int i = 0; i < uniform.length; i++) {
            if (uniform[i] != null) {
                indices[count++] = i;
            }
        }
        for (int index : scattered.keySet()) {
            indices[count++] = Integer.toUnsignedLong(index);
        }
        Arrays.sort(indices);
        return indices;
    }
}
