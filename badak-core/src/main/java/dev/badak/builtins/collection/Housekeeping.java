package dev.badak.builtins.collection;

import dev.badak.runtime.Agent;
import dev.badak.runtime.Realm;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.util.ArrayDeque;

/** What a realm does for weak references each time that its jobs have run out. */
final class Housekeeping implements Runnable {
    static final Realm.Slot<Housekeeping> SLOT = new Realm.Slot<>() {
        @Override
        protected Housekeeping create(Realm realm) {
            Housekeeping housekeeping = new Housekeeping(realm.agent);
            realm.agent.whenIdle(housekeeping);
            return housekeeping;
        }
    };

    /** The references that hold their targets strongly for now. */
    final ArrayDeque<JSWeakRef> kept = new ArrayDeque<>();

    final ReferenceQueue<Object> collected = new ReferenceQueue<>();

    private final Agent agent;

    private Housekeeping(Agent agent) {
        this.agent = agent;
    }

    @Override
    public void run() {
        for (JSWeakRef reference; (reference = kept.poll()) != null; ) {
            reference.release();
        }
        for (Reference<?> cell; (cell = collected.poll()) != null; ) {
            agent.enqueue((JSFinalizationRegistry.Cell) cell);
        }
    }
}
