package dev.badak.test262;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.badak.engine.Engine;
import dev.badak.engine.EngineOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A runner that let failures through would make every count wrong, so its verdicts are tested on made-up cases. */
class TestRunnerTest {
    @TempDir
    Path harness;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                  |                        | loaded                            |
        raw       |                        | loaded                            | ReferenceError in runtime
                  |                        | undeclared = 1                    | (strict) ReferenceError
        noStrict  |                        | undeclared = 1                    |
                  |                        | for (;;);                         | timed out
                  | parse SyntaxError      | +                                 |
                  | parse SyntaxError      | 1                                 | got no error
                  | parse SyntaxError      | throw new SyntaxError()           | got SyntaxError in runtime
                  | runtime TypeError      | throw new RangeError()            | got RangeError in runtime
        module    | resolution SyntaxError | import { x } from "./case.js"     |
        module    |                        | await 0; throw 1                  | primitive in runtime
        module    |                        | await new Promise(() => {})       | never finished
        async     |                        | Promise.resolve().then($DONE)     |
        async     |                        | Promise.resolve()                 | $DONE was not called
        """)
    void judges(String flag, String negative, String code, String failure) throws IOException {
        Files.writeString(harness.resolve("assert.js"), "var loaded;");
        Files.writeString(harness.resolve("sta.js"), "");
        Files.writeString(
                harness.resolve("doneprintHandle.js"), "var $DONE = () => print('Test262:AsyncTestComplete');");
        String expectation = negative == null ? "" : "negative:\n  phase: " + negative.replace(" ", "\n  type: ");
        String text = "/*---\nflags: [%s]\n%s\n---*/\n%s".formatted(flag == null ? "" : flag, expectation, code);
        TestCase test = TestCase.read(Files.writeString(harness.toRealPath().resolve("case.js"), text));

        Engine engine = new Engine(EngineOptions.of(EngineOptions.Tier.INTERPRETER, EngineOptions.Stress.NONE));
        Duration timeout = "timed out".equals(failure) ? Duration.ofMillis(50) : Duration.ofMinutes(1);
        Optional<String> verdict = new TestRunner(engine, harness, timeout).run(test);
        assertTrue(failure == null ? verdict.isEmpty() : verdict.orElse("").contains(failure), verdict::toString);
    }
}
