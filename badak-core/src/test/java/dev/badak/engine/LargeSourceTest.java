package dev.badak.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.badak.testing.Mode;
import dev.badak.testing.Trial;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Very long functions and literals run in every tier, often enough to be compiled. */
class LargeSourceTest {
    private static final int COUNT = 50_000;

    /** A function's body is the start, then the piece with each number in place of {@code #}, then the end. */
    private enum Form {
        STATEMENTS("let n = 0;", "n += # - # + one;", "return n;"),
        VARIABLES("", "var v# = # + one;", "return v49999;"),
        BRANCHES("let n = 0;", "if (one < #) n++; else n += one;", "return n;"),
        TRY_BLOCKS("let n = 0;", "try { throw one; } catch (e) { n += e; }", "return n;"),
        CLOSURES("let n = 0, last;", "last = () => n; n++;", "return last();"),
        CASES("switch (49998 + one) {", "case #: return # + 1;", "}"),
        TERMS("return 0", " + one", ";"),
        PROPERTIES("return Object.keys({", "p#: one,", "}).length;"),
        CONSTANT_PROPERTIES("return {", "p#: #,", "}.p49999 + 1;"),
        ELEMENTS("return [", "one,", "].length;"),
        ARGUMENTS("return ((...all) => all.length)(", "one,", ");");

        final String start;
        final String piece;
        final String end;

        Form(String start, String piece, String end) {
            this.start = start;
            this.piece = piece;
            this.end = end;
        }
    }

    static Stream<Arguments> modesAndForms() {
        return Stream.of(Mode.INTERPRETER, Mode.STRESS_COMPILE)
                .flatMap(mode -> Stream.of(Form.values()).map(form -> Arguments.of(mode, form)));
    }

    @ParameterizedTest
    @MethodSource("modesAndForms")
    void runs(Mode mode, Form form) {
        String body = IntStream.range(0, COUNT)
                .mapToObj(i -> form.piece.replace("#", String.valueOf(i)))
                .collect(Collectors.joining("\n", form.start, form.end));
        try (Trial trial = new Trial(mode)) {
            assertEquals(
                    String.valueOf(COUNT),
                    trial.run("function f(one) {" + body + "} [...new Set([1, 1, 1, 1].map((one) => f(one)))]"));
        }
    }
}
