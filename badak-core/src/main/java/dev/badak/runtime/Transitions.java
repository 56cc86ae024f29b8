package dev.badak.runtime;

import dev.badak.values.PropertyKey;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The shapes that follow one shape. They are held weakly, so that unused layouts are collected. Readers take no lock: one
 * that misses a recent entry looks again under {@link #LOCK}.
 */
final class Transitions {
    static final Object LOCK = new Object();

    private static final @Nullable Edge[] NONE = new Edge[1];

    private @Nullable Edge[] buckets = NONE;
    private int size;

    private static final class Edge extends WeakReference<Shape> {
        final @Nullable Edge next;

        Edge(Shape target, @Nullable Edge next) {
            super(target);
            this.next = next;
        }
    }

    /** Counts collected targets too, until the table next fills up. */
    int size() {
        return size;
    }

    @Nullable
    Shape find(PropertyKey key, int attributes) {
        @Nullable Edge[] table = buckets;
        // The newest edge comes first, and hides a stale one for the same property.
        for (Edge edge = table[key.hash & (table.length - 1)]; edge != null; edge = edge.next) {
            Shape target = edge.get();
            if (target != null && target.lastField().key == key && target.lastField().attributes == attributes) {
                return target;
            }
        }
        return null;
    }

    void put(Shape target) {
        if (buckets == NONE || size >= buckets.length) {
            rehash();
        }
        link(buckets, target);
        size++;
    }

    private void rehash() {
        List<Shape> live = new ArrayList<>();
        addTargetsTo(live);
        @Nullable Edge[] table = new Edge[Math.max(1, Integer.highestOneBit(live.size()) * 4)];
        for (int i = live.size() - 1; i >= 0; i--) {
            link(table, live.get(i));
        }
        buckets = table;
        size = live.size();
    }

    private static void link(@Nullable Edge[] table, Shape target) {
        int bucket = target.lastField().key.hash & (table.length - 1);
        table[bucket] = new Edge(target, table[bucket]);
    }

    void addTargetsTo(Collection<Shape> targets) {
        for (Edge first : buckets) {
            for (Edge edge = first; edge != null; edge = edge.next) {
                Shape target = edge.get();
                if (target != null) {
                    targets.add(target);
                }
            }
        }
    }
}
