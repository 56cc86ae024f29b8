package dev.badak.compiler.passes;

import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Operation;
import dev.badak.compiler.ir.Slot;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The reads of mutable memory whose results are still good at one point. */
final class KnownMemory {
    /** Keeps the copy at each branch cheap. */
    private static final int MAX_ENTRIES = 128;

    private final Map<Expression, Entry> entries;

    private record Entry(Node value, List<?> memory) {}

    KnownMemory() {
        this.entries = new HashMap<>();
    }

    KnownMemory(KnownMemory original) {
        this.entries = new HashMap<>(original.entries);
    }

    @Nullable
    Node find(Expression read) {
        Entry entry = entries.get(read);
        return entry == null ? null : entry.value;
    }

    void remember(Expression read, Node value, List<?> memory) {
        if (entries.size() >= MAX_ENTRIES) {
            entries.clear();
        }
        entries.put(read, new Entry(value, memory));
    }

    void rememberSlot(Slot slot, Node object, Node value) {
        if (!slot.immutable()) {
            remember(new Expression(Operation.LOAD, slot, object), value, List.of(slot));
        }
    }

    void forgetAll() {
        entries.clear();
    }

    /** {@code target} is the one object written to, if known. */
    void forget(Collection<?> written, @Nullable Node target) {
        for (Iterator<Map.Entry<Expression, Entry>> all = entries.entrySet().iterator(); all.hasNext(); ) {
            Map.Entry<Expression, Entry> known = all.next();
            if (!Collections.disjoint(written, known.getValue().memory)
                    && !areDistinct(target, known.getKey().loadedObject())) {
                all.remove();
            }
        }
    }

    private static boolean areDistinct(@Nullable Node a, @Nullable Node b) {
        if (a == null || b == null || a == b) {
            return false;
        }
        return (a.isConstant() && b.isConstant()) || isNewerThan(a, b) || isNewerThan(b, a);
    }

    private static boolean isNewerThan(Node allocation, Node other) {
        if (!allocation.isAllocation()) {
            return false;
        }
        // Nodes are numbered in the order in which they run, except for the phis that passes add.
        return other.isAllocation() || other.isConstant() || (other.id < allocation.id && !other.is(Operation.PHI));
    }

    /** Keeps what the other path knows too. */
    void intersect(KnownMemory other) {
        for (Iterator<Map.Entry<Expression, Entry>> all = entries.entrySet().iterator(); all.hasNext(); ) {
            Map.Entry<Expression, Entry> known = all.next();
            if (other.find(known.getKey()) != known.getValue().value) {
                all.remove();
            }
        }
    }
}
