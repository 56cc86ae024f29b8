package dev.badak.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import dev.badak.runtime.Agent;
import dev.badak.runtime.Termination;
import dev.badak.testing.Mode;
import dev.badak.testing.Trial;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compiled code that would run for ever stops when its agent is terminated. */
class PollingTest {
    /** Each body ends soon for a small {@code n}, and takes hours or more for a large one. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "for (let i = 0; i !== n; i = (i + 1) & 0xff);",
                "for (let i = 0; i < n; i++) for (let j = 0; j < n; j++) x = (x * 31 + j) & 0xffff;",
                "for (let i = 0; i < n; i++) for (let j = 0; j < 1000; j++) for (let k = 0; k < 9; k++) x = (x * 31 + k) & 0xffff;",
                "for (let i = n; i > 0; i--) if (n > 100 || i === x) { x = 0; i++; }",
                "for (let i = 0; i < n; i++) for (let j = 0; j < n; j++) for (const v of [1, 2]) x ^= v;",
                "const split = (depth) => (depth ? split(depth - 1) ^ split(depth - 1) : 1); split(Math.min(n, 90));",
                "for (;;) try { for (let i = 0; i !== n; i = (i + 1) & 0xff); break; } catch { seen++; }",
                "try { for (let i = 0; i !== n; i = (i + 1) & 0xff) Object(i); } finally { seen += n >> 8; }",
                "for (const v of (function* () { for (let i = 0; i !== n; i = (i + 1) & 0xff) yield i; })()) x ^= v;"
            })
    void terminationStops(String body) {
        try (Trial trial = new Trial(Mode.STRESS_COMPILE)) {
            trial.run("var seen = 0; function f(n) { let x = 1; " + body + " return x; }");
            for (int i = 0; i < 20; i++) {
                trial.run("f(4)");
            }
            assertFalse(trial.traced("[compile] f ").isEmpty());
            Agent agent = trial.session.realm.agent;
            CompletableFuture.delayedExecutor(150, TimeUnit.MILLISECONDS).execute(() -> agent.terminate("enough"));
            assertTimeoutPreemptively(
                    Duration.ofMinutes(1), () -> assertThrows(Termination.class, () -> trial.run("f(2e9)")));
            agent.resume();
            assertEquals("0,number", trial.run("[seen, typeof f(4)]"));
        }
    }
}
