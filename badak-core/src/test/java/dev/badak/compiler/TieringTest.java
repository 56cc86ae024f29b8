package dev.badak.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.badak.testing.Mode;
import dev.badak.testing.Trial;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** When code is compiled, installed and thrown away. */
class TieringTest {
    /** Calls through a built-in, so that no caller can inline the function. */
    private static final String DRIVER = "const invoke = (f, ...all) => Reflect.apply(f, null, all);";

    @Test
    void aHotFunctionIsCompiledOnAnotherThread() {
        Set<Thread> compilers = ConcurrentHashMap.newKeySet();
        try (Trial trial = new Trial(Mode.BACKGROUND, circuit -> compilers.add(Thread.currentThread()))) {
            assertEquals("25,0.5", trial.run(DRIVER + """
                    function norm(x, y) { return x * x + y * y; }
                    while (!isCompiled(norm)) if (invoke(norm, 3, 4) !== 25) throw new Error("wrong");
                    [norm(3, 4), norm(0.5, 0.5)]
                    """));
            assertFalse(compilers.isEmpty() || compilers.contains(Thread.currentThread()));
            assertEquals(1, trial.traced("[deopt] left norm ").size());
        }
    }

    @Test
    void aLongLoopIsEnteredWhileItRuns() {
        try (Trial trial = new Trial(Mode.BACKGROUND)) {
            trial.define(
                    "hasCode",
                    (first, second) -> !trial.traced("[compile] spin ").isEmpty());
            assertEquals("true", trial.run("""
                    function spin() {
                      let turns = 0, sum = 0;
                      for (let more = 1e4; more > 0; turns++) {
                        sum += 3;
                        if (turns % 1000 === 0) more -= hasCode() * 10;
                      }
                      return sum === 3 * turns;
                    }
                    spin()
                    """));
            assertTrue(trial.traced("[compile] spin ").get(0).contains(" from pc "));
            // Only compiled code has to leave when the loop ends.
            assertFalse(trial.traced("[deopt] left spin ").isEmpty());
        }
    }

    @Test
    void codeIsNotInstalledIfTheHeapChangedUnderTheCompiler() {
        CountDownLatch built = new CountDownLatch(1);
        CountDownLatch changed = new CountDownLatch(1);
        try (Trial trial = new Trial(Mode.BACKGROUND, circuit -> {
            if (circuit.startsWith("circuit of read ")) {
                built.countDown();
                awaitQuietly(changed);
            }
        })) {
            trial.define("isBuilt", (first, second) -> built.getCount() == 0);
            trial.run(DRIVER + """
                    var setting = "old";
                    function read() { return setting; }
                    while (!isBuilt()) invoke(read);
                    setting = "new";
                    """);
            changed.countDown();
            assertEquals("new", trial.run("while (!isCompiled(read)) invoke(read); read()"));
        }
    }

    private static void awaitQuietly(CountDownLatch latch) {
        try {
            latch.await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Each case defines {@code f}, and a {@code turn(i)} that breaks what was assumed, in ways feedback cannot tell. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "function f(a) { a[0] = -(2 ** 31); } const turn = () => invoke(f, [1]);",
                "function f(a) { return a.length; } const turn = () => invoke(f, Array(2 ** 31));",
                "function f(x) { return x instanceof Array; } const turn = () => invoke(f, new Proxy({}, {}));",
                "function f(x) { try { x(); } catch {} } const turn = () => invoke(f, {});",
                "function f(o, n) { while (n--) o.x; } const turn = (i) => invoke(f, i & 1 ? null : { x: 1 }, ~i & 1);",
                "function f(o) { return o.x; } const turn = (i) => invoke(f, { ['k' + (i >> 3)]: 0, x: 1 });",
                "function f(o) { return o.x; } const p = {}, o = Object.create(p), turn = (i) => { p.x = i >> 3; invoke(f, o); };",
                "function f() { return g; } const turn = (i) => { if (i % 8 === 0) delete globalThis.g; globalThis.g = i >> 3; invoke(f); };",
                "function f(g) { return g(); } let g; const turn = (i) => { if (i % 8 === 0) g = Function(`return ${i}`); invoke(f, g); };"
            })
    void guessesThatKeepFailingAreGivenUp(String definitions) {
        try (Trial trial = new Trial(Mode.STRESS_COMPILE)) {
            trial.run(DRIVER + definitions + "for (let i = 0; i < 1500; i++) turn(i);");
            List<String> compiled = trial.traced("[compile] f ");
            int exits = trial.traced("[deopt] left f ").size();
            trial.run("for (let i = 1500; i < 2000; i++) turn(i);");
            assertEquals("true", trial.run("isCompiled(f)"));
            assertEquals(compiled, trial.traced("[compile] f "));
            assertEquals(exits, trial.traced("[deopt] left f ").size());
            assertTrue(compiled.size() <= 12, compiled::toString);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"BACKGROUND", "STRESS_COMPILE"})
    void aFaultInTheCompilerLeavesTheFunctionToTheInterpreter(Mode mode) {
        Trial trial = new Trial(mode, circuit -> {
            if (circuit.startsWith("circuit of twice ")) {
                throw new IllegalStateException("injected");
            }
        });
        trial.define(
                "hasFailed", (first, second) -> !trial.engine.compilerFaults().isEmpty());
        assertEquals("200000,false", trial.run(DRIVER + """
                function twice(x) { return 2 * x; }
                while (!hasFailed()) invoke(twice, 1);
                let sum = 0;
                for (let i = 0; i < 100000; i++) sum += invoke(twice, 1);
                [sum, isCompiled(twice)]
                """));
        assertEquals(
                List.of("injected"),
                trial.engine.compilerFaults().stream()
                        .map(fault -> fault.getCause().getMessage())
                        .toList());
    }

    @Test
    void aHugeFunctionIsCompiledInParts() {
        String script = "function huge(o) { let x = 1;" + "x = (x * 31 + o.step) & 0xffff; o.last = x;".repeat(1500)
                + "return x; } let result; for (let step = 0; step < 60; step++) result = huge({ step, last: 0 }); result";
        int expected = 1;
        for (int i = 0; i < 1500; i++) {
            expected = (expected * 31 + 59) & 0xffff;
        }
        try (Trial trial = new Trial(Mode.STRESS_COMPILE)) {
            assertEquals(String.valueOf(expected), trial.run(script));
            assertTrue(trial.traced("[compile] huge ").size() > 3, () -> trial.traced("[") + "");
            assertEquals(List.of(), trial.traced("[compile] gave up"));
            assertEquals(List.of(), trial.traced("[deopt] left huge "));
        }
    }

    @Test
    void aFunctionWithThousandsOfLiveValuesIsNoFault() {
        List<String> names = IntStream.range(0, 3000).mapToObj(i -> "v" + i).toList();
        String script = "function wide(next) { var " + String.join(" = next(), ", names) + " = next(); return "
                + String.join(" + ", names)
                + "; } let sum = 0; for (let i = 0; i < 6; i++) sum += wide(Math.max.bind(null, 1)); sum";
        try (Trial trial = new Trial(Mode.STRESS_COMPILE)) {
            assertEquals("18000", trial.run(script));
            assertFalse(trial.traced("[compile] ").isEmpty());
        }
    }
}
