package dev.badak.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest {
    @TempDir
    Path directory;

    private record Result(int status, String out, String err) {}

    private static Result badak(String... words) throws InterruptedException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Main.execute(words, out, err);
        return new Result(
                status,
                out.toString(StandardCharsets.UTF_8),
                err.toString(StandardCharsets.UTF_8).replace(System.lineSeparator(), "\n"));
    }

    private String file(String name, String text) throws IOException {
        return Files.writeString(directory.resolve(name), text).toString();
    }

    @Test
    void runsInputsInOrderWithTheirJobs() throws Exception {
        String script = file(
                "a.js", "var x = 1; Promise.resolve().then(() => x++); console.log(typeof require, typeof process)");
        assertEquals(new Result(0, "undefined undefined\n2\n", ""), badak("--script", script, "-e", "console.log(x)"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"--tier=interpreter", "--tier=jvm", "--stress=compile", "--stress=deopt"})
    void solvesTheExample(String option) throws Exception {
        Result result = badak(option, "../examples/sudoku.js");
        assertEquals("", result.err);
        assertTrue(
                result.out.contains("hard: solved after 1850 guesses\n  8 . . . . . . . .    8 1 2 7 5 3 6 4 9\n"),
                result.out);
    }

    @Test
    void runsModules() throws Exception {
        file("data.json", "[42]");
        String main = file("main.mjs", """
            import data from "./data.json" with { type: "json" };
            console.log(await data[0], import.meta.url.endsWith("/main.mjs"));
            """);
        assertEquals(new Result(0, "42 true\n", ""), badak(main));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        await new Promise(() => {})       | can never settle
        await 1; throw new Error("late")  | Uncaught Error: late
        import "./absent.mjs"             | ./absent.mjs
        """)
    void reportsAModuleThatFails(String code, String message) throws Exception {
        Result result = badak(file("main.mjs", code));
        assertEquals(1, result.status);
        assertTrue(result.err.contains(message), result.err);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        --timeout=50ms   | try { for (;;); } finally { console.log(1) }         | the time limit of 0.05 s
        --timeout=0.1s   | (async () => { for (;;) await 0 })()                 | the time limit of 0.1 s
        --max-memory=8m  | for (var a = []; ; ) a.push(new Uint8Array(1 << 16)) | the memory limit of 8 MB
        --max-memory=1G  | new ArrayBuffer(2e9)                                 | the memory limit of 1024 MB
        """)
    void namesTheLimitThatStopsAProgram(String option, String code, String limit) throws Exception {
        assertEquals(new Result(1, "", "badak: " + limit + " was exceeded\n"), badak(option, "-e", code));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--timeout=2",
                "--timeout=0s",
                "--timeout=-1s",
                "--timeout=1.2.3s",
                "--max-memory=m",
                "--max-memory=64x"
            })
    void rejectsALimitThatMakesNoSense(String option) throws Exception {
        Result result = badak(option, "-e", "1");
        assertEquals(2, result.status);
        assertTrue(result.err.contains("takes a positive number and a unit"), result.err);
    }

    @Test
    void writesUtf8() throws Exception {
        assertEquals(
                new Result(0, "é😀\uFFFD\n", "ü\n"),
                badak(file("a.js", "console.log('é😀\\ud800'); console.warn('ü')")));
    }

    @Test
    void keepsTheOrderOfTheTwoStreams() throws Exception {
        ByteArrayOutputStream both = new ByteArrayOutputStream();
        Main.execute(new String[] {"-e", "console.log(1); console.error(2); console.log(3)"}, both, both);
        assertEquals("1\n2\n3\n", both.toString(StandardCharsets.UTF_8));
    }

    @Test
    void stopsWhenOutputIsLost() throws Exception {
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        assertEquals(1, Main.execute(new String[] {"-e", "for (;;) console.log(1)"}, closed, err));
        assertTrue(err.toString(StandardCharsets.UTF_8).startsWith("badak: cannot write to standard output"));
    }

    @Test
    void printsTheStackOfAnUncaughtError() throws Exception {
        assertEquals(
                new Result(1, "", "Uncaught TypeError: no\n    at f ([eval]:1:22)\n    at [eval]:2:1\n"),
                badak("-e", "function f() { throw new TypeError('no'); }\nf();", "-e", "console.log('not reached')"));
    }

    @Test
    void reportsOnlyRejectionsThatStayUnhandled() throws Exception {
        assertEquals(new Result(1, "", "Uncaught { code: 7 }\n"), badak("-e", "Promise.reject({ code: 7 })"));
        assertEquals(
                new Result(0, "", ""),
                badak("-e", "const p = Promise.reject(); Promise.resolve().then(() => p.catch(() => {}))"));
    }

    @Test
    void reportsEndlessRecursionAsARangeError() throws Exception {
        Result result = badak("-e", "(function f() { [0].map(f); })()");
        assertEquals(1, result.status);
        assertTrue(result.err.startsWith("Uncaught RangeError: Maximum call stack size exceeded\n"), result.err);
    }

    @Test
    void reportsSourceThatNestsTooDeep() throws Exception {
        Result result = badak(file("deep.js", "[".repeat(100_000) + "]".repeat(100_000)));
        assertEquals(1, result.status);
        assertTrue(result.err.contains("\nRangeError: ") && result.err.length() < 1000, result.err);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--tier=interpreter", "--stress=compile"})
    void reportsAFullHeapInOneLine(String option) throws Exception {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx48m",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        option,
                        "-e",
                        "var chain; for (;;) chain = [chain, {}, 1, 2, 3, 4, 5, 6, 7, 8];")
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals("badak: out of memory; give the JVM more with -Xmx", output.strip());
        assertEquals(1, process.waitFor());
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.js", "a.mjs"})
    void theFormOfAFileChangesNoResultOrPosition(String name) throws Exception {
        String plain = "// first\nconsole.log(`a\nb`.length, String.raw`c\nd`.length, 'e\\\nf');\n  null.x;\n";
        Result expected = badak(file(name, plain));
        assertEquals("3 3 ef\n", expected.out);
        assertTrue(expected.err.contains(name + ":6:8"), expected.err);
        String hashbang = plain.replace("// first", "#!/usr/bin/env badak");
        for (String text : new String[] {plain, hashbang}) {
            for (String lineEnd : new String[] {"\n", "\r\n", "\r"}) {
                assertEquals(expected, badak(file(name, text.replace("\n", lineEnd))));
                assertEquals(expected, badak(file(name, "\uFEFF" + text.replace("\n", lineEnd))));
            }
        }
    }

    @Test
    void pointsAtASyntaxError() throws Exception {
        Result result = badak("-e", "1;\nlet x = ;");
        assertEquals(1, result.status);
        assertTrue(result.err.startsWith("[eval]:2:9\nlet x = ;\n        ^\nSyntaxError: "), result.err);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        --fast          | unknown option --fast; see badak --help
        --tier          | --tier needs interpreter/jvm
        --dump ast,ssa  | --dump takes ast,bytecode,ir, not 'ssa'
        --seed x        | --seed takes NUMBER, not 'x'
        --tier jvm      | nothing to run; see badak --help
        -- --absent.js  | cannot read --absent.js: no such file
        src             | cannot read src: it is a directory
        """)
    void rejectsABadCommandInOneLine(String command, String message) throws Exception {
        assertEquals(new Result(2, "", "badak: " + message.replace('/', '|') + '\n'), badak(command.split(" ", -1)));
    }

    @Test
    void dumpsToStandardError() throws Exception {
        Result result = badak("--dump", "ast,bytecode", "-e", "console.log(6 * 7)");
        assertEquals("42\n", result.out);
        assertTrue(result.err.contains("console"), result.err);
    }

    @Test
    void helpNamesEveryOption() throws Exception {
        String help = badak("--help").out;
        for (Option option : Option.values()) {
            assertTrue(help.contains("\n  " + option.flag + ' '), help);
        }
    }
}
