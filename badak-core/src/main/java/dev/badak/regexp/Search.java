package dev.badak.regexp;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the leftmost match, by running a matcher only where the pattern's beginning allows one. */
final class Search {
    final Code code;

    private final boolean unicode;
    private final boolean anchored;
    private final int minLength;

    private final Landmark landmark;

    /** The code units that a match may start with. */
    private final CharClass firstUnits;

    /**
     * The class of an unbounded loop that the pattern starts with. If it fails at the start of a run of these, it has
     * tried every way to go on from within that run.
     */
    private final @Nullable CharClass leadingRun;

    Search(Pattern pattern) {
        Node root = pattern.root();
        code = Emitter.emit(pattern);
        unicode = pattern.unicode();
        anchored = root.anchored;
        minLength = root.minLength;
        landmark = Landmark.of(pattern);
        firstUnits = CharClass.of(root.entry(NextChar.ANY).toSet(), false);
        leadingRun = pattern.hasBackreferences() ? null : leadingRun(pattern, root);
    }

    private static @Nullable CharClass leadingRun(Pattern pattern, Node node) {
        if (node instanceof Node.Group group) {
            return leadingRun(pattern, group.body);
        }
        if (node instanceof Node.Sequence sequence) {
            List<Node> terms = sequence.terms;
            return terms.isEmpty() ? null : leadingRun(pattern, terms.get(0));
        }
        return node instanceof Node.Repeat repeat
                        && repeat.max == Node.UNBOUNDED
                        && repeat.body instanceof Node.Chars chars
                ? CharClass.of(chars.set, pattern.unicode())
                : null;
    }

    boolean find(Matcher matcher, String input, int begin, int end, int from, boolean sticky, MatchState state) {
        int start = unicode && Matcher.splitsPair(input, from, begin, end) ? from - 1 : from;
        int last = Math.min(end - minLength, anchored ? begin : sticky ? start : end);
        int pos = candidate(input, start, last, end, state);
        if (pos > last) {
            return false;
        }
        state.prepare(code, begin, end);
        do {
            boolean withinPair = unicode && Matcher.splitsPair(input, pos, begin, end);
            int matchEnd = withinPair ? -1 : matcher.matchAt(input, pos, state);
            if (matchEnd >= 0) {
                state.registers[0] = pos;
                state.registers[1] = matchEnd;
                state.spend(1);
                return true;
            }
            int next = leadingRun == null || withinPair || pos == last
                    ? pos
                    : Matcher.run(input, pos, state, leadingRun, 0, Node.UNBOUNDED);
            pos = candidate(input, next + 1, last, end, state);
        } while (pos <= last);
        return false;
    }

    /** The first position from the given one at which a match could start, or any beyond the last. */
    private int candidate(String input, int from, int last, int end, MatchState state) {
        int pos = from;
        // indexOf runs on to the string's end, so it serves only where little lies beyond the input.
        if (!landmark.text().isEmpty() && input.length() - last < 2L * (last - from)) {
            pos = landmark.earliestStart(input, from);
        }
        int limit = Math.min(last + 1, end);
        while (pos < limit && !firstUnits.contains(input.charAt(pos))) {
            pos++;
        }
        Matcher.spendOnScan(state, pos - from);
        return pos;
    }
}
