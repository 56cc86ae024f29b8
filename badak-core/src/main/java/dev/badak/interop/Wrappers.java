package dev.badak.interop;

import dev.badak.values.OutOfLine;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The wrapper of each Java object that a realm can still reach, so that identity carries over.
 *
 * <p>The collector has to copy every weak reference, dead referent or not, and a stream of short-lived objects would
 * swamp it. So once there are many, wrappers come in batches that live and die together under one reference. The index
 * holds only numbers, which the collector need not scan, and is swept when it fills up.
 */
final class Wrappers {
    private static final int MIN_CAPACITY = 16;
    private static final int BATCH_SIZE = 16;

    /** Below this many, each wrapper is a batch of its own, and keeps no other Java object alive. */
    private static final int MANY = 1024;

    private static final int RECENT = 64;
    private static final long FREE = 0;

    /** A shorter way to the wrappers that were found lately, by hash. */
    private final @Nullable Recent[] recent = new Recent[RECENT];

    /** Open addressing. An entry is an identity hash above a place: a batch's number and a position in that batch. */
    private long[] index = new long[MIN_CAPACITY];

    private int used;

    /** Numbered from 1, so that no entry is {@link #FREE}. */
    private Batch[] batches = new Batch[MIN_CAPACITY];

    private int lastBatch;
    private int nextPosition;

    private static final class Batch extends WeakReference<@Nullable HostObject[]> {
        Batch(@Nullable HostObject[] members) {
            super(members);
        }
    }

    private static final class Recent extends WeakReference<HostObject> {
        Recent(HostObject wrapper) {
            super(wrapper);
        }
    }

    @Nullable
    HostObject find(Object target) {
        int hash = System.identityHashCode(target);
        Recent known = recent[hash & (RECENT - 1)];
        HostObject wrapper = known == null ? null : known.get();
        return wrapper != null && wrapper.target == target ? wrapper : search(target, hash);
    }

    @OutOfLine
    private @Nullable HostObject search(Object target, int hash) {
        long[] entries = index;
        for (int probe = hash; ; probe++) {
            long entry = entries[probe & (entries.length - 1)];
            if (entry == FREE) {
                return null;
            }
            @Nullable HostObject[] members = hashOf(entry) == hash ? batches[batchOf(entry)].get() : null;
            HostObject wrapper = members == null ? null : members[positionOf(entry)];
            if (wrapper != null && wrapper.target == target) {
                recent[hash & (RECENT - 1)] = new Recent(wrapper);
                return wrapper;
            }
        }
    }

    void add(HostObject wrapper) {
        if (used >= index.length / 4 * 3) {
            sweep();
        }
        @Nullable HostObject[] members = lastBatch == 0 ? null : batches[lastBatch].get();
        if (members == null || nextPosition == members.length) {
            members = new HostObject[used < MANY ? 1 : BATCH_SIZE];
            if (++lastBatch == batches.length) {
                batches = Arrays.copyOf(batches, lastBatch * 2);
            }
            batches[lastBatch] = new Batch(members);
            nextPosition = 0;
        }
        members[nextPosition] = wrapper;
        wrapper.batch = members;
        insert(System.identityHashCode(wrapper.target), lastBatch, nextPosition++);
    }

    private void sweep() {
        int[] renumbered = new int[lastBatch + 1];
        int kept = 0;
        int room = 0;
        for (int number = 1; number <= lastBatch; number++) {
            @Nullable HostObject[] members = batches[number].get();
            if (members != null) {
                renumbered[number] = ++kept;
                batches[kept] = batches[number];
                room += members.length;
                // The last batch that is kept takes no more.
                nextPosition = members.length;
            }
        }
        batches = Arrays.copyOf(Arrays.copyOf(batches, kept + 1), kept * 2 + MIN_CAPACITY);
        lastBatch = kept;
        long[] old = index;
        index = new long[Math.max(MIN_CAPACITY, Integer.highestOneBit(room * 2) * 2)];
        used = 0;
        for (long entry : old) {
            if (renumbered[batchOf(entry)] != 0) {
                insert(hashOf(entry), renumbered[batchOf(entry)], positionOf(entry));
            }
        }
    }

    private void insert(int hash, int batch, int position) {
        int probe = hash;
        while (index[probe & (index.length - 1)] != FREE) {
            probe++;
        }
        index[probe & (index.length - 1)] = (long) hash << 32 | (batch * BATCH_SIZE + position);
        used++;
    }

    private static int hashOf(long entry) {
        return (int) (entry >>> 32);
    }

    private static int batchOf(long entry) {
        return (int) entry >>> Integer.numberOfTrailingZeros(BATCH_SIZE);
    }

    private static int positionOf(long entry) {
        return (int) entry & (BATCH_SIZE - 1);
    }
}
