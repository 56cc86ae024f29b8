package dev.badak.builtins.collection;

import dev.badak.runtime.Agent;
import dev.badak.runtime.Calls;
import dev.badak.runtime.Elements;
import dev.badak.runtime.JSObject;
import dev.badak.values.Work;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * The hash table of a Map or Set. Entries are numbered in the order of insertion; a removed one leaves a hole until the
 * table is next compacted. A small table has no index, and is searched from end to end.
 */
public abstract sealed class OrderedTable extends JSObject permits JSMap, JSSet {
    static final int MISSING = -1;

    private static final int MIN_CAPACITY = 4;
    private static final int MAX_UNINDEXED = 8;

    /** As in V8. */
    private static final int MAX_SIZE = 1 << 24;

    /** Chance never makes a chain this long, so a table that has one changes to a secret hash. */
    private static final int MAX_CHAIN = 24;

    /** Each key, and in a map its value after it. A hole's key is null. */
    @Nullable
    Object[] entries = NO_VALUES;

    /** An entry's position in {@link #entries} is its number shifted left by this. */
    private final byte widthLog;

    private byte bucketShift;

    /**
     * Two numbers for each entry, its hash and a link to the next of its chain, then a link for each bucket. A link is
     * the position of an entry's link, which is odd, or zero at the end of a chain.
     */
    private int @Nullable [] index;

    private int size;

    /** The entries before {@code first} and from {@code end} on are holes. */
    private int first;

    private int end;

    /** Zero while the quick hash serves. */
    private long seed;

    /** Null until the first cursor. */
    private @Nullable Numbering numbering;

    OrderedTable(JSObject prototype, int widthLog) {
        super(prototype);
        this.widthLog = (byte) widthLog;
    }

    public final int size() {
        return size;
    }

    public final boolean has(Object key) {
        return find(TableKeys.canonical(key)) != MISSING;
    }

    /** The entry of a canonical key, or {@link #MISSING}. */
    final int find(Object key) {
        int[] links = index;
        if (links == null) {
            return scan(key);
        }
        int hash = hash(key);
        int steps = 0;
        for (int link = links[bucket(links, hash)]; link != 0; link = links[link]) {
            if (links[link - 1] == hash && TableKeys.same(key, keyAt(link >> 1))) {
                return link >> 1;
            }
            if (++steps == MAX_CHAIN && seed == 0) {
                return findAfterHardening(key);
            }
        }
        return MISSING;
    }

    private int scan(Object key) {
        // Literals and objects match by identity, which saves reading the other keys.
        for (int entry = first; entry < end; entry++) {
            if (keyAt(entry) == key) {
                return entry;
            }
        }
        if (!(key instanceof JSObject)) {
            for (int entry = first; entry < end; entry++) {
                if (TableKeys.same(key, keyAt(entry))) {
                    return entry;
                }
            }
        }
        return MISSING;
    }

    private int findAfterHardening(Object key) {
        seed = ThreadLocalRandom.current().nextLong() | 1;
        index = null;
        rebuild(capacity());
        return find(key);
    }

    private int hash(Object key) {
        return seed == 0 ? TableKeys.quickHash(key) : TableKeys.secretHash(key, seed);
    }

    private int bucket(int[] links, int hash) {
        return links.length - 1 - (hash >>> bucketShift);
    }

    private void link(int[] links, int entry, int hash) {
        int bucket = bucket(links, hash);
        links[entry * 2] = hash;
        links[entry * 2 + 1] = links[bucket];
        links[bucket] = entry * 2 + 1;
    }

    final @Nullable Object keyAt(int entry) {
        return entries[entry << widthLog];
    }

    private int capacity() {
        return entries.length >> widthLog;
    }

    /** The entry of a key, which is added if it is missing. */
    final int claim(Object key) {
        Object canonical = TableKeys.canonical(key);
        int entry = find(canonical);
        return entry != MISSING ? entry : append(canonical);
    }

    private int append(Object key) {
        if (end == capacity()) {
            makeRoom();
        }
        int entry = end++;
        size++;
        entries[entry << widthLog] = key;
        if (index != null) {
            link(index, entry, hash(key));
        }
        return entry;
    }

    private void makeRoom() {
        if (size >= MAX_SIZE) {
            throw CollectionMessages.TOO_LARGE.error(this instanceof JSMap ? "Map" : "Set");
        }
        if (end == 0) {
            entries = new Object[MIN_CAPACITY << widthLog];
        } else {
            rebuild(size > end / 2 ? end * 2 : end);
        }
    }

    public final boolean remove(Object key) {
        int entry = find(TableKeys.canonical(key));
        if (entry == MISSING) {
            return false;
        }
        if (index != null) {
            unlink(index, entry);
        }
        entries[entry << widthLog] = null;
        entries[(entry << widthLog) + widthLog] = null;
        size--;
        // A cache that evicts its oldest key would otherwise walk over all the holes to find the next.
        while (first < end && keyAt(first) == null) {
            first++;
        }
        if (size < capacity() / 8 && capacity() > MAX_UNINDEXED * 2) {
            rebuild(capacity() / 4);
        }
        return true;
    }

    private void unlink(int[] links, int entry) {
        int link = entry * 2 + 1;
        int before = bucket(links, links[link - 1]);
        while (links[before] != link) {
            before = links[before];
        }
        links[before] = links[link];
    }

    public final void clear() {
        if (numbering != null && end > 0) {
            numbering = numbering.close(end, Elements.NONE);
        }
        entries = NO_VALUES;
        index = null;
        size = 0;
        first = 0;
        end = 0;
    }

    /** Moves the entries to arrays of this capacity, with no holes. */
    private void rebuild(int capacity) {
        if (numbering != null && size < end) {
            numbering = numbering.close(first, holes());
        }
        fillFrom(this, capacity);
    }

    private int[] holes() {
        int[] holes = new int[end - first - size];
        for (int entry = first, count = 0; count < holes.length; entry++) {
            if (keyAt(entry) == null) {
                holes[count++] = entry;
            }
        }
        return holes;
    }

    /** Gives a new table the entries of another of its class. */
    final void copyFrom(OrderedTable source) {
        seed = source.seed;
        fillFrom(source, source.capacity());
    }

    private void fillFrom(OrderedTable source, int capacity) {
        long bytes = (long) capacity * ((Work.REFERENCE_BYTES << widthLog) + 3 * Integer.BYTES);
        Work.reserve(bytes);
        @Nullable Object[] packed = Work.track(new Object[capacity << widthLog], bytes);
        int[] oldLinks = source.index;
        int[] links = capacity > MAX_UNINDEXED ? new int[capacity * 3] : null;
        bucketShift = (byte) (Integer.numberOfLeadingZeros(capacity) + 1);
        int count = 0;
        for (int entry = source.first; entry < source.end; entry++) {
            Object key = source.keyAt(entry);
            if (key != null) {
                packed[count << widthLog] = key;
                if (widthLog != 0) {
                    packed[count * 2 + 1] = source.entries[entry * 2 + 1];
                }
                if (links != null) {
                    link(links, count, oldLinks != null ? oldLinks[entry * 2] : hash(key));
                }
                count++;
            }
        }
        entries = packed;
        index = links;
        size = count;
        first = 0;
        end = count;
    }

    public final Cursor cursor() {
        if (numbering == null) {
            numbering = new Numbering();
        }
        return new Cursor(numbering);
    }

    /** A walk over the entries, which sees every change made meanwhile. */
    public final class Cursor {
        private Numbering seen;
        private int position = first;

        private Cursor(Numbering seen) {
            this.seen = seen;
        }

        /** The next key, or null at the end. */
        public @Nullable Object nextKey() {
            while (seen.next != null) {
                position = seen.renumber(position);
                seen = seen.next;
            }
            while (position < end) {
                Object key = keyAt(position++);
                if (key != null) {
                    return key;
                }
            }
            return null;
        }

        /** What goes with the key just returned, before any change. In a set, that is the key. */
        public Object value() {
            return Objects.requireNonNull(entries[(position << widthLog) - 1]);
        }
    }

    /** The body of {@code forEach}. */
    final void forEach(Object callback, Object thisArgument, Agent agent) {
        JSObject function = Calls.requireCallable(callback);
        Cursor cursor = cursor();
        for (Object key; (key = cursor.nextKey()) != null; ) {
            agent.poll();
            function.call(thisArgument, cursor.value(), key, this);
        }
    }
}
