package dev.badak.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Weighted templates of source text.
 *
 * <pre>
 * name 3                    a rule, which may occur inside itself this deep
 *   5 [on !off] template    a production: its weight, and the flags that it needs set and clear
 *     more of the template
 * name = one | two          a rule of equally likely productions; \| is a bar
 * </pre>
 *
 * In a template, {@code @name} is a hole for a rule. {@code @(name +on -off ?random 1..3)} also changes flags for all
 * that the hole contains, and repeats it on lines of its own. The first production that the flags allow is the simplest:
 * it ends a recursion, and is what shrinking tries.
 */
final class Grammar {
    private static final Pattern PRODUCTION = Pattern.compile(" {2}(\\d+) ?(?:\\[([a-z!][\\w! ]*)](?: |$)(?!=))?(.*)");
    private static final Pattern HOLE = Pattern.compile("@(?:(\\w+)|\\(([^)]+)\\))");

    private final Map<String, Rule> rules = new LinkedHashMap<>();

    record Rule(String name, int maxDepth, List<Production> productions) {}

    /** There is a text before each hole, and one after the last. */
    record Production(int weight, List<String> guards, List<String> texts, List<Hole> holes) {
        boolean isAllowed(Set<String> flags) {
            for (String guard : guards) {
                if (guard.startsWith("!") ? flags.contains(guard.substring(1)) : !flags.contains(guard)) {
                    return false;
                }
            }
            return true;
        }
    }

    record Hole(String rule, List<String> flagChanges, boolean repeats, int min, int max) {}

    Grammar(String text) {
        List<Production> productions = new ArrayList<>();
        for (String entry : text.split("\n(?! {4})", -1)) {
            if (entry.startsWith("  ")) {
                productions.add(production(entry));
            } else if (!entry.isEmpty() && !entry.startsWith("#")) {
                productions = declare(entry);
            }
        }
    }

    static Grammar ofPrograms() {
        try (InputStream in = Objects.requireNonNull(Grammar.class.getResourceAsStream("/fuzz/programs.grammar"))) {
            return new Grammar(new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Rule rule(String name) {
        return Objects.requireNonNull(rules.get(name), name);
    }

    Collection<Rule> rules() {
        return rules.values();
    }

    private List<Production> declare(String header) {
        String[] words = header.split(" ", 3);
        List<Production> productions = new ArrayList<>();
        if (words.length == 3) {
            for (String choice : words[2].split(" \\| ", -1)) {
                productions.add(production(1, List.of(), choice.replace("\\|", "|")));
            }
        }
        int maxDepth = words.length == 2 ? Integer.parseInt(words[1]) : Integer.MAX_VALUE;
        rules.put(words[0], new Rule(words[0], maxDepth, productions));
        return productions;
    }

    private static Production production(String entry) {
        Matcher head = PRODUCTION.matcher(entry);
        if (!head.lookingAt()) {
            throw new IllegalArgumentException("not a production: " + entry);
        }
        return production(
                Integer.parseInt(head.group(1)),
                head.group(2) == null ? List.of() : List.of(head.group(2).split(" ", -1)),
                entry.substring(head.start(3)));
    }

    private static Production production(int weight, List<String> guards, String template) {
        List<Hole> holes = HOLE.matcher(template)
                .results()
                .map(match -> hole(match.group(1) != null ? match.group(1) : match.group(2)))
                .toList();
        return new Production(weight, guards, List.of(HOLE.split(template, -1)), holes);
    }

    private static Hole hole(String text) {
        List<String> words = List.of(text.split(" ", -1));
        List<String> changes =
                words.stream().filter(word -> word.matches("[-+?].*")).toList();
        String[] range = words.stream()
                .filter(word -> word.contains(".."))
                .findAny()
                .orElse("1")
                .split("\\.\\.", -1);
        return new Hole(
                words.get(0),
                changes,
                range.length == 2,
                Integer.parseInt(range[0]),
                Integer.parseInt(range[range.length - 1]));
    }
}
