package dev.badak.runtime;

import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.PropertyKey;
import dev.badak.values.Work;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The named properties of an object that is used as a map: a hash table that keeps their order. */
public final class Dictionary {
    private @Nullable Property[] table;
    private @Nullable Property first;
    private @Nullable Property last;
    private int size;

    Dictionary(int expectedSize) {
        table = new Property[Math.max(8, Integer.highestOneBit(expectedSize) * 4)];
    }

    /** Of an object whose shape {@link Shape#isDictionary is a dictionary}. */
    public static Dictionary of(JSObject object) {
        return (Dictionary) object.overflow[0];
    }

    int size() {
        return size;
    }

    public @Nullable Property find(PropertyKey key) {
        @Nullable Property[] buckets = table;
        for (int probe = key.hash; ; probe++) {
            Property property = buckets[probe & (buckets.length - 1)];
            if (property == null || property.key == key) {
                return property;
            }
        }
    }

    private static int bucketOf(@Nullable Property[] buckets, PropertyKey key) {
        int bucket = key.hash & (buckets.length - 1);
        for (Property other; (other = buckets[bucket]) != null && other.key != key; ) {
            bucket = (bucket + 1) & (buckets.length - 1);
        }
        return bucket;
    }

    /** Adds the property, or puts it in the place of the one with its key. */
    void put(Property property) {
        if (size * 2 >= table.length) {
            grow();
        }
        int bucket = bucketOf(table, property.key);
        Property old = table[bucket];
        table[bucket] = property;
        if (old == null) {
            size++;
            join(last, property);
            join(property, null);
        } else {
            join(old.previous, property);
            join(property, old.next);
            old.retire();
        }
    }

    private void join(@Nullable Property before, @Nullable Property after) {
        if (before == null) {
            first = after;
        } else {
            before.next = after;
        }
        if (after == null) {
            last = before;
        } else {
            after.previous = before;
        }
    }

    private void grow() {
        @Nullable Property[] larger = new Property[table.length * 2];
        for (Property property = first; property != null; property = property.next) {
            larger[bucketOf(larger, property.key)] = property;
        }
        table = larger;
        Work.track(this, (long) size * Work.OBJECT_BYTES);
    }

    void remove(PropertyKey key) {
        int mask = table.length - 1;
        int gap = bucketOf(table, key);
        Property removed = table[gap];
        if (removed == null) {
            return;
        }
        // Later entries of the same run move back, so that lookups need no tombstones.
        int bucket = (gap + 1) & mask;
        for (Property moved; (moved = table[bucket]) != null; bucket = (bucket + 1) & mask) {
            if (((bucket - moved.key.hash) & mask) >= ((bucket - gap) & mask)) {
                table[gap] = moved;
                gap = bucket;
            }
        }
        table[gap] = null;
        size--;
        join(removed.previous, removed.next);
        removed.retire();
    }

    /** The enumerable string keys, in order. */
    PropertyKey[] enumerableKeys() {
        PropertyKey[] keys = new PropertyKey[size];
        int count = 0;
        for (Property property = first; property != null; property = property.next) {
            if ((property.attributes & Attributes.ENUMERABLE) != 0 && !property.key.isSymbol()) {
                keys[count++] = property.key;
            }
        }
        return count == size ? keys : Arrays.copyOf(keys, count);
    }

    List<Property> properties() {
        List<Property> all = new ArrayList<>(size);
        for (Property property = first; property != null; property = property.next) {
            all.add(property);
        }
        return all;
    }
}
