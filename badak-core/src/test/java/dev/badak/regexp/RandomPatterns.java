package dev.badak.regexp;

import java.util.Random;

/** Makes small patterns and inputs over a few characters, so that most patterns nearly match most inputs. */
final class RandomPatterns {
    private static final String[] ATOMS = {
        "a", "a", "b", "b", "c", "A", "ab", "abc", "abcab", " ", "\\n", "é", "😀", "\\ud83d", "\\ude00", "k", ".", ".",
        "[ab]", "[^a]", "[a-c]", "[^]", "[]", "[😀b]", "\\w", "\\W", "\\s", "\\S", "\\1", "\\2"
    };
    private static final String[] ASSERTIONS = {"^", "$", "\\b", "\\B"};
    private static final String[] GROUPS = {"(", "(", "(", "(?:", "(?:", "(?:"};
    private static final String[] LOOKAROUNDS = {"(?=", "(?!", "(?<=", "(?<!"};
    private static final String[] QUANTIFIERS = {"*", "*", "+", "+", "?", "{2}", "{0,2}", "{1,3}", "{2,}", "{0}", "{1}"
    };
    private static final String[] INPUT = {
        "a", "a", "a", "b", "b", "c", "A", "abc", " ", "\n", "é", "É", "😀", "\ud83d", "\ude00", "\u212A"
    };

    private final Random random;

    RandomPatterns(long seed) {
        random = new Random(seed);
    }

    /** A pattern that is valid unless it refers to a group that it lacks. */
    String pattern() {
        return disjunction(3);
    }

    String flags() {
        return pick("", "", "i") + pick("", "m") + pick("", "s") + pick("", "u") + pick("", "", "", "y");
    }

    String input() {
        StringBuilder input = new StringBuilder();
        for (int i = random.nextInt(9); i > 0; i--) {
            input.append(pick(INPUT));
        }
        return input.toString();
    }

    private String disjunction(int depth) {
        StringBuilder out = new StringBuilder();
        for (int more = random.nextInt(3) == 0 ? random.nextInt(6) : 0; more >= 0; more--) {
            for (int terms = random.nextInt(4); terms > 0; terms--) {
                out.append(term(depth));
            }
            out.append(more > 0 ? "|" : "");
        }
        return out.toString();
    }

    private String term(int depth) {
        int kind = random.nextInt(depth == 0 ? 8 : 12);
        if (kind == 0) {
            return pick(ASSERTIONS);
        }
        if (kind == 11) {
            return pick(LOOKAROUNDS) + disjunction(depth - 1) + ")";
        }
        String atom = kind < 8 ? pick(ATOMS) : pick(GROUPS) + disjunction(depth - 1) + ")";
        return random.nextInt(5) < 2 ? atom + pick(QUANTIFIERS) + pick("", "", "?") : atom;
    }

    private String pick(String... options) {
        return options[random.nextInt(options.length)];
    }
}
