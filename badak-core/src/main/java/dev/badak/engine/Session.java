package dev.badak.engine;

import dev.badak.bytecode.FunctionTemplate;
import dev.badak.modules.Modules;
import dev.badak.runtime.Agent;
import dev.badak.runtime.Closure;
import dev.badak.runtime.Host;
import dev.badak.runtime.JSException;
import dev.badak.runtime.Linkage;
import dev.badak.runtime.Realm;
import dev.badak.runtime.async.Promise;
import dev.badak.syntax.Source;
import java.util.function.Supplier;

/**
 * One realm, as a host drives it. One thread at a time may use it. Its methods throw a {@link JSException} for what a
 * script throws, and a {@link Termination} if the agent is stopped.
 */
public final class Session {
    public final Realm realm;
    private final Engine engine;

    Session(Engine engine, Agent agent, Host host) {
        this.engine = engine;
        this.realm = new Realm(agent, host, engine.library);
    }

    /** Another realm of the same agent, so that objects may pass between the two. */
    public Session newSibling(Host host) {
        return new Session(engine, realm.agent, host);
    }

    /** Runs a classic script and gives its completion value. Pending jobs stay pending. */
    public Object run(Source source) {
        return run(engine.compile(source));
    }

    public Object run(FunctionTemplate script) {
        Agent previous = Agent.swapCurrent(realm.agent);
        try {
            return Linkage.of(script, realm, null).newClosure(Closure.NO_SCOPE).call(realm.global);
        } finally {
            Agent.swapCurrent(previous);
        }
    }

    /** Starts a module: see {@link Modules#run}. Pending jobs stay pending, so the promise may too. */
    public Promise runModule(Source source) {
        return inside(() -> Modules.run(realm, source));
    }

    public void runJobs() {
        Agent previous = Agent.swapCurrent(realm.agent);
        try {
            realm.agent.runJobs();
        } catch (StackOverflowError overflow) {
            throw JSException.of(overflow);
        } finally {
            Agent.swapCurrent(previous);
        }
    }

    /** Runs Java code that touches the realm's objects, which needs the agent to be the thread's. */
    public <T> T inside(Supplier<T> work) {
        Agent previous = Agent.swapCurrent(realm.agent);
        try {
            return work.get();
        } finally {
            Agent.swapCurrent(previous);
        }
    }
}
