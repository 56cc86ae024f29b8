package dev.badak.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.badak.testing.Mode;
import dev.badak.testing.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What each pass promises, as the printed circuit shows it. Nothing here depends on the numbers of nodes or blocks. */
class OptimizationTest {
    private static final String CALL = "invoke \\w+\\.(call|apply|construct)";
    private static final String ALLOCATION =
            "allocate|new_array|invoke (\\w+\\.create|IteratorRecord|RawArguments)\\w*";

    private record Circuit(String text) {
        /** The last one made for the whole of {@code f}, once the statement has run often enough. */
        static Circuit of(String definitions, String statement) {
            List<String> printed = new ArrayList<>();
            try (Trial trial = new Trial(Mode.STRESS_COMPILE, printed::add)) {
                trial.run(definitions);
                // Each in a script of its own, so that no caller gets hot and inlines f.
                for (int i = 0; i < 12; i++) {
                    trial.run(statement);
                }
                assertEquals("true", trial.run("isCompiled(f)"));
            }
            printed.removeIf(text -> !text.startsWith("circuit of f ") || text.contains(" from pc "));
            return new Circuit(printed.get(printed.size() - 1));
        }

        /** From the first loop's header to the jump back to it. */
        Circuit loop() {
            String header = text.lines()
                    .filter(line -> line.endsWith(": loop"))
                    .findFirst()
                    .orElseThrow();
            int end = text.lastIndexOf("-> " + header.replaceAll("[(:].*", "") + "\n");
            return new Circuit(text.substring(text.indexOf(header), end));
        }

        /** Checks how many nodes have an operation, and perhaps a detail, that the pattern matches. */
        Circuit has(int count, String operations) {
            Pattern node = Pattern.compile("^  (\\w+ = )?(" + operations + ")\\b");
            List<String> found = text.lines().filter(node.asPredicate()).toList();
            assertEquals(count, found.size(), () -> operations + " in\n" + text);
            return this;
        }

        Circuit lacks(String operations) {
            return has(0, operations);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "function g(x) { return x * x; } function f(x) { return g(x); }",
                "const o = { g(x) { return x * x; } }; function f(x) { return o.g(x); }",
                "class A { constructor(x) { this.y = x * x; } } function f(x) { return new A(x).y; }",
                "class A { get y() { return this.x * this.x; } } const a = new A(); function f(x) { a.x = x; return a.y; }",
                "function g(x) { return x * x; } function f(x) { return g.call(null, x); }",
                "function g(x) { return x * x; } function h() { 'use strict'; return g.apply(null, arguments); }"
                        + " function f(x) { return h(x); }",
                "const g = ((x, y) => x * x).bind(null); function f(x) { return g(x); }"
            })
    void inlinesSmallCallees(String definitions) {
        Circuit.of(definitions, "f(3)").lacks(CALL + "|" + ALLOCATION).has(1, "\\w+_multiply");
    }

    @Test
    void expandsIntrinsics() {
        Circuit.of(
                        "function f(s, a, x) { a.push(Math.floor(x) + Math.max(s.charCodeAt(0), s.length)); }",
                        "f('abc', [1], 1.5)")
                .lacks(CALL + "|invoke (MathObject|StringPrototype|ArrayPrototype)\\w*")
                .has(1, "invoke Math.floor")
                .has(1, "invoke String.charAt");
    }

    @Test
    void checksAndComputesEachThingOnce() {
        Circuit.of("function f(o) { return (o.a * o.b) ^ (o.a * o.b) >> 1; }", "f({ a: 2, b: 3 })")
                .has(1, "load shape")
                .has(2, "unbox_int")
                .has(1, "\\w+_multiply");
    }

    @Test
    void forwardsAStoreToALoad() {
        Circuit.of("function f(o, x) { o.a = x; return o.a; }", "f({ a: 1 }, 2)")
                .has(1, "store")
                .lacks("load f\\d");
    }

    @Test
    void turnsCodeThatNeverRanIntoAGuard() {
        Circuit.of("function f(x) { if (x < 0) return x / 7; return x; }", "f(1)")
                .lacks("branch|\\w+_divide")
                .has(1, "guard");
    }

    @Test
    void takesConstantsFromGlobalsPrototypesAndScopes() {
        Circuit.of(
                        "const A = 2; class B { m() { return 3; } } const f = (c => function f() { return A * B.prototype.m() + c; })(4);"
                                + " new B();",
                        "f()")
                .lacks("load|\\w+_multiply|\\w+_add|" + CALL);
    }

    @Test
    void aCounterNeedsNoOverflowCheckAndNoPoll() {
        Circuit.of("function f(n) { let x = 0; for (let i = 0; i < n; i++) x ^= i; return x; }", "f(5)")
                .loop()
                .has(1, "int_add")
                .lacks("exact_\\w+|guard|poll");
    }

    @Test
    void anUncountedLoopKeepsItsPoll() {
        Circuit.of("function f(x) { while (x !== 1) x >>= 1; }", "f(64)").loop().has(1, "poll");
    }

    @Test
    void aTruncatedSumNeedsNoOverflowCheck() {
        Circuit.of("function f(a, b) { return (a + b) & 0xff; }", "f(1, 2)")
                .has(1, "int_add")
                .lacks("exact_add");
    }

    @Test
    void aMaskedProductNeedsNoCheck() {
        Circuit.of("function f(a, b) { return (a & 0xff) * (b & 0xff); }", "f(1, 2)")
                .has(1, "int_multiply")
                .lacks("(exact|bounded)_multiply");
    }

    @Test
    void aNumericLoopHasNoGuardsLoadsOrBoxes() {
        Circuit.of(
                        "function f(o, a) { let s = 0.5; for (let i = 0; i < a.length; i++) s += a[i] * o.scale; return s; }",
                        "f({ scale: 1.5 }, new Float64Array(4))")
                .loop()
                .has(1, "load_element")
                .has(1, "double_multiply")
                .lacks("guard|cast|load|box|unbox_\\w+|invoke");
    }

    @Test
    void aStoreToADoubleFieldAllocatesNothing() {
        Circuit.of(
                        "class P { x = 0.5; } const p = new P(); function f(p) { for (let i = 0; i < 4; i++) p.x += 0.25; }",
                        "f(p)")
                .loop()
                .has(1, "double_add")
                .lacks("box|" + ALLOCATION);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "function f(a) { let s = 0; for (const v of a) s += v; return s; }",
                "function f([x, y]) { return x + y; }",
                "function f(a) { const at = (i) => a[i]; return at(0) + at(1); }",
                "function g() { 'use strict'; return arguments[0] + arguments.length; } function f(a) { return g(a[0], 2); }",
                "function g(...all) { return all.length; } function f(a) { return g(a, a); }",
                "function f(a) { const pair = { first: { value: a[0] }, second: a[1] }; return pair.first.value + pair.second; }",
                "function f(a) { const state = { sum: 0 }; for (let i = 0; i < 3; i++) state.sum += a[i]; return state.sum; }"
            })
    void objectsThatDoNotEscapeAreNotAllocated(String definitions) {
        Circuit.of(definitions, "f([1, 2, 3])").lacks(ALLOCATION + "|" + CALL);
    }

    @Test
    void anObjectThatEscapesIsAllocated() {
        Circuit.of("function f(x) { return { x }; }", "f(1)").has(1, ALLOCATION);
    }
}
