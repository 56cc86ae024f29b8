package dev.badak.fuzz;

import dev.badak.fuzz.Grammar.Hole;
import dev.badak.fuzz.Grammar.Production;
import dev.badak.fuzz.Grammar.Rule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Derives one program. Each program skews the grammar's weights in its own way, so that it uses a few features often
 * and they meet each other, which seldom happens when all are spread evenly.
 */
final class Generator {
    private static final int[] SKEWS = {0, 1, 1, 2, 2, 2, 2, 12};

    private final Grammar grammar;

    /** Null to make every choice the simplest. */
    private final @Nullable SplittableRandom random;

    private final IdentityHashMap<Production, Integer> weights = new IdentityHashMap<>();
    private final Map<String, Integer> depths = new HashMap<>();

    private Generator(Grammar grammar, @Nullable SplittableRandom random) {
        this.grammar = grammar;
        this.random = random;
    }

    static Derivation program(Grammar grammar, long seed) {
        return new Generator(grammar, new SplittableRandom(seed)).derive(grammar.rule("program"), Set.of());
    }

    /** The simplest fragment that could stand in the place of this one. */
    static Derivation simplest(Grammar grammar, Derivation original) {
        return new Generator(grammar, null).derive(original.rule(), original.flags());
    }

    private int below(int bound) {
        return random == null ? 0 : random.nextInt(bound);
    }

    private Derivation derive(Rule rule, Set<String> flags) {
        int depth = depths.merge(rule.name(), 1, Integer::sum);
        Production production = choose(rule, flags, depth >= rule.maxDepth());
        List<List<Derivation>> fillings = new ArrayList<>();
        for (Hole hole : production.holes()) {
            Set<String> inner = changed(flags, hole.flagChanges());
            List<Derivation> filling = new ArrayList<>();
            for (int count = hole.min() + below(hole.max() - hole.min() + 1); count > 0; count--) {
                filling.add(derive(grammar.rule(hole.rule()), inner));
            }
            fillings.add(filling);
        }
        depths.put(rule.name(), depth - 1);
        return new Derivation(rule, flags, production, fillings);
    }

    private Set<String> changed(Set<String> flags, List<String> changes) {
        Set<String> result = changes.isEmpty() ? flags : new HashSet<>(flags);
        for (String change : changes) {
            if (change.startsWith("+") || (change.startsWith("?") && below(3) == 1)) {
                result.add(change.substring(1));
            } else {
                result.remove(change.substring(1));
            }
        }
        return result;
    }

    private Production choose(Rule rule, Set<String> flags, boolean simplest) {
        Production chosen = null;
        int total = 0;
        for (Production production : rule.productions()) {
            if (production.isAllowed(flags)) {
                if (simplest || random == null) {
                    return production;
                }
                int weight = weights.computeIfAbsent(production, p -> p.weight() * SKEWS[below(SKEWS.length)]);
                total += weight;
                if (chosen == null || (weight > 0 && below(total) < weight)) {
                    chosen = production;
                }
            }
        }
        return Objects.requireNonNull(chosen, () -> "no production of " + rule.name() + " allows " + flags);
    }
}
