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
        assertEquals(
                expected, BytecodePrinter.print(function(function).bytecode()).replaceAll("(?m)^ +", ""));
    }

    @Test
    void aCountedLoopNeedsNoMoves() {
        assertCode("function (a) { var sum = 0; for (var i = 0; i < a.length; i++) sum += a[i]; return sum; }", """
                0  LOAD_CONSTANT 0 -> r4
                2  LOAD_CONSTANT 0 -> r5
                4  r3 -> GET_NAMED length
                7  JUMP_IF_LESS r5 else @19
                11  r5 -> GET_KEYED r3
                14  ADD r4 -> r4
                16  r5 -> INCREMENT -> r5
                17  LOOP @4
                19  r4 -> RETURN
                """);
    }

    @Test
    void localsAreArgumentsInPlaceUnlessALaterOperandAssignsThem() {
        assertCode("function (o, a, b) { o.f(a, b, b = 1); }", """
                0  r3 -> GET_NAMED f -> r6
                3  LOAD r5 -> r7
                5  LOAD_CONSTANT 1 -> r5
                7  CALL_3 r6 r3 (r4, r7, r5)
                15  undefined -> RETURN
                """);
    }

    @Test
    void conditionsBecomeFusedJumps() {
        assertCode("function (a, b) { if (!(typeof a === 'string' || a === 1) && b !== void 0) return -1; }", """
                0  r3 -> JUMP_IF_TYPE string then @15
                4  JUMP_IF_INT 1 then @15
                8  r4 -> JUMP_IF_SAME undefined then @15
                12  LOAD_CONSTANT -1
                14  RETURN
                15  undefined -> RETURN
                """);
    }

    @Test
    void denseCasesUseATable() {
        assertCode("function (a) { switch (a) { case 1: case 2: return 5; case 4: a = 6; } return a; }", """
                0  r3 -> SWITCH {1: @4, 2: @4, 4: @7}
                2  JUMP @9
                4  LOAD_CONSTANT 5
                6  RETURN
                7  LOAD_CONSTANT 6 -> r3
                9  r3 -> RETURN
                """);
    }

    @Test
    void aFinallyBlockIsEmittedOnce() {
        assertCode("function (a, b) { try { if (a) return a; } finally { b(); } }", """
                0  LOAD scope -> r5
                2  r3 -> JUMP_IF_TRUTHY else @7
                5  JUMP @11
                7  LOAD_CONSTANT -1 -> r6
                9  JUMP @23
                11  STORE r7
                13  LOAD_CONSTANT 0 -> r6
                15  JUMP @23
                17  STORE r7
                19  LOAD r5 -> scope
                21  LOAD_CONSTANT -2 -> r6
                23  CALL_0 r4 undefined ()
                28  r6 -> JUMP_IF_INT -1 then @38
                32  JUMP_IF_INT 0 else @37
                36  r7 -> RETURN
                37  r7 -> THROW
                38  undefined -> RETURN
                try @2 to @7 catch @17
                """);
    }

    @Test
    void argumentsThatDoNotEscapeNeedNoObject() {
        assertCode("function (f) { return arguments.length > 1 ? f.apply(null, arguments) : arguments[0]; }", """
                0  ARGUMENTS_LENGTH r4 -> r5
                2  LOAD_CONSTANT 1
                4  JUMP_IF_GREATER r5 else @20
                8  r3 -> GET_NAMED apply -> r5
                11  LOAD_CONSTANT null -> r6
                13  CALL_APPLY r5 r3 r6 r4
                19  RETURN
                20  LOAD_CONSTANT 0
                22  ARGUMENT_AT r4
                24  RETURN
                """);
    }

    @Test
    void unreachableCodeIsDropped() {
        assertCode("function (a) { while (true) { if (false) a(); return 1; a(); } a(); }", """
                0  LOAD_CONSTANT 1
                2  RETURN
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
                0  LOAD r4095
                2  NEGATE -> r4094
                3  NEGATE
                4  STORE r4095
                6  undefined -> RETURN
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
        Bytecode bytecode =
                function("function (a, b) { return " + chain + "; }").bytecode();
        assertTrue(BytecodeVerifier.verify(bytecode));
        assertTrue(bytecode.registerCount < 80, bytecode.registerCount + " registers");
    }

    @Test
    void aLongElseIfChainNeedsNoTemporaries() {
        Bytecode bytecode = function("function (a) { " + "if (a === 1) a++; else ".repeat(LONG) + "; }")
                .bytecode();
        assertEquals(Bytecode.FIRST_PARAMETER + 1, bytecode.registerCount);
    }

    @Test
    void onlyAClassInSloppyCodeHasAStrictRange() {
        Bytecode bytecode = function("function (a) { a.x = 1; return class extends (a.y = a) {}; }")
                .bytecode();
        int[] code = bytecode.code;
        int stores = 0;
        for (int pc = 0; pc < code.length; pc = Instruction.next(code, pc)) {
            if (Instruction.opcode(code, pc) == Opcode.SET_NAMED) {
                assertEquals(stores++ == 1, bytecode.isInStrictRange(pc));
            }
        }
        assertEquals(2, stores);
        assertFalse(
                function("function () { 'use strict'; class A {} }").bytecode().isInStrictRange(0));
    }
}
