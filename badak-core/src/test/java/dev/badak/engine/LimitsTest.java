package dev.badak.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.badak.runtime.Termination;
import dev.badak.runtime.Termination.Reason;
import dev.badak.syntax.Source;
import dev.badak.testing.RecordingHost;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The timeout only turns a hang into a failure. {@link StopLatency} measures how soon a stop arrives. */
@Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LimitsTest {
    private static final Engine ENGINE = engine(EngineOptions.Stress.NONE);
    private static final Limits SMALL_MEMORY = Limits.NONE.withMemory(8 << 20);

    private static Engine engine(EngineOptions.Stress stress) {
        return new Engine(EngineOptions.of(EngineOptions.Tier.JVM, stress));
    }

    private static Object run(Session session, String code) {
        return session.call(() -> session.run(new Source("test", code)));
    }

    private static void assertStops(Reason reason, Session session, String code) {
        assertEquals(reason, assertThrows(Termination.class, () -> run(session, code)).reason);
    }

    private static void soon(Runnable action) {
        CompletableFuture.delayedExecutor(20, TimeUnit.MILLISECONDS, Runnable::run)
                .execute(action);
    }

    static List<Trial> busy() throws IOException {
        return Trial.load("busy");
    }

    @ParameterizedTest
    @MethodSource("busy")
    void cancelsWhateverIsRunning(Trial trial) {
        Session session = Trial.newSession(ENGINE, Limits.NONE);
        AtomicBoolean escaped = new AtomicBoolean();
        Trial.define(session, "started", () -> soon(session::cancel));
        Trial.define(session, "escaped", () -> escaped.set(true));
        Termination stop = trial.run(session);
        assertEquals(Reason.CANCELLED, stop == null ? null : stop.reason);
        assertEquals("1,2,3", run(session, "[3, 1, 2].sort().join()"));
        assertFalse(escaped.get(), "the script ran on after the stop");
    }

    @ParameterizedTest
    @EnumSource
    void timeHoldsInEveryTierAndForEachCall(EngineOptions.Stress stress) {
        Engine engine = engine(stress);
        Session session = Trial.newSession(engine, Limits.NONE.withTime(Duration.ofMillis(100)));
        String code = "var escaped; (function () { for (let i = 0; ; i++) try { i++ } catch { escaped = true } })()";
        assertStops(Reason.TIME, session, code);
        assertStops(Reason.TIME, session, "if (!escaped) (async () => { for (;;) await 0 })()");
        assertEquals(3, run(Trial.newSession(engine, Limits.NONE), "1 + 2"));
        assertEquals(List.of(), engine.compilerFaults());
    }

    @Test
    void timeIsNeverCutShort() {
        Duration limit = Duration.ofMillis(50);
        Session session = Trial.newSession(ENGINE, Limits.NONE.withTime(limit));
        for (int i = 0; i < 3; i++) {
            long start = System.nanoTime();
            assertStops(Reason.TIME, session, "for (;;);");
            assertTrue(System.nanoTime() - start >= limit.toNanos());
        }
    }

    @Test
    void anInterruptStopsAScriptThatHasNoLimits() {
        Session session = Trial.newSession(ENGINE, Limits.NONE);
        Thread runner = Thread.currentThread();
        Trial.define(session, "started", () -> soon(runner::interrupt));
        assertStops(Reason.INTERRUPTED, session, "started(); for (;;);");
        assertTrue(Thread.interrupted());
        assertEquals(2, run(session, "1 + 1"));
    }

    @Test
    void aCancellationThatComesTooLateSparesTheNextCall() {
        Session session = Trial.newSession(ENGINE, Limits.NONE);
        assertFalse(session.cancel());
        assertTrue(session.inside(session::cancel));
        assertEquals(2, run(session, "1 + 1"));
    }

    @Test
    void javaCodeThatSwallowsAStopCannotUndoIt() {
        Session session = Trial.newSession(ENGINE, Limits.NONE);
        Trial.define(session, "swallow", () -> {
            session.cancel();
            assertStops(Reason.CANCELLED, session, "for (;;);");
        });
        assertStops(Reason.CANCELLED, session, "swallow(); for (;;);");
    }

    @Test
    void outputStopsBeforeItPassesTheLimit() {
        RecordingHost host = new RecordingHost(ZoneOffset.UTC);
        Session session = ENGINE.newSession(host, Limits.NONE.withOutput(8));
        run(session, "console.log('abc'); console.error('def')");
        assertEquals("abc\ndef\n", host.takeOutput());
        assertStops(Reason.OUTPUT, session, "for (;;) try { console.log('ab') } catch {}");
        assertEquals("ab\nab\n", host.takeOutput());
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 32, 33, 200})
    void stackDepthIsARangeError(int depth) {
        Engine engine = new Engine(EngineOptions.of(EngineOptions.Tier.INTERPRETER, EngineOptions.Stress.NONE));
        Session session = Trial.newSession(engine, Limits.NONE.withStackDepth(depth));
        String code = "var n = 1; function f() { n++; f() } try { f() } catch (e) { e instanceof RangeError && n }";
        assertEquals(depth, run(session, code));
    }

    @Test
    void oneAllocationIsRefusedJustPastTheCap() {
        assertEquals(8 << 20, run(Trial.newSession(ENGINE, SMALL_MEMORY), "new ArrayBuffer(8 << 20).byteLength"));
        assertStops(Reason.MEMORY, Trial.newSession(ENGINE, SMALL_MEMORY), "new ArrayBuffer((8 << 20) + 1)");
    }

    @Test
    void aRealmStaysStoppedForMemory() {
        Session session = Trial.newSession(ENGINE, SMALL_MEMORY);
        assertStops(Reason.MEMORY, session, "'x'.repeat(1e8)");
        assertStops(Reason.MEMORY, session, "1");
        assertEquals(1, run(Trial.newSession(ENGINE, SMALL_MEMORY), "1"));
    }

    @Test
    void memoryAddsUpOverCalls() {
        Session session = Trial.newSession(ENGINE, SMALL_MEMORY);
        run(session, "var kept = []");
        Termination stop = assertThrows(Termination.class, () -> {
            for (int i = 0; i < 10_000; i++) {
                run(session, "kept.push(new Uint8Array(20000))");
            }
        });
        assertEquals("the memory limit of 8 MB was exceeded", stop.getMessage());
    }

    @Test
    void whatTheHostKeepsIsNotTheRealms() {
        Session session = Trial.newSession(ENGINE, SMALL_MEMORY);
        List<Object> pages = new ArrayList<>();
        for (int i = 0; i < 40; i++) {
            pages.add(run(session, "'x'.repeat(1e6)"));
            if (i % 10 == 0) {
                System.gc();
            }
        }
        assertEquals(List.of("x".repeat(1_000_000)), pages.stream().distinct().toList());
    }

    @ParameterizedTest
    @EnumSource
    void memoryHoldsInEveryTier(EngineOptions.Stress stress) {
        Engine engine = engine(stress);
        String code = "(function () { for (let list; ; ) { const { a } = { a: [list] }; list = () => a } })()";
        assertStops(Reason.MEMORY, Trial.newSession(engine, SMALL_MEMORY), code);
        assertEquals(List.of(), engine.compilerFaults());
    }

    @Test
    void theWatchdogKeepsNoRealmAlive() {
        Session session = Trial.newSession(ENGINE, SMALL_MEMORY.withTime(Duration.ofHours(1)));
        run(session, "1");
        WeakReference<Object> realm = new WeakReference<>(session.realm);
        session = Trial.newSession(ENGINE, Limits.NONE);
        for (int i = 0; i < 20 && !realm.refersTo(null); i++) {
            System.gc();
        }
        assertNull(realm.get());
        assertEquals(1, run(session, "1"));
    }

    @Test
    void limitsMustMakeSense() {
        assertThrows(IllegalArgumentException.class, () -> Limits.NONE.withTime(Duration.ZERO));
        assertThrows(IllegalArgumentException.class, () -> Limits.NONE.withTime(Duration.ofDays(-1_000_000)));
        assertThrows(IllegalArgumentException.class, () -> Limits.NONE.withMemory(0));
        assertThrows(IllegalArgumentException.class, () -> Limits.NONE.withStackDepth(0));
        assertThrows(IllegalArgumentException.class, () -> Limits.NONE.withOutput(-1));
        assertEquals(Limits.NONE, Limits.NONE.withTime(Duration.ofDays(1_000_000)));
    }
}
