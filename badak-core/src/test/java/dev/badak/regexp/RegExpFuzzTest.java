package dev.badak.regexp;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RegExpFuzzTest {
    private static final int PATTERNS = Integer.getInteger("badak.fuzz.patterns", 3000);

    private static final String[] TOKENS = {
        "(",
        ")",
        "(?",
        "(?<",
        "(?:",
        "(?i",
        "-",
        ":",
        "<",
        ">",
        "=",
        "!",
        "[",
        "[^",
        "]",
        "{",
        "}",
        ",",
        "|",
        "\\",
        "\\u",
        "\\u{",
        "\\x",
        "\\c",
        "\\k",
        "\\k<",
        "\\p{",
        "\\P{",
        "\\q{",
        "\\d",
        "\\b",
        "&&",
        "--",
        "*",
        "+",
        "?",
        "^",
        "$",
        ".",
        "a",
        "n",
        "0",
        "1",
        "9",
        "d83d",
        "99999999999999999999",
        "Lu",
        "sc=",
        "Basic_Emoji",
        "é",
        "\ud83d",
        "\ude00"
    };

    private final MatchState state = new MatchState(() -> {}, 1 << 16);

    @Test
    void matchersAgreeWithTheReference() {
        RandomPatterns random = new RandomPatterns(1);
        int matches = 0;
        for (int i = 0; i < PATTERNS; i++) {
            String source = random.pattern();
            int flags = RegExpFlags.parse(random.flags());
            try {
                matches += compare(source, flags, random);
            } catch (RegExpSyntaxException e) {
                assertTrue(e.getMessage().endsWith("Invalid decimal escape"), e.getMessage());
            } catch (ReferenceMatcher.GaveUp exponential) {
                // The count below keeps this from hiding the whole test.
            }
        }
        assertTrue(matches > PATTERNS, "too few matches to mean anything: " + matches);
    }

    private int compare(String source, int flags, RandomPatterns random) {
        Pattern pattern = PatternParser.parse(source, flags);
        Search search = new Search(pattern);
        Matcher interpreter = new Interpreter(search.code);
        // Small regions make small patterns split.
        int capacity = source.length() % 2 == 0 ? Regions.CAPACITY : 1 + source.length() % 16;
        Matcher generated = Objects.requireNonNullElse(MatcherGenerator.generate(search.code, capacity), interpreter);
        boolean sticky = (flags & RegExpFlags.STICKY) != 0;
        int matches = 0;
        for (int i = 0; i < 8; i++) {
            String input = random.input();
            int[] expected = new ReferenceMatcher(pattern, input).find(sticky);
            matches += expected.length > 0 ? 1 : 0;
            // Text outside the bounds must make no difference.
            String before = i % 2 == 0 ? "" : random.input();
            String whole = before + input + (i % 2 == 0 ? "" : random.input());
            int begin = before.length();
            for (Matcher matcher : List.of(interpreter, generated)) {
                boolean found = search.find(matcher, whole, begin, begin + input.length(), begin, sticky, state);
                int[] actual = Arrays.stream(state.captures(), 0, found ? 2 * pattern.groupCount() : 0)
                        .map(index -> index < 0 ? index : index - begin)
                        .toArray();
                assertArrayEquals(
                        expected,
                        actual,
                        () -> "/" + source + "/" + RegExpFlags.format(flags) + " on '" + input + "' in " + matcher);
            }
        }
        return matches;
    }

    @Test
    void anyTextIsAPatternOrASyntaxError() {
        Random random = new Random(2);
        int valid = 0;
        for (int i = 0; i < 10 * PATTERNS; i++) {
            StringBuilder source = new StringBuilder();
            for (int tokens = random.nextInt(8); tokens >= 0; tokens--) {
                source.append(TOKENS[random.nextInt(TOKENS.length)]);
            }
            int flags = RegExpFlags.parse(List.of("", "i", "u", "iu", "v", "iv").get(random.nextInt(6)));
            try {
                RegExpProgram.of(source.toString(), flags).find("a1 né", 0, state);
                valid++;
            } catch (RegExpSyntaxException e) {
                assertTrue(e.getMessage().startsWith("Invalid regular expression: /" + source), e.getMessage());
            } catch (BacktrackOverflowException hugeCount) {
                valid++;
            }
        }
        assertTrue(valid > PATTERNS, "too few valid patterns to mean anything: " + valid);
    }
}
