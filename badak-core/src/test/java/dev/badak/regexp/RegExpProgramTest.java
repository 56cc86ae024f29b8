package dev.badak.regexp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RegExpProgramTest {
    private final MatchState state = new MatchState(() -> {});

    private static RegExpProgram program(String source) {
        return RegExpProgram.of(source, 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ' ', textBlock = """
            (a '' 'Unterminated group'
            a) '' 'Unmatched '')'''
            [a '' 'Unterminated character class'
            [b-a] '' 'Range out of order in character class'
            a** '' 'Nothing to repeat'
            {1} '' 'Nothing to repeat'
            (?<=a)* '' 'Nothing to repeat'
            a{2,1} '' 'numbers out of order in {} quantifier'
            a\\ '' '\\ at end of pattern'
            (?<a>.)(?<a>.) '' 'Duplicate capture group name'
            (?<a>.)\\k<b> '' 'Invalid named capture referenced'
            (?<1>.) '' 'Invalid capture group name'
            (?ii:a) '' 'Repeated flag in flag group'
            (?-:a) '' 'Invalid flag group'
            \\a u 'Invalid escape'
            \\u{110000} u 'Invalid Unicode escape'
            [\\d-a] u 'Invalid character class'
            \\p{letter} u 'Invalid property name'
            \\p{RGI_Emoji} u 'Invalid property name'
            [^\\q{ab}] v 'Negated character class may contain strings'
            [a&&b--c] v 'Invalid set operation in character class'
            [(] v 'Invalid character in character class'
            """)
    void errorsNameTheirCause(String source, String flags, String reason) {
        RegExpSyntaxException error =
                assertThrows(RegExpSyntaxException.class, () -> RegExpSyntax.validate(source, flags));
        assertEquals("Invalid regular expression: /" + source + "/" + flags + ": " + reason, error.getMessage());
    }

    @ParameterizedTest
    @ValueSource(strings = {"x", "gg", "uv"})
    void badFlagsAreRejected(String flags) {
        assertThrows(RegExpSyntaxException.class, () -> RegExpSyntax.validate("a", flags));
    }

    @ParameterizedTest
    @ValueSource(strings = {"^[ab]*$", "(?:ab)*", "(a|b)*", "^(?:a|b|ab)+?$", ".*b"})
    void loopsOverTenMegabytes(String source) {
        String input = "ab".repeat(5_000_000);
        assertTrue(program(source).find(input, 0, state));
        assertEquals(input.length(), state.captures()[1]);
    }

    @Test
    void choosesAmongThousandsOfAlternatives() {
        String words = IntStream.range(0, 5000).mapToObj(i -> "w" + i + "x").collect(Collectors.joining("|"));
        assertTrue(program(words).find("w5000x w4999x", 0, state));
        assertEquals(7, state.captures()[0]);
    }

    @Test
    void nestingHasALimit() {
        int depth = PatternReader.MAX_DEPTH;
        assertTrue(program("(b|".repeat(depth) + "a" + ")+".repeat(depth)).find("a", 0, state));
        assertThrows(RegExpSyntaxException.class, () -> program("(".repeat(depth + 1) + ")".repeat(depth + 1)));
        assertThrows(RegExpSyntaxException.class, () -> RegExpSyntax.validate("[".repeat(100_000), "v"));
    }

    @Test
    void groupsHaveALimit() {
        assertTrue(program("()".repeat(PatternParser.MAX_GROUPS)).find("", 0, state));
        assertThrows(RegExpSyntaxException.class, () -> program("()".repeat(PatternParser.MAX_GROUPS + 1)));
    }

    @Test
    void propertiesOfStringsHaveALimit() {
        RegExpSyntax.validate("\\p{RGI_Emoji}".repeat(30), "v");
        assertThrows(RegExpSyntaxException.class, () -> RegExpSyntax.validate("\\p{RGI_Emoji}".repeat(40), "v"));
    }

    @Test
    void theStackHasALimit() {
        MatchState small = new MatchState(() -> {}, 1000);
        assertTrue(program("(?:ab)*").find("ab".repeat(400), 0, small));
        assertThrows(BacktrackOverflowException.class, () -> program("(?:ab)*").find("ab".repeat(600), 0, small));
    }

    @ParameterizedTest
    @ValueSource(strings = {"(a+)+b", "(?:(?=a*)a)*b", "^(a*)*\\1b"})
    void anInterruptStopsALongMatch(String source) {
        MatchState interrupted = new MatchState(() -> {
            throw new CancellationException();
        });
        assertThrows(CancellationException.class, () -> program(source).find("a".repeat(5000), 0, interrupted));
    }

    @Test
    void aLeadingLoopScansEachRunOnce() {
        assertFalse(program("\\s+$").find(" ".repeat(1_000_000) + "x", 0, state));
        assertTrue(state.polls < 10, "polls: " + state.polls);
    }

    @Test
    void aHotProgramKeepsMatching() {
        RegExpProgram program = program("(\\w+)@(?:\\w+\\.)+com");
        for (int i = 0; i < 400_000; i++) {
            assertTrue(program.find("to: ann@mail.example.com", 0, state));
            assertEquals(7, state.captures()[3]);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"\\d", "a.*", "(a)", "(?:a.|b.|c.|d.)", "(?:ab){1,9}"})
    void longCodeIsSplitIntoMethodsThatHotSpotCompiles(String piece) {
        Code code = Emitter.emit(PatternParser.parse(piece.repeat(150), 0));
        Regions regions = new Regions(code.instructions(), Regions.CAPACITY);
        assertTrue(regions.count() > 1);
        for (int region = 0; region < regions.count(); region++) {
            // This asserts the method's length.
            assertNotNull(MatcherGenerator.generate(code, regions, region));
        }
    }

    @Test
    void hugeCodeStaysInterpreted() {
        assertNull(
                MatcherGenerator.generate(Emitter.emit(PatternParser.parse(".".repeat(20_000), 0)), Regions.CAPACITY));
    }

    @Test
    void programsAreShared() {
        assertSame(program("shared"), program("shared"));
    }
}
