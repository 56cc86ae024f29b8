package dev.badak.regexp;

import java.util.ArrayList;
import java.util.List;

/**
 * A literal that every match contains near its start, so that {@link String#indexOf} can find where to try.
 *
 * @param text empty if the pattern has none
 * @param minOffset the least distance from the start of a match to the text
 * @param maxOffset the greatest
 */
record Landmark(String text, int minOffset, int maxOffset) {
    /** Each start within this distance of the text looks for it again. */
    private static final int MAX_OFFSET = 32;

    /** The longest such literal. */
    static Landmark of(Pattern pattern) {
        List<Node> terms = new ArrayList<>();
        flatten(pattern.root(), terms);
        Landmark best = new Landmark("", 0, 0);
        long min = 0;
        long max = 0;
        int next = 0;
        while (next < terms.size() && max <= MAX_OFFSET) {
            StringBuilder text = new StringBuilder();
            for (; next < terms.size() && pattern.literal(terms.get(next)) >= 0; next++) {
                text.appendCodePoint(pattern.literal(terms.get(next)));
            }
            if (text.length() > best.text.length()) {
                best = new Landmark(text.toString(), (int) min, (int) max);
            }
            if (next < terms.size()) {
                Node gap = terms.get(next++);
                min += (long) text.length() + gap.minLength;
                max += (long) text.length() + gap.maxLength;
            }
        }
        return best;
    }

    private static void flatten(Node node, List<Node> terms) {
        if (node instanceof Node.Group group) {
            flatten(group.body, terms);
        } else if (node instanceof Node.Sequence sequence) {
            for (Node term : sequence.terms) {
                flatten(term, terms);
            }
        } else {
            terms.add(node);
        }
    }

    /** The first position from the given one at which a match could start, or one beyond the input. */
    int earliestStart(String input, int from) {
        int found = text.length() == 1
                ? input.indexOf(text.charAt(0), from + minOffset)
                : input.indexOf(text, from + minOffset);
        return found < 0 ? input.length() + 1 : Math.max(from, found - maxOffset);
    }
}
