package dev.badak.syntax;

import static dev.badak.syntax.Trees.function;
import static dev.badak.syntax.Trees.lastEval;
import static dev.badak.syntax.Trees.lines;
import static dev.badak.syntax.Trees.script;
import static dev.badak.syntax.Trees.source;
import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScopeAnalysisTest {
    private static Variable variable(FunctionNode function, String name) {
        return requireNonNull(function.bodyScope().find(name));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            let x = 1; x                                   @ false
            x; let x                                       @ true
            let x = x                                      @ true
            let x; () => x                                 @ false
            () => x; let x                                 @ true
            let x; function f() { x }                      @ true
            let x; { function f() { x } }                  @ false
            const x = () => x                              @ false
            const x = f(() => x)                           @ true
            switch (a) { case 0: let x; x }                @ false
            switch (a) { case 0: let x; case 1: x }        @ true
            for (let x = 0; x; x++) x                      @ false
            for (const x of a) x                           @ false
            for (const x of x);                            @ true
            (x, y = x) => x                                @ false
            (y = x, x) => y                                @ true
            class x { m() { x } static f = x }             @ false
            class x { [x]() {} }                           @ true
            class x extends (() => x)() {}                 @ true
            try {} catch ({y = x, x}) {}                   @ true
            """)
    void deadZoneChecksAreKeptOnlyWhereNeeded(String body, boolean checked) {
        List<String> references = lines(script("(function () {" + body + "})"), "identifier x");
        assertEquals(checked, references.stream().anyMatch(line -> line.endsWith("checked")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            x @ x                                   @ true
            x @ x = 1                               @ false
            x @ var x = 1                           @ false
            x @ f(arguments)                        @ false
            p @ var x = 1                           @ true
            p @ var x; if (a) x = 1                 @ true
            p @ let x; x = 1                        @ true
            p @ let x = 0; x = 1                    @ false
            p @ var x; () => x = 1                  @ false
            p @ while (a) var x = 1                 @ false
            p @ for (var x in a);                   @ false
            p @ function x() {}                     @ true
            p @ { function x() {} }                 @ true
            p @ while (a) { function x() {} }       @ false
            p @ var x = 1; () => eval(a)            @ false
            p @ const x = 1; eval(a)                @ true
            """)
    void stableVariablesAreWrittenOnce(String parameters, String body, boolean stable) {
        assertEquals(stable, variable(function(parameters, body), "x").isStable());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            a         @ a                                          @ NONE
            arguments @ arguments                                  @ NONE
            a         @ function arguments() {} arguments          @ NONE
            a         @ arguments.length + arguments[0]            @ MAPPING_ELIDED
            a         @ f.apply(this, arguments)                   @ MAPPING_ELIDED
            a         @ a = 1; arguments[0]                        @ MAPPED
            a         @ arguments[0] = 1                           @ MAPPED
            a         @ arguments[0]()                             @ MAPPED
            a         @ delete arguments[0]                        @ MAPPED
            a         @ () => arguments[0]                         @ MAPPED
            a         @ eval(a)                                    @ MAPPED
            a         @ "use strict"; f(arguments)                 @ UNMAPPED
            a = 1     @ var arguments                              @ UNMAPPED
            """)
    void argumentsIsMappedOnlyIfThatCanBeSeen(String parameters, String body, FunctionNode.Arguments expected) {
        FunctionNode function = function(parameters, body);
        assertEquals(expected, function.arguments());
        assertEquals(
                expected == FunctionNode.Arguments.MAPPED,
                function.scope().variables().get(0).isCaptured());
    }

    @Test
    void onlyCapturedVariablesGetSlots() {
        FunctionNode function = function("a, b", "let c; return () => this[c]");
        assertFalse(variable(function, "a").isCaptured());
        assertEquals(
                Set.of(1, 2),
                Set.of(
                        variable(function, "c").slot(),
                        requireNonNull(function.thisVariable()).slot()));
        assertEquals(3, function.scope().slotCount());
        assertEquals(1, function.scope().depth());
        assertFalse(function("a", "return this[a]").scope().isMaterialized());
    }

    @Test
    void parameterExpressionsSeparateTheBody() {
        FunctionNode function = function("a, b = () => a", "var a");
        assertSame(function.scope().find("a"), variable(function, "a").shadowedParameter());
        assertFalse(variable(function, "a").isCaptured());
    }

    @Test
    void referencesListTheDynamicScopesTheyCross() {
        Program program = script("(function f(a) { eval(a); with (a) with (a) { let b; [b, c, f] } })");
        assertEquals(List.of("local", "local"), lines(program, "identifier b"));
        assertEquals(List.of("global dynamic=3"), lines(program, "identifier c"));
        assertEquals(List.of("captured dynamic=3"), lines(program, "identifier f"));
    }

    @Test
    void topLevelNamesAreListed() {
        Program program = script("var a, f; function f() {} let b; { function g() {} function b() {} }");
        assertEquals(List.of("a"), List.copyOf(program.varNames()));
        assertEquals(List.of("f"), List.copyOf(program.functionNames()));
        assertEquals(List.of("g"), List.copyOf(program.hoistedNames()));
        assertEquals(Set.of("b"), program.lexicalNames().keySet());
    }

    @Test
    void sloppyEvalDeclaresInItsCaller() {
        FunctionNode caller = function("a", "let b; eval()");
        Program code = Syntax.parseDirectEval(source("var a, c; { function b() {} }"), lastEval(caller));
        assertEquals(List.of("c"), List.copyOf(code.varNames()));
        assertTrue(code.hoistedNames().isEmpty());
        assertNotNull(code.varObject());
        assertSame(caller.scope().dynamicObject(), code.varObject());
        assertThrows(ParseException.class, () -> Syntax.parseDirectEval(source("var b"), lastEval(caller)));
        assertNull(Syntax.parseDirectEval(source("'use strict'; var b"), lastEval(caller))
                .varObject());
    }

    @Test
    void evalSeesItsCallersContextAndLeavesItUnchanged() {
        Program program = script("(class extends B { #p; constructor() { let a; eval() } })");
        Scope callSite = lastEval(((ClassNode) Trees.firstExpression(program.code)).constructor);
        String before = AstPrinter.print(program);
        Program code =
                Syntax.parseDirectEval(source("super(new.target, super.x, this.#p, arguments, a = eval())"), callSite);
        assertTrue(code.code.isStrict());
        assertEquals(List.of("captured checked"), lines(code, "identifier a "));
        assertEquals(before, AstPrinter.print(program));
        assertThrows(ParseException.class, () -> Syntax.parseDirectEval(source("this.#q"), callSite));
        assertThrows(ParseException.class, () -> Syntax.parseIndirectEval(source("new.target")));
    }

    @Test
    void thisIsCheckedUntilSuperHasReturned() {
        Program program = script("(class extends B { constructor() { this; super(this); this } })");
        assertEquals(List.of("checked", "checked", ""), lines(program, "this"));
    }

    @Test
    void constructorsEstimateTheSizeOfInstances() {
        ClassNode definition =
                (ClassNode) Trees.expression("(class { a; static b; constructor() { this.c = this.d = this.c = 1 } })");
        assertEquals(3, definition.constructor.instanceSizeHint());
    }
}
