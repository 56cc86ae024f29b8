package dev.badak.engine;

import dev.badak.bytecode.FunctionTemplate;
import dev.badak.modules.Modules;
import dev.badak.runtime.Closure;
import dev.badak.runtime.Host;
import dev.badak.runtime.JSException;
import dev.badak.runtime.Linkage;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Termination;
import dev.badak.runtime.async.Promise;
import dev.badak.syntax.Source;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One realm, as a host drives it. Threads take turns in it, and a thread that is inside may enter again. Every call
 * from an embedder's Java code has this form:
 *
 * <pre>{@code
 * session.enter();
 * try {
 *     Object result = ...;
 *     session.finish();
 *     return result;
 * } catch (RuntimeException | StackOverflowError | OutOfMemoryError thrown) {
 *     throw session.failure(thrown);
 * } finally {
 *     session.exit();
 * }
 * }</pre>
 *
 * <p>The other methods enter by themselves. They leave jobs pending, and throw the engine's own exceptions: a {@link
 * JSException} for what a script throws, and a {@link Termination} if the agent is stopped.
 */
public final class Session {
    public final Realm realm;

    /** What a layer above the public API keeps with the realm. */
    public @Nullable Object companion;

    private final Engine engine;
    private final Visits visits;

    @SuppressWarnings("NullAway") // The realm only keeps the reference.
    Session(Engine engine, Visits visits, Host host) {
        this.engine = engine;
        this.visits = visits;
        this.realm = new Realm(visits.agent, host, engine.library);
        realm.session = this;
    }

    public static Session of(Realm realm) {
        return (Session) Objects.requireNonNull(realm.session);
    }

    /** Another realm of the same agent, so that objects may pass between the two. */
    public Session newSibling(Host host) {
        return new Session(engine, visits, host);
    }

    /** Waits for this thread's turn, and makes the agent the thread's. If this throws, there is nothing to exit. */
    public void enter() {
        try {
            visits.begin();
        } catch (Termination refusal) {
            throw export(refusal);
        }
    }

    /** Runs the pending jobs, unless an enclosing call will. */
    public void finish() {
        if (visits.isOutermost() && realm.agent.hasWork()) {
            realm.agent.runJobs();
        }
    }

    /** What the host is to see of something thrown inside. A script's throw does not keep its jobs from running. */
    public RuntimeException failure(Throwable thrown) {
        if (thrown instanceof OutOfMemoryError error) {
            return export(visits.limiter.outOfMemory(error));
        }
        RuntimeException exception = thrown instanceof RuntimeException known ? known : JSException.of(thrown);
        RuntimeException exported = export(exception);
        if (exception instanceof JSException) {
            try {
                finish();
            } catch (JSException | StackOverflowError later) {
                exported.addSuppressed(export(JSException.of(later)));
            } catch (Termination stop) {
                return export(stop);
            }
        }
        return exported;
    }

    public void exit() {
        visits.end();
    }

    /** Stops the call that is running, and tells whether there was one. Safe from any thread. */
    public boolean cancel() {
        return visits.limiter.cancel();
    }

    /** Cancels, and makes every later outermost entry throw an IllegalStateException. Safe from any thread. */
    public void close() {
        visits.close();
    }

    private RuntimeException export(RuntimeException thrown) {
        return realm.host instanceof Embedder embedder ? embedder.export(thrown) : thrown;
    }

    /** Runs a classic script and gives its completion value. */
    public Object run(Source source) {
        visits.begin();
        try {
            return evaluate(engine.compile(source));
        } finally {
            visits.end();
        }
    }

    public Object run(FunctionTemplate script) {
        visits.begin();
        try {
            return evaluate(script);
        } finally {
            visits.end();
        }
    }

    /** The same, for a caller that has entered. */
    public Object evaluate(FunctionTemplate script) {
        return Linkage.of(script, realm, null).newClosure(Closure.NO_SCOPE).call(realm.global);
    }

    /** Starts a module: see {@link Modules#run}. Jobs stay pending, so the promise may too. */
    public Promise runModule(Source source) {
        return inside(() -> Modules.run(realm, source));
    }

    public void runJobs() {
        visits.begin();
        try {
            realm.agent.runJobs();
        } catch (StackOverflowError overflow) {
            throw JSException.of(overflow);
        } finally {
            visits.end();
        }
    }

    /** Runs Java code that touches the realm's objects. */
    public <T> T inside(Supplier<T> work) {
        visits.begin();
        try {
            return work.get();
        } finally {
            visits.end();
        }
    }

    /** A whole call from an embedder, in the form above, for where a lambda costs too little to matter. */
    public <T extends @Nullable Object> T call(Supplier<T> work) {
        enter();
        try {
            T result = work.get();
            finish();
            return result;
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError thrown) {
            throw failure(thrown);
        } finally {
            exit();
        }
    }
}
