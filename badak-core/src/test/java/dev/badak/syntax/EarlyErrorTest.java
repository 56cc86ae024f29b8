package dev.badak.syntax;

import static dev.badak.syntax.Trees.module;
import static dev.badak.syntax.Trees.script;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EarlyErrorTest {
    private static ParseException failure(String text) {
        return assertThrows(ParseException.class, () -> script(text));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '~', textBlock = """
            a b                                   @ 3  @ Unexpected identifier 'b'
            f(1                                   @ 4  @ missing ) after argument list
            let a; { var a }                      @ 14 @ Identifier 'a' has already been declared
            { { var a } let a }                   @ 9  @ Identifier 'a' has already been declared
            try {} catch (e) { let e }            @ 24 @ Identifier 'e' has already been declared
            (a, a) => 1                           @ 5  @ Duplicate parameter name not allowed in this context
            ({a = 1})                             @ 5  @ Invalid shorthand property initializer
            [{a = 1}.b] = c                       @ 5  @ Invalid shorthand property initializer
            ([a.b]) => 1                          @ 3  @ Invalid destructuring assignment target
            a + (b) => 1                          @ 1  @ Malformed arrow function parameter list
            a?.b = 1                              @ 1  @ Invalid left-hand side in assignment
            a ?? b || c                           @ 8  @ Unexpected token '||'
            function eval() { "use strict" }      @ 10 @ Unexpected eval or arguments in strict mode
            function* g() { (a = yield) => 1 }    @ 22 @ Yield expression not allowed in formal parameter
            class A { m() { this.#x } }           @ 22 @ Private field '#x' must be declared in an enclosing class
            class A { constructor() { super() } } @ 27 @ 'super' keyword unexpected here
            a: { continue a }                     @ 15 @ Illegal continue statement: 'a' does not denote an iteration statement
            await x                               @ 1  @ await is only valid in async functions and the top level bodies of modules
            import x from "y"                     @ 1  @ Cannot use import statement outside a module
            "use strict"; 010                     @ 15 @ Octal literals are not allowed in strict mode.
            """)
    void errorsNameTheirCauseAndPlace(String text, int column, String message) {
        ParseException error = failure(text);
        assertEquals(message, error.getMessage());
        assertEquals(column, error.column());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "let\nlet1",
                "for (async of => 1;;);",
                "for (using of of);",
                "if (a) function f() {}",
                "a: function f() {}",
                "for (var a = 1 in b);",
                "f() = 1",
                "try {} catch (e) { var e }",
                "a <!-- b\n--> c",
                "{ function f() {} function f() {} }",
                "({__proto__: a, __proto__: b} = c)",
                "() => {}\n/a/",
                "new async()",
                "a?.5:b",
                "do ; while (0) a",
                "class A { get; set; static; async\nm() {} }",
                "{ using a = b }"
            })
    void lookalikesAreValid(String text) {
        assertDoesNotThrow(() -> script(text));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "export {a}",
                "export let a; export {a}",
                "import a from 'm'; let a",
                "var await",
                "<!--",
                "function f() {} var f",
                "{ export let a }",
                "import 'm' with {a: 'b', a: 'c'}",
                "export {'a'}"
            })
    void modulesHaveTheirOwnErrors(String text) {
        assertThrows(ParseException.class, () -> module(text));
    }

    @Test
    void invalidRegularExpressionsAreEarlyErrors() {
        assertEquals(5, failure("a = /(/").column());
    }

    @Test
    void aCaretMarksTheError() {
        assertEquals(
                "test.js:2:4\n\ta b\n\t  ^\nSyntaxError: Unexpected identifier 'b'",
                failure("x\r\n\ta b\n").render());
    }

    @Test
    void aByteOrderMarkDoesNotShiftColumns() {
        assertEquals("test.js:1:3\na b\n  ^", failure("\uFEFFa b").excerpt());
    }

    @Test
    void longLinesAreClippedAroundTheError() {
        String padding = "a;".repeat(5000);
        String[] excerpt = failure(padding + "@" + padding).excerpt().split("\n", -1);
        assertTrue(excerpt[1].length() < 130);
        assertEquals(excerpt[1].indexOf('@'), excerpt[2].indexOf('^'));
    }
}
