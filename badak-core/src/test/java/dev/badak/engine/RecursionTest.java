package dev.badak.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.badak.testing.Mode;
import dev.badak.testing.Trial;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Recursion without end is a RangeError that a script can catch, in every tier and on a thread of any size. */
class RecursionTest {
    private static final long DEFAULT_STACK = 0;

    /** Bodies of a function {@code f}. */
    private static final List<String> ENDLESS = List.of(
            "return f() + 1",
            "new f()",
            "f.call(null)",
            "f.apply(null, [1, 2])",
            "f.bind(null)()",
            "Reflect.construct(f, [])",
            "[1].map(f)",
            "[1, 2].sort(f)",
            "'a'.replace(/a/, f)",
            "JSON.stringify({ toJSON: f })",
            "JSON.parse('[1]', f)",
            "eval('f()')",
            "`${{ toString: f }}`",
            "[...{ [Symbol.iterator]: f }]",
            "({ get x() { return this.x; } }).x",
            "({ set x(value) { this.x = value; } }).x = 1",
            "new Proxy({}, { get: (_, key, self) => self[key] }).x",
            "new Proxy(f, {})()",
            "const o = {}; Object.setPrototypeOf(o, new Proxy(o, {})); o.absent",
            "class A { field = new A(); } new A()",
            "function* g() { yield* g(); } g().next()",
            "let p = {}; for (let i = 0; i < 1e5; i++) p = new Proxy(p, {}); p.x",
            "let g = Object; for (let i = 0; i < 2e4; i++) delete (g = g.bind()).name; g()",
            "let a = []; for (let i = 0; i < 1e5; i++) a = [a]; String(a)",
            "let a = []; for (let i = 0; i < 1e5; i++) a = [a]; JSON.stringify(a)",
            "const e = new Error(); e.message = e; String(e)",
            "Function('('.repeat(1e5))",
            "eval('['.repeat(1e5) + ']'.repeat(1e5))");

    static Stream<Arguments> modesAndStacks() {
        return Stream.of(Mode.values())
                .flatMap(mode ->
                        Stream.of(256L << 10, DEFAULT_STACK, 256L << 20).map(bytes -> Arguments.of(mode, bytes)));
    }

    @ParameterizedTest
    @MethodSource("modesAndStacks")
    void endlessRecursionIsARangeError(Mode mode, long stackBytes) throws Exception {
        try (Trial trial = new Trial(mode)) {
            for (String body : ENDLESS) {
                String script = "function f() { " + body + " } try { f(); 'returned' } catch (error) { error.name }";
                assertEquals("RangeError", runOnStack(trial, script, stackBytes), body);
            }
            assertEquals("55", runOnStack(trial, "const sum = (n) => n && n + sum(n - 1); sum(10)", stackBytes));
        }
    }

    @ParameterizedTest
    @MethodSource("modesAndStacks")
    void everyFinallyBlockRuns(Mode mode, long stackBytes) throws Exception {
        try (Trial trial = new Trial(mode)) {
            assertEquals("0,3", runOnStack(trial, """
                    let open = 0, caught = 0;
                    function f() { open++; try { f(); } finally { open--; } }
                    for (let i = 0; i < 3; i++) try { f(); } catch { caught++; }
                    [open, caught]
                    """, stackBytes));
        }
    }

    /** Bytecode is generated on the first call, which may come when the stack is nearly full. */
    @ParameterizedTest
    @MethodSource("modesAndStacks")
    void aFirstCallThatOverflowsCanBeRepeated(Mode mode, long stackBytes) throws Exception {
        try (Trial trial = new Trial(mode)) {
            String nested = "function nested(x) {" + "{ let y = x + 1, get = () => y; x = [get()][0];".repeat(60)
                    + "}".repeat(60) + "return x; }";
            runOnStack(trial, nested, 256L << 20);
            String script = "function f() { try { return f(); } catch { return nested(0); } } f()";
            assertEquals("60", runOnStack(trial, script, stackBytes));
        }
    }

    private static String runOnStack(Trial trial, String script, long bytes) throws Exception {
        FutureTask<String> task = new FutureTask<>(() -> trial.run(script));
        new Thread(null, task, "recursion", bytes).start();
        return task.get();
    }
}
