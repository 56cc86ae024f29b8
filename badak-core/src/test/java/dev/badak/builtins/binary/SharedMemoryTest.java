package dev.badak.builtins.binary;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.badak.engine.Engine;
import dev.badak.engine.Session;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Termination;
import dev.badak.runtime.async.Promise;
import dev.badak.runtime.binary.ArrayBuffer;
import dev.badak.runtime.binary.ElementType;
import dev.badak.runtime.binary.SharedMemory;
import dev.badak.runtime.binary.TypedArray;
import dev.badak.testing.Mode;
import dev.badak.values.Keys;
import dev.badak.values.Undefined;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Atomics between agents on different threads. */
@Timeout(60)
class SharedMemoryTest {
    private static final Object NONE = Undefined.VALUE;

    private final SharedMemory memory = new SharedMemory(4, ArrayBuffer.FIXED);
    private final Realm main = newRealm();

    private static Realm newRealm() {
        return new Engine(Mode.INTERPRETER.options).newSession((text, isError) -> {}).realm;
    }

    @BeforeEach
    void enter() {
        Session.of(main).enter();
    }

    @AfterEach
    void leave() {
        Session.of(main).exit();
    }

    private TypedArray view(Realm realm, ElementType type) {
        return new TypedArray(realm.objectPrototype, type, ArrayBuffer.share(realm, memory), 0, 4 / type.size);
    }

    private static Future<Object> start(Realm realm, Function<Realm, Object> work) {
        FutureTask<Object> task = new FutureTask<>(() -> Session.of(realm).inside(() -> work.apply(realm)));
        Thread thread = new Thread(task);
        thread.setDaemon(true);
        thread.start();
        return task;
    }

    private Object waitForever(Realm realm) {
        return AtomicsObject.waitBlocking(realm, NONE, view(realm, ElementType.INT32), 0, 0, NONE);
    }

    private int notifyWaiters() {
        return AtomicsObject.notifyWaiters(main, NONE, view(main, ElementType.INT32), 0, NONE);
    }

    private Object awaitOnceNotified(Future<Object> waiter) throws Exception {
        while (!waiter.isDone() && notifyWaiters() == 0) {
            Thread.sleep(1);
        }
        return waiter.get();
    }

    @Test
    void neighboursInOneWordLoseNoUpdate() throws Exception {
        Function<Realm, Object> count = realm -> {
            TypedArray halves = view(realm, ElementType.UINT16);
            for (int i = 0; i < 60_000; i++) {
                AtomicsObject.add(realm, NONE, halves, i % 2, 1);
            }
            return NONE;
        };
        for (Future<Object> worker : List.of(start(newRealm(), count), start(newRealm(), count))) {
            worker.get();
        }
        TypedArray halves = view(main, ElementType.UINT16);
        assertEquals(List.of(60_000, 60_000), List.of(halves.load(0), halves.load(1)));
    }

    @Test
    void notifyWakesABlockedAgent() throws Exception {
        assertEquals("ok", awaitOnceNotified(start(newRealm(), this::waitForever)));
    }

    @Test
    void notifyResolvesAnotherAgentsPromise() throws Exception {
        Future<Object> waiter = start(newRealm(), realm -> {
            Object promise = AtomicsObject.waitAsync(realm, NONE, view(realm, ElementType.INT32), 0, 0, NONE)
                    .get(Keys.VALUE);
            realm.agent.pendingJobs().runAll();
            return ((Promise) promise).result();
        });
        assertEquals("ok", awaitOnceNotified(waiter));
    }

    @Test
    void terminationEndsAWaitAndLeavesNoWaiter() {
        Realm realm = newRealm();
        Future<Object> waiter = start(realm, this::waitForever);
        realm.agent.terminate("stop");
        assertInstanceOf(
                Termination.class,
                assertThrows(ExecutionException.class, waiter::get).getCause());
        assertEquals(0, notifyWaiters());
    }
}
