package dev.badak.regexp;

import dev.badak.unicode.CodePointSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Rewrites a choice so that it looks at the first character once: {@code ab|c|ad|e} becomes {@code a(?:b|d)|[ce]}.
 * Applied again to the inner choices, this makes a trie of a list of words.
 */
final class Alternatives {
    private final List<Node> result = new ArrayList<>();

    /** Alternatives whose first characters are pairwise equal or disjoint, so that the groups may change places. */
    private final Map<CodePointSet, List<Node>> byHead = new LinkedHashMap<>();

    private final BitSet heads = new BitSet();

    private Alternatives() {}

    static Node factor(Node.Choice choice) {
        Alternatives alternatives = new Alternatives();
        for (Node alternative : choice.alternatives) {
            alternatives.add(alternative);
        }
        alternatives.flush();
        return Node.choice(mergeCharacters(alternatives.result));
    }

    private void add(Node alternative) {
        List<Node> terms = terms(alternative);
        // A negated class overlaps nearly everything, so it is not worth a million bits.
        if (terms.isEmpty()
                || !(terms.get(0) instanceof Node.Chars head)
                || head.set.max() == Character.MAX_CODE_POINT) {
            flush();
            result.add(alternative);
            return;
        }
        List<Node> group = byHead.get(head.set);
        if (group == null) {
            if (overlapsHeads(head.set)) {
                flush();
            }
            for (int i = 0; i < head.set.rangeCount(); i++) {
                heads.set(head.set.first(i), head.set.last(i) + 1);
            }
            group = new ArrayList<>();
            byHead.put(head.set, group);
        }
        group.add(alternative);
    }

    private boolean overlapsHeads(CodePointSet set) {
        for (int i = 0; i < set.rangeCount(); i++) {
            int next = heads.nextSetBit(set.first(i));
            if (next >= 0 && next <= set.last(i)) {
                return true;
            }
        }
        return false;
    }

    private void flush() {
        for (List<Node> group : byHead.values()) {
            result.add(group.size() == 1 ? group.get(0) : shareHead(group));
        }
        byHead.clear();
        heads.clear();
    }

    private static Node shareHead(List<Node> group) {
        List<Node> tails = new ArrayList<>();
        for (Node alternative : group) {
            List<Node> terms = terms(alternative);
            tails.add(Node.sequence(new ArrayList<>(terms.subList(1, terms.size()))));
        }
        return Node.sequence(List.of(terms(group.get(0)).get(0), Node.choice(tails)));
    }

    private static List<Node> terms(Node node) {
        return node instanceof Node.Sequence sequence ? sequence.terms : List.of(node);
    }

    private static List<Node> mergeCharacters(List<Node> alternatives) {
        List<Node> merged = new ArrayList<>();
        int next = 0;
        while (next < alternatives.size()) {
            int start = next;
            CodePointSet.Builder union = new CodePointSet.Builder();
            while (next < alternatives.size() && alternatives.get(next) instanceof Node.Chars chars) {
                union.add(chars.set);
                next++;
            }
            merged.add(next > start ? new Node.Chars(union.build()) : alternatives.get(next++));
        }
        return merged;
    }
}
