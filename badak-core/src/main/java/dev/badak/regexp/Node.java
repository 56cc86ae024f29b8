package dev.badak.regexp;

import dev.badak.unicode.CodePointSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A part of a pattern. Each constructor derives from the children what the emitter needs to know about the node. */
abstract sealed class Node {
    static final int UNBOUNDED = Integer.MAX_VALUE;

    /** What the node itself accepts as the next character, when it is matched forwards. */
    NextChar first = NextChar.NONE;

    /** Whether the node can succeed without a look at the next character, and leave that to what follows. */
    boolean transparent = true;

    /** No match is shorter than this many code units. */
    int minLength;

    /** No match is longer than this. */
    int maxLength;

    /** Whether the node matches only at the start of the input. */
    boolean anchored;

    /** The node holds the groups from {@code firstGroup} up to, but without, {@code endGroup}. */
    int firstGroup = Integer.MAX_VALUE;

    int endGroup;

    /** Whether a match can leave one of the node's groups out. */
    boolean skipsGroups;

    /** What must come next for this node, and then whatever accepts {@code follow}, to match. */
    final NextChar entry(NextChar follow) {
        return transparent ? first.or(follow) : first;
    }

    final boolean hasGroups() {
        return firstGroup < endGroup;
    }

    final void includeGroups(Node child, boolean optional) {
        firstGroup = Math.min(firstGroup, child.firstGroup);
        endGroup = Math.max(endGroup, child.endGroup);
        skipsGroups |= child.skipsGroups || (optional && child.hasGroups());
    }

    final void startLike(Node child) {
        first = child.first;
        transparent = child.transparent;
        anchored = child.anchored;
    }

    static int saturate(long count) {
        return (int) Math.min(count, UNBOUNDED);
    }

    static Node sequence(List<Node> terms) {
        return terms.size() == 1 ? terms.get(0) : new Sequence(terms);
    }

    static Node choice(List<Node> alternatives) {
        return alternatives.size() == 1 ? alternatives.get(0) : new Choice(alternatives);
    }

    /** One character of a set. */
    static final class Chars extends Node {
        final CodePointSet set;

        Chars(CodePointSet set) {
            this.set = set;
            first = NextChar.of(set);
            transparent = false;
            minLength = 1;
            maxLength = Character.charCount(set.max());
        }
    }

    static final class Sequence extends Node {
        final List<Node> terms;

        Sequence(List<Node> terms) {
            this.terms = terms;
            for (Node term : terms) {
                if (transparent) {
                    first = first.or(term.first);
                    transparent = term.transparent;
                }
                // An anchor further on can only hold if all before it matched nothing at the start.
                anchored |= term.anchored;
                minLength = saturate((long) minLength + term.minLength);
                maxLength = saturate((long) maxLength + term.maxLength);
                includeGroups(term, false);
            }
        }
    }

    static final class Choice extends Node {
        final List<Node> alternatives;

        Choice(List<Node> alternatives) {
            this.alternatives = alternatives;
            transparent = false;
            anchored = true;
            minLength = UNBOUNDED;
            for (Node alternative : alternatives) {
                first = first.or(alternative.first);
                transparent |= alternative.transparent;
                anchored &= alternative.anchored;
                minLength = Math.min(minLength, alternative.minLength);
                maxLength = Math.max(maxLength, alternative.maxLength);
                includeGroups(alternative, true);
            }
        }
    }

    /** A capturing group. */
    static final class Group extends Node {
        final int index;
        final Node body;

        Group(int index, Node body) {
            this.index = index;
            this.body = body;
            startLike(body);
            minLength = body.minLength;
            maxLength = body.maxLength;
            firstGroup = index;
            endGroup = index + 1;
            includeGroups(body, false);
        }
    }

    static final class Repeat extends Node {
        final Node body;
        final int min;
        final int max;
        final boolean greedy;

        Repeat(Node body, int min, int max, boolean greedy) {
            this.body = body;
            this.min = min;
            this.max = max;
            this.greedy = greedy;
            first = body.first;
            transparent = body.transparent || min == 0;
            anchored = body.anchored && min > 0;
            minLength = saturate((long) body.minLength * min);
            maxLength = saturate((long) body.maxLength * max);
            includeGroups(body, min == 0);
        }
    }

    static final class Lookaround extends Node {
        final Node body;
        final boolean behind;
        final boolean negated;

        Lookaround(Node body, boolean behind, boolean negated) {
            this.body = body;
            this.behind = behind;
            this.negated = negated;
            if (!behind && !negated && !body.transparent) {
                startLike(body);
            }
            includeGroups(body, negated);
        }
    }

    /** A test of the position, named by the instruction that makes it. */
    static final class Assertion extends Node {
        static final CodePointSet LINE_TERMINATORS = CodePointSet.ranges("\n\n\r\r\u2028\u2029");

        final int opcode;

        Assertion(int opcode) {
            this.opcode = opcode;
            anchored = opcode == Op.INPUT_START;
            if (opcode == Op.INPUT_END || opcode == Op.LINE_END) {
                first = opcode == Op.LINE_END ? NextChar.of(LINE_TERMINATORS).or(NextChar.END) : NextChar.END;
                transparent = false;
            }
        }
    }

    /** A reference to the groups of a name or, if that is null, to the group of an index. */
    static final class Backreference extends Node {
        final @Nullable String name;
        final int index;
        final boolean ignoreCase;

        Backreference(@Nullable String name, int index, boolean ignoreCase) {
            this.name = name;
            this.index = index;
            this.ignoreCase = ignoreCase;
            first = NextChar.ANY;
            maxLength = UNBOUNDED;
        }
    }
}
