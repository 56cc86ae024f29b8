package dev.badak.bytecode;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.badak.bytecode.generator.Templates;
import dev.badak.syntax.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The quality of the generated code. What it computes is tested by the scripts. */
class GeneratorTest {
    private static final int LONG = 50_000;

    private static FunctionTemplate function(String text) {
        return Templates.script(new Source("test.js", "(" + text + ")")).bytecode().functions[0];
    }

    private static void assertCode(String function, String expected) {
        assertEquals(expected, BytecodePrinter.print(function(function).bytecode()).replaceAll("(?m)^ +", ""));
    }

    @Test
    void aCountedLoopNeedsNoMoves() {
        assertCode("function (a) { var sum = 0; for (var i = 0; i < a.length; i++) sum += a[i]; return sum; }", """
                @@
                """);
    }

    @Test
    void localsAreArgumentsInPlaceUnlessALaterOperandAssignsThem() {
        assertCode("function (o, a, b) { o.f(a, b, b = 1); }", """
                @@
                """);
    }

    @Test
    void conditionsBecomeFusedJumps() {
        assertCode("function (a, b) { if (!(typeof a === 'string' || a === 1) && b !== void 0) return -1; }", """
                @@
                """);
    }

    @Test
    void denseCasesUseATable() {
        assertCode("function (a) { switch (a) { case 1: case 2: return 5; case 4: a = 6; } return a; }", """
                @@
                """);
    }

    @Test
    void aFinallyBlockIsEmittedOnce() {
        assertCode("function (a, b) { try { if (a) return a; } finally { b(); } }", """
                @@
                """);
    }

    @Test
    void argumentsThatDoNotEscapeNeedNoObject() {
        assertCode("function (f) { return arguments.length > 1 ? f.apply(null, arguments) : arguments[0]; }", """
                @@
                """);
    }

    @Test
    void unreachableCodeIsDropped() {
        assertCode("function (a) { while (true) { if (false) a(); return 1; a(); } a(); }", """
                @@
                """);
    }

    @Test
    void codeIsGeneratedOnce() {
        FunctionTemplate template = function("function () {}");
        assertSame(template.bytecode(), template.bytecode());
    }

    @Test
    void registersBeyondTheFusedFieldsUsePlainMoves() {
        StringBuilder variables = new StringBuilder("var v");
        for (int i = 0; i < Instruction.REGISTER_MASK; i++) {
            variables.append(", v").append(i);
        }
        int last = Instruction.REGISTER_MASK - 1;
        // v0 is r4, so these two are the last register that fits and the first that does not.
        String body = "v%d = -v%d; v%d = -v%d;".formatted(last - 4, last - 3, last - 3, last - 4);
        assertCode("function () { " + variables + "; " + body + " }", """
                @@
                """);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '"',
            value = {
                "a; + b; ",
                "a; && b; ",
                "a; || a && b; ",
                "a; .b; ",
                "a; [b]; ",
                "a; .b(a); ",
                "a; (); ",
                "a; ?.b; ",
                "a; , a = b; ",
                "[a; , a(); ]",
                "[a; , ...a; ]",
                "{a; , [b]: a; }",
                "`; ${a}; `"
            })
    void longChainsNeedFewRegistersAndNoDeepStack(String first, String link, String last) {
        String chain = first + link.repeat(LONG) + (last == null ? "" : last);
        Bytecode bytecode = function("function (a, b) { return " + chain + "; }").bytecode();
        assertTrue(BytecodeVerifier.verify(bytecode));
        assertTrue(bytecode.registerCount < 80, bytecode.registerCount + " registers");
    }

    @Test
    void aLongElseIfChainNeedsNoTemporaries() {
        Bytecode bytecode = function("function (a) { " + "if (a === 1) a++; else ".repeat(LONG) + "; }").bytecode();
        assertEquals(Bytecode.FIRST_PARAMETER + 1, bytecode.registerCount);
    }

    @Test
    void onlyAClassInSloppyCodeHasAStrictRange() {
        Bytecode bytecode = function("function (a) { a.x = 1; return class extends (a.y = a) {}; }").bytecode();
        int[] code = bytecode.code;
        int stores = 0;
        for (int pc = 0; pc < code.length; pc = Instruction.next(code, pc)) {
            if (Instruction.opcode(code, pc) == Opcode.SET_NAMED) {
                assertEquals(stores++ == 1, bytecode.isInStrictRange(pc));
            }
        }
        assertEquals(2, stores);
        assertFalse(function("function () { 'use strict'; class A {} }").bytecode().isInStrictRange(0));
    }
}
