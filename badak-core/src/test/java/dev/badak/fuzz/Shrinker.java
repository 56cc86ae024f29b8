package dev.badak.fuzz;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Cuts a derivation down, in place, for as long as its source still fails. */
final class Shrinker {
    private final Grammar grammar;
    private final Derivation root;
    private final Predicate<String> stillFails;
    private final Set<String> rejected = new HashSet<>();

    private Shrinker(Grammar grammar, Derivation root, Predicate<String> stillFails) {
        this.grammar = grammar;
        this.root = root;
        this.stillFails = stillFails;
    }

    static void shrink(Grammar grammar, Derivation root, Predicate<String> stillFails) {
        Shrinker shrinker = new Shrinker(grammar, root, stillFails);
        for (int before = Integer.MAX_VALUE; root.size() < before; ) {
            before = root.size();
            shrinker.shrinkInside(root);
        }
    }

    /** From the end, because removing what comes last makes most of the rest unneeded. */
    private void shrinkInside(Derivation node) {
        for (int hole = node.fillings().size() - 1; hole >= 0; hole--) {
            List<Derivation> filling = node.fillings().get(hole);
            boolean repeats = node.production().holes().get(hole).repeats();
            for (int i = filling.size() - 1; i >= 0; i--) {
                if (!repeats || !delete(filling, i)) {
                    simplify(filling, i);
                    shrinkInside(filling.get(i));
                }
            }
        }
    }

    private boolean delete(List<Derivation> filling, int index) {
        Derivation removed = filling.remove(index);
        if (fails()) {
            return true;
        }
        filling.add(index, removed);
        return false;
    }

    private void simplify(List<Derivation> filling, int index) {
        Derivation original = filling.get(index);
        List<Derivation> candidates = new ArrayList<>(List.of(Generator.simplest(grammar, original)));
        addParts(original, original.rule().name(), candidates);
        for (Derivation candidate : candidates) {
            filling.set(index, candidate);
            if (candidate.size() < original.size() && fails()) {
                return;
            }
        }
        filling.set(index, original);
    }

    /** The outermost fragments of a rule inside a node. */
    private static void addParts(Derivation node, String rule, List<Derivation> parts) {
        for (List<Derivation> filling : node.fillings()) {
            for (Derivation child : filling) {
                if (child.rule().name().equals(rule)) {
                    parts.add(child);
                } else {
                    addParts(child, rule, parts);
                }
            }
        }
    }

    private boolean fails() {
        String source = root.source();
        if (!rejected.contains(source) && stillFails.test(source)) {
            return true;
        }
        rejected.add(source);
        return false;
    }
}
