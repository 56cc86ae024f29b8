package dev.badak.jsr223;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import javax.script.Bindings;
import org.jspecify.annotations.Nullable;

/**
 * Finds the realm of bindings that the host made itself, by their identity, because nothing private may be stored in
 * them.
 *
 * <p>Java has no reference that lives exactly as long as another object, so one of the two holds the other. Usually the
 * realm holds the bindings. It lives while something refers to its objects, as the bindings do once they have one of
 * its functions; if nothing does, a new realm is as good. Once the realm has variables that the bindings lack, this
 * table holds it for as long as they live, and it holds them only weakly.
 */
final class ForeignRealms {
    private final Map<Link, Link> links = new HashMap<>();
    private final ReferenceQueue<Bindings> collected = new ReferenceQueue<>();

    /** An entry of the table, and its own key. */
    static final class Link extends WeakReference<Bindings> {
        private final int hash;
        private @Nullable WeakReference<ScriptRealm> realm;

        @SuppressWarnings({"UnusedVariable", "FieldCanBeLocal"}) // It is there to keep the realm alive.
        private @Nullable ScriptRealm kept;

        private Link(Bindings bindings, ReferenceQueue<Bindings> queue) {
            super(bindings, queue);
            this.hash = System.identityHashCode(bindings);
        }

        void keep(ScriptRealm stateful) {
            kept = stateful;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            Bindings bindings = get();
            return this == other || (bindings != null && other instanceof Link link && link.refersTo(bindings));
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }

    synchronized ScriptRealm realmOf(Bindings bindings, BadakScriptEngine engine) {
        for (Reference<? extends Bindings> dead; (dead = collected.poll()) != null; ) {
            links.remove((Link) dead);
        }
        Link fresh = new Link(bindings, collected);
        Link known = links.putIfAbsent(fresh, fresh);
        Link link = known != null ? known : fresh;
        ScriptRealm realm = link.realm == null ? null : link.realm.get();
        if (realm == null) {
            realm = new ScriptRealm(engine, new ForeignBindings(bindings, link));
            link.realm = new WeakReference<>(realm);
        }
        return realm;
    }
}
