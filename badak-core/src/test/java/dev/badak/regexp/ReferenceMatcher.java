package dev.badak.regexp;

import dev.badak.unicode.CaseFolding;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Matches a tree with continuations and no optimisation, which is how the specification defines matching. */
final class ReferenceMatcher {
    static final int[] NO_MATCH = {};

    /** The match took too many steps to be worth waiting for. */
    static final class GaveUp extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private interface Continuation {
        int[] run(int pos, int[] captures);
    }

    private final Pattern pattern;
    private final int[] input;
    private int steps;

    ReferenceMatcher(Pattern pattern, String text) {
        this.pattern = pattern;
        input = (pattern.unicode() ? text.codePoints() : text.chars()).toArray();
    }

    /** The captures of the leftmost match, in code units. */
    int[] find(boolean sticky) {
        for (int start = 0; start <= (sticky ? 0 : input.length); start++) {
            int[] none = new int[2 * pattern.groupCount()];
            Arrays.fill(none, -1);
            int[] found = match(new Node.Group(0, pattern.root()), start, none, 1, (pos, captures) -> captures);
            if (found.length > 0) {
                return IntStream.of(found)
                        .map(i -> i < 0 ? i : new String(input, 0, i).length())
                        .toArray();
            }
        }
        return NO_MATCH;
    }

    private int[] match(Node node, int pos, int[] captures, int direction, Continuation next) {
        if (++steps > 20_000) {
            throw new GaveUp();
        }
        if (node instanceof Node.Chars chars) {
            int c = at(Math.min(pos, pos + direction));
            return c >= 0 && chars.set.contains(c) ? next.run(pos + direction, captures) : NO_MATCH;
        }
        if (node instanceof Node.Sequence sequence) {
            return sequence(sequence.terms, 0, pos, captures, direction, next);
        }
        if (node instanceof Node.Choice choice) {
            int[] found = NO_MATCH;
            for (int i = 0; i < choice.alternatives.size() && found.length == 0; i++) {
                found = match(choice.alternatives.get(i), pos, captures, direction, next);
            }
            return found;
        }
        if (node instanceof Node.Group group) {
            return match(group.body, pos, captures, direction, (end, inner) -> {
                int[] copy = inner.clone();
                copy[2 * group.index] = Math.min(pos, end);
                copy[2 * group.index + 1] = Math.max(pos, end);
                return next.run(end, copy);
            });
        }
        if (node instanceof Node.Repeat repeat) {
            return repeat(repeat, 0, pos, captures, direction, next);
        }
        if (node instanceof Node.Lookaround look) {
            int[] found = match(look.body, pos, captures, look.behind ? -1 : 1, (end, inner) -> inner);
            return look.negated == (found.length > 0) ? NO_MATCH : next.run(pos, look.negated ? captures : found);
        }
        if (node instanceof Node.Backreference reference) {
            return backreference(reference, pos, captures, direction, next);
        }
        return holds(((Node.Assertion) node).opcode, at(pos - 1), at(pos)) ? next.run(pos, captures) : NO_MATCH;
    }

    private int[] sequence(List<Node> terms, int done, int pos, int[] captures, int direction, Continuation next) {
        if (done == terms.size()) {
            return next.run(pos, captures);
        }
        Node term = terms.get(direction > 0 ? done : terms.size() - 1 - done);
        return match(
                term, pos, captures, direction, (end, inner) -> sequence(terms, done + 1, end, inner, direction, next));
    }

    private int[] repeat(Node.Repeat repeat, int done, int pos, int[] captures, int direction, Continuation next) {
        boolean optional = done >= repeat.min;
        int[] found = optional && !repeat.greedy ? next.run(pos, captures) : NO_MATCH;
        if (found.length == 0 && done < repeat.max) {
            int[] cleared = captures.clone();
            if (repeat.hasGroups()) {
                Arrays.fill(cleared, 2 * repeat.firstGroup, 2 * repeat.endGroup, -1);
            }
            Continuation again = (end, inner) ->
                    optional && end == pos ? NO_MATCH : repeat(repeat, done + 1, end, inner, direction, next);
            found = match(repeat.body, pos, cleared, direction, again);
        }
        return found.length == 0 && optional && repeat.greedy ? next.run(pos, captures) : found;
    }

    private int[] backreference(Node.Backreference node, int pos, int[] captures, int direction, Continuation next) {
        int from = captures[2 * node.index];
        int length = captures[2 * node.index + 1] - from;
        int end = pos + direction * length;
        CaseFolding folding = pattern.unicode() ? CaseFolding.UNICODE : CaseFolding.LEGACY;
        for (int i = 0; i < length; i++) {
            int a = input[from + i];
            int b = at(Math.min(pos, end) + i);
            if (a != b && !(node.ignoreCase && folding.canonical(a) == folding.canonical(b))) {
                return NO_MATCH;
            }
        }
        return next.run(end, captures);
    }

    private static boolean holds(int opcode, int before, int after) {
        return switch (opcode) {
            case Op.INPUT_START -> before < 0;
            case Op.INPUT_END -> after < 0;
            case Op.LINE_START -> before < 0 || before == '\n';
            case Op.LINE_END -> after < 0 || after == '\n';
            default -> isWord(before, opcode) != isWord(after, opcode);
        };
    }

    private static boolean isWord(int c, int opcode) {
        return c < 0x80 ? Character.isLetter(c) : opcode == Op.FOLDED_BOUNDARY && c == CaseFolding.KELVIN_SIGN;
    }

    private int at(int index) {
        return index >= 0 && index < input.length ? input[index] : -1;
    }
}
