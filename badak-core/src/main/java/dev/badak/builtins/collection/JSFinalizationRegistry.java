package dev.badak.builtins.collection;

import dev.badak.runtime.Calls;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Constructor;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.values.Undefined;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A FinalizationRegistry, and <a href="https://tc39.es/ecma262/#sec-finalization-registry-constructor">its
 * constructor</a>. As a weak table, it maps each unregister token to its {@link Group}.
 */
@MembersOf(Intrinsic.FINALIZATION_REGISTRY)
public final class JSFinalizationRegistry extends WeakTable {
    private final JSObject cleanup;
    private final ReferenceQueue<Object> collected;

    /** The JVM reports only on references that are themselves reachable. */
    private final Set<Cell> cells = new HashSet<>();

    /** The cells of one token. */
    private record Group(Set<Cell> members) {}

    /** One registration, and the job that reports it. */
    final class Cell extends WeakReference<Object> implements Runnable {
        private final Object heldValue;
        private final @Nullable Group group;

        private Cell(Object target, Object heldValue, @Nullable Group group) {
            super(target, collected);
            this.heldValue = heldValue;
            this.group = group;
        }

        @Override
        public void run() {
            if (cells.remove(this)) {
                if (group != null) {
                    group.members.remove(this);
                }
                cleanup.call(Undefined.VALUE, heldValue);
            }
        }
    }

    private JSFinalizationRegistry(Realm realm, JSObject prototype, JSObject cleanup) {
        super(prototype);
        this.cleanup = cleanup;
        this.collected = Housekeeping.SLOT.in(realm).collected;
    }

    @Constructor(length = 1)
    public static JSFinalizationRegistry create(Realm realm, Object newTarget, Object cleanup) {
        if (newTarget instanceof JSObject && !Calls.isCallable(cleanup)) {
            throw CollectionMessages.CLEANUP_NOT_CALLABLE.error();
        }
        JSObject prototype = Properties.prototypeForNew(newTarget, Intrinsic.FINALIZATION_REGISTRY);
        return new JSFinalizationRegistry(realm, prototype, (JSObject) cleanup);
    }

    void register(Object target, Object heldValue, Object token) {
        Group group = (Group) lookUp(token);
        if (group == null && token != Undefined.VALUE) {
            group = new Group(new HashSet<>(2));
            store(token, group);
        }
        Cell cell = new Cell(target, heldValue, group);
        cells.add(cell);
        if (group != null) {
            group.members.add(cell);
        }
    }

    boolean unregister(Object token) {
        if (!(lookUp(token) instanceof Group group)) {
            return false;
        }
        remove(token);
        for (Cell cell : group.members) {
            cells.remove(cell);
        }
        return !group.members.isEmpty();
    }
}
