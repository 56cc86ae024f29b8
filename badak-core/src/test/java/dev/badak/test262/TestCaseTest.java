package dev.badak.test262;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class TestCaseTest {
    @Test
    void readsBothStylesOfList() {
        TestCase test = TestCase.parse(Path.of("a.js"), """
            /*---
            info: |
              flags: [module]
            includes: [a.js, b-c.js] # two
            features:
            - iterator-helpers
            - Symbol.iterator
            flags:
              - onlyStrict
            ---*/
            negative: 1
            """);
        assertEquals(List.of("a.js", "b-c.js"), test.includes());
        assertEquals(List.of("iterator-helpers", "Symbol.iterator"), test.features());
        assertEquals(List.of(true), test.strictModes());
        assertNull(test.negative());
    }

    @Test
    void readsAnExpectedError() {
        TestCase test = TestCase.parse(Path.of("a.js"), "/*---\rnegative:\r  type: SyntaxError\r  phase: parse\r---*/");
        assertEquals(new TestCase.Negative("parse", "SyntaxError"), test.negative());
        assertEquals(List.of(false, true), test.strictModes());
    }
}
