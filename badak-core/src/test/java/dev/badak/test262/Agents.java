package dev.badak.test262;

import dev.badak.engine.Engine;
import dev.badak.engine.Session;
import dev.badak.runtime.Calls;
import dev.badak.runtime.Convert;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.PendingJobs;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Termination;
import dev.badak.runtime.binary.ArrayBuffer;
import dev.badak.runtime.binary.SharedMemory;
import dev.badak.syntax.Source;
import dev.badak.testing.HostFunction;
import dev.badak.testing.RecordingHost;
import dev.badak.testing.Watchdog;
import dev.badak.values.Null;
import dev.badak.values.Numbers;
import dev.badak.values.Undefined;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The concurrent agents of one test, behind {@code $262.agent}. */
final class Agents {
    private final Engine engine;
    private final List<Worker> workers = new CopyOnWriteArrayList<>();
    private final Queue<String> reports = new ConcurrentLinkedQueue<>();
    private final long origin = System.nanoTime();
    private volatile @Nullable RuntimeException failure;

    private record Broadcast(SharedMemory memory, Object number) {}

    private record Worker(Session session, Thread thread, SynchronousQueue<Broadcast> inbox) {}

    Agents(Engine engine) {
        this.engine = engine;
    }

    /** The object that the test itself sees. */
    JSObject controller(Realm realm) {
        JSObject agent = common(realm);
        HostFunction.defineAction(realm, agent, "start", (source, unused) -> start(Convert.toString(source)));
        HostFunction.defineAction(realm, agent, "broadcast", (buffer, number) -> {
            Broadcast message = new Broadcast(Objects.requireNonNull(((ArrayBuffer) buffer).shared), number);
            for (Worker worker : workers) {
                while (!worker.inbox.offer(message, PendingJobs.POLL_NANOS, TimeUnit.NANOSECONDS)) {
                    realm.agent.poll();
                }
            }
        });
        HostFunction.define(
                realm,
                agent,
                "getReport",
                (first, second) -> Objects.<Object>requireNonNullElse(reports.poll(), Null.VALUE));
        return agent;
    }

    /** Ends the agents that still run, and throws what any of them has thrown. */
    void stop() {
        for (Worker worker : workers) {
            worker.session.realm.agent.terminate("the test is over");
            worker.thread.interrupt();
        }
        if (failure != null) {
            throw failure;
        }
    }

    private JSObject common(Realm realm) {
        JSObject agent = realm.newObject();
        HostFunction.defineAction(realm, agent, "sleep", (millis, unused) -> Thread.sleep(Convert.toLength(millis)));
        HostFunction.define(
                realm, agent, "monotonicNow", (first, second) -> Numbers.box((System.nanoTime() - origin) / 1e6));
        return agent;
    }

    private void start(String source) {
        Session session = engine.newSession(new RecordingHost(ZoneOffset.UTC));
        SynchronousQueue<Broadcast> inbox = new SynchronousQueue<>();
        Thread thread = Watchdog.newThread(() -> session.inside(() -> work(session, source, inbox)));
        workers.add(new Worker(session, thread, inbox));
        thread.start();
    }

    private Object work(Session session, String source, SynchronousQueue<Broadcast> inbox) {
        Realm realm = session.realm;
        JSObject agent = common(realm);
        HostFunction.defineAction(realm, agent, "report", (message, unused) -> reports.add(Convert.toString(message)));
        HostFunction.defineAction(realm, agent, "leaving", (first, second) -> {});
        HostFunction.defineAction(realm, agent, "receiveBroadcast", (callback, unused) -> {
            Broadcast message = inbox.take();
            Calls.requireCallable(callback)
                    .call(Undefined.VALUE, ArrayBuffer.share(realm, message.memory), message.number);
        });
        HostObject.install(session, agent, this);
        try {
            session.run(new Source("agent", source));
            realm.agent.pendingJobs().runAll();
        } catch (Termination stopped) {
            // The test ended first.
        } catch (RuntimeException thrown) {
            failure = new IllegalStateException("in an agent: " + thrown.getMessage(), thrown);
        }
        return Undefined.VALUE;
    }
}
