package dev.badak.syntax;

import static dev.badak.syntax.Trees.expression;
import static dev.badak.syntax.Trees.lines;
import static dev.badak.syntax.Trees.module;
import static dev.badak.syntax.Trees.script;
import static dev.badak.syntax.Trees.source;
import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParserTest {
    private static String bracketed(Expr node) {
        if (node instanceof Expr.Binary binary) {
            return "(" + bracketed(binary.left) + binary.operator.text + bracketed(binary.right) + ")";
        }
        return ((Expr.Identifier) node).name;
    }

    @ParameterizedTest
    @CsvSource({
        "a+b*c-d, ((a+(b*c))-d)",
        "a**b**c, (a**(b**c))",
        "a||b&&c|d, (a||(b&&(c|d)))",
        "a??b??c|d, ((a??b)??(c|d))",
        "a==b<c<<d, (a==(b<(c<<d)))",
        "a/b/c, ((a/b)/c)"
    })
    void operatorsBindByPrecedence(String text, String expected) {
        assertEquals(expected, bracketed(expression(text)));
    }

    @ParameterizedTest
    @CsvSource({
        "0x1_F, 31",
        "0b101, 5",
        "0o17, 15",
        "017, 15",
        "089.5, 89.5",
        ".5, 0.5",
        "5., 5",
        "1_0e-1, 1",
        "9007199254740993, 9007199254740992",
        "0x20000000000003, 9007199254740996",
        "1e400, Infinity"
    })
    void numbersHaveTheirValues(String text, double expected) {
        assertEquals(expected, ((Expr.NumberLiteral) expression(text)).value);
    }

    @Test
    void decimalsAreRoundedCorrectly() {
        Random random = new Random(1);
        for (int i = 0; i < 5000; i++) {
            String text = (random.nextLong() >>> (1 + random.nextInt(63))) + "."
                    + (random.nextLong() >>> (1 + random.nextInt(63)));
            assertEquals(Double.parseDouble(text), ((Expr.NumberLiteral) expression(text)).value, text);
        }
    }

    @Test
    void longBigIntsKeepEveryDigit() {
        String digits = "1234567".repeat(999);
        assertEquals(new BigInteger(digits), ((Expr.BigIntLiteral) expression(digits + "n")).value);
    }

    @Test
    void escapesAreCooked() {
        Expr literal = expression("'\\x41\\u{1F600}\\101\\400\\8\\\r\n\\n'");
        assertEquals("A" + Character.toString(0x1F600) + "A 08\n", ((Expr.StringLiteral) literal).value);
    }

    @Test
    void taggedTemplatesKeepRawTextAndTolerateBadEscapes() {
        Expr.Call call = (Expr.Call) expression("tag`a\r\n${1}\\xz`");
        Expr.TemplateObject strings = (Expr.TemplateObject) call.arguments[0];
        assertArrayEquals(new String[] {"a\n", "\\xz"}, strings.raw);
        assertEquals("a\n", strings.cooked[0]);
        assertNull(strings.cooked[1]);
    }

    @Test
    void equalNamesShareOneString() {
        Expr.Binary sum = (Expr.Binary) expression("total + 'total'");
        assertSame(((Expr.Identifier) sum.left).name, ((Expr.StringLiteral) sum.right).value);
    }

    @Test
    void namesThatCollideStayDistinct() {
        StringBuilder text = new StringBuilder();
        for (int i = 1024; i < 2048; i++) {
            text.append("var ")
                    .append(Integer.toBinaryString(i).replace("0", "Aa").replace("1", "BB"))
                    .append(';');
        }
        assertEquals(1024, script(text.toString().repeat(2)).varNames().size());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "x = function () {}|x",
                "var x = () => 1|x",
                "[x = class {}] = []|x",
                "x ??= (function () {})|x",
                "({1e3() {}})|1000",
                "({get x() {}})|get x",
                "a.prototype.b = () => 1|a.b",
                "x = function y() {}|y"
            })
    void functionsAreNamed(String text, String name) {
        assertTrue(lines(script(text), "function \"").get(0).startsWith(name + '"'));
    }

    @Test
    void functionsKnowTheirTextAndLength() {
        String text = "(class { static async *m(a, [b], c = 1, d) {} })";
        ClassNode definition = (ClassNode) expression(text);
        FunctionNode method = (FunctionNode) requireNonNull(definition.members[0].value);
        assertEquals("async *m(a, [b], c = 1, d) {}", text.substring(method.sourceStart(), method.end()));
        assertEquals(2, method.length());
        assertEquals(text.length() - 1, definition.constructor.end());
    }

    @Test
    void callsAreShownAtTheirName() {
        assertEquals(4, ((Expr.Call) expression("abc.de(1)")).position);
        assertEquals(6, ((Expr.Call) expression("abc[0](1)")).position);
    }

    @Test
    void dynamicFunctionsDoNotBindTheirName() {
        Program program = Syntax.parseFunction("f", "a, b //", "return anonymous //", true, false);
        FunctionNode function = (FunctionNode) Trees.firstExpression(program.code);
        assertEquals(
                "async function anonymous(a, b //\n) {\nreturn anonymous //\n}",
                function.source.text().substring(function.sourceStart(), function.end()));
        assertEquals(List.of("global"), lines(program, "identifier anonymous"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"/*|*/) {", "a) {|}", "a|}, function () {", "a, a|\"use strict\""})
    void theParametersAndBodyOfADynamicFunctionAreValidAlone(String parameters, String body) {
        assertThrows(ParseException.class, () -> Syntax.parseFunction("f", parameters, body, false, false));
    }

    @Test
    void aSourceCanBeAFunctionBody() {
        Program program = Syntax.parseFunctionBody(source("#!/bin/badak\nreturn exports"), "exports");
        assertEquals(List.of("local", "local"), lines(program, "identifier exports"));
    }

    @Test
    void modulesListTheirEntries() {
        Program program = module("""
                import a, {"b c" as b} from "m" with {type: "json"};
                import defer * as lazy from "n";
                export * from "n"; export * as all from "n";
                export {b as "d e", lazy};
                export default await a;
                """);
        assertEquals(
                List.of(
                        new ModuleEntries.Request("m", Map.of("type", "json"), false),
                        new ModuleEntries.Request("n", Map.of(), true),
                        new ModuleEntries.Request("n", Map.of(), false)),
                requireNonNull(program.module()).requests);
        assertEquals(
                List.of(
                        "lazy as lazy",
                        "*default* as default",
                        "* as all from \"n\"",
                        "b c as d e from \"m\"",
                        "* from \"n\""),
                lines(program, "export"));
        assertTrue(program.code.isAsync());
        assertFalse(module("async () => await 1").code.isAsync());
    }

    @Test
    void thePrinterShowsAnOutline() {
        assertEquals("""
                function script at 1:1
                  expression
                    function arrow at 1:1
                      scope function
                        parameter x stable
                      parameter: binding
                        identifier x local
                      return
                        binary +
                          identifier x local
                          number 1
                """, AstPrinter.print(script("x => x + 1")));
    }
}
