package dev.badak.regexp;

import dev.badak.regexp.Assembler.Label;
import dev.badak.unicode.CodePointSet;
import java.util.List;
import java.util.Objects;

/**
 * Turns a tree into code. Each node is told what may follow it. Where the next character alone picks a branch, the
 * code tests that character and pushes no choice point.
 */
final class Emitter {
    /** Factoring a choice nests a new one, so a long common prefix must not go on for ever. */
    private static final int MAX_FACTORING_DEPTH = 24;

    private static final int MIN_SWITCH_ALTERNATIVES = 4;

    /** A shorter literal is quicker to compare unit by unit, and a longer one might not fit in a class file. */
    private static final int MIN_TEXT = 4;

    private static final int MAX_TEXT = 4096;

    private final Pattern pattern;
    private final Assembler out;

    /** Inside a lookbehind. There the next character says nothing. */
    private boolean backward;

    /** How many choices and loops surround the node. Outside all of them, every match passes it exactly once. */
    private int branchDepth;

    private Emitter(Pattern pattern) {
        this.pattern = pattern;
        out = new Assembler(pattern.unicode(), pattern.groupCount());
    }

    static Code emit(Pattern pattern) {
        Emitter emitter = new Emitter(pattern);
        emitter.emit(pattern.root(), NextChar.ANY);
        return emitter.out.add(Op.MATCH).finish();
    }

    private void emit(Node node, NextChar follow) {
        emitFactored(factored(node), follow);
    }

    private Node factored(Node node) {
        return node instanceof Node.Choice choice && !backward && branchDepth < MAX_FACTORING_DEPTH
                ? Alternatives.factor(choice)
                : node;
    }

    private void emitFactored(Node node, NextChar follow) {
        if (node instanceof Node.Chars chars) {
            character(chars);
        } else if (node instanceof Node.Sequence sequence) {
            sequence(sequence.terms, follow);
        } else if (node instanceof Node.Choice choice) {
            choice(choice.alternatives, follow);
        } else if (node instanceof Node.Group group) {
            group(group, follow);
        } else if (node instanceof Node.Repeat repeat) {
            repeat(repeat, follow);
        } else if (node instanceof Node.Lookaround lookaround) {
            lookaround(lookaround);
        } else if (node instanceof Node.Backreference reference) {
            backreference(reference);
        } else {
            out.add(((Node.Assertion) node).opcode);
        }
    }

    private NextChar entry(Node node, NextChar follow) {
        return backward ? NextChar.ANY : node.entry(follow);
    }

    private void character(Node.Chars chars) {
        int literal = pattern.literal(chars);
        if (backward) {
            out.add(Op.SET_BACKWARD).add(chars.set);
        } else if (literal >= 0) {
            text(Character.toString(literal));
        } else if (pattern.isWide(chars)) {
            out.add(Op.RUN).add(chars.set).add(1).add(1);
        } else {
            out.add(Op.SET).add(chars.set);
        }
    }

    private void text(String text) {
        for (int start = 0; start < text.length(); start += MAX_TEXT) {
            String piece = text.substring(start, Math.min(start + MAX_TEXT, text.length()));
            if (piece.length() >= MIN_TEXT) {
                out.add(Op.TEXT).add(piece);
                continue;
            }
            for (int i = 0; i < piece.length(); i++) {
                out.add(Op.CHAR).add(piece.charAt(i));
            }
        }
    }

    private void sequence(List<Node> terms, NextChar follow) {
        if (backward) {
            for (int i = terms.size() - 1; i >= 0; i--) {
                emit(terms.get(i), NextChar.ANY);
            }
            return;
        }
        NextChar[] follows = new NextChar[terms.size()];
        NextChar next = follow;
        for (int i = terms.size() - 1; i >= 0; i--) {
            follows[i] = next;
            next = terms.get(i).entry(next);
        }
        StringBuilder literals = new StringBuilder();
        for (int i = 0; i < terms.size(); i++) {
            int literal = pattern.literal(terms.get(i));
            if (literal >= 0) {
                literals.appendCodePoint(literal);
            } else {
                text(literals.toString());
                literals.setLength(0);
                emit(terms.get(i), follows[i]);
            }
        }
        text(literals.toString());
    }

    private void choice(List<Node> alternatives, NextChar follow) {
        int count = alternatives.size();
        NextChar[] entries = new NextChar[count];
        Label[] tests = new Label[count];
        Label[] bodies = new Label[count];
        for (int i = 0; i < count; i++) {
            entries[i] = entry(alternatives.get(i), follow);
            tests[i] = new Label();
            bodies[i] = new Label();
        }
        boolean switched = count >= MIN_SWITCH_ALTERNATIVES && !backward;
        if (switched) {
            dispatch(entries, bodies);
        }
        // After a switch, only backtracking reaches a test.
        int firstTested = switched ? count : 0;
        Label done = new Label();
        branchDepth++;
        for (int i = 0; i < count; i++) {
            boolean last = i == count - 1;
            out.bind(tests[i]);
            if (i >= firstTested && !last) {
                unless(entries[i], tests[i + 1]);
            }
            out.bind(bodies[i]);
            int rival = nextRival(entries, i);
            if (rival < count) {
                out.add(Op.FORK).add(tests[rival]);
                firstTested = Math.min(firstTested, rival);
            }
            emit(alternatives.get(i), follow);
            if (!last) {
                out.add(Op.GOTO).add(done);
            }
        }
        branchDepth--;
        out.bind(done);
    }

    /** The next alternative that could match where the given one could, or the number of alternatives. */
    private static int nextRival(NextChar[] entries, int index) {
        if (entries[index].isNone()) {
            return index + 1;
        }
        int rival = index + 1;
        while (rival < entries.length && !entries[rival].overlaps(entries[index])) {
            rival++;
        }
        return rival;
    }

    /** Jumps to the first alternative that accepts the next character. */
    private void dispatch(NextChar[] entries, Label[] bodies) {
        Label none = new Label();
        out.add(Op.SWITCH);
        for (int c = 0; c <= Op.CASE_END; c++) {
            int i = 0;
            while (i < entries.length && !entries[i].allowsCase(c)) {
                i++;
            }
            out.add(i < entries.length ? bodies[i] : none);
        }
        out.bind(none);
        out.add(Op.FAIL);
    }

    /** Jumps unless the next character is allowed. */
    private void unless(NextChar allowed, Label target) {
        if (!allowed.allowsEveryChar() || !allowed.end()) {
            out.add(Op.PEEK).add(allowed.toSet()).add(allowed.end() ? 1 : 0).add(target);
        }
    }

    private void group(Node.Group group, NextChar follow) {
        int save = branchDepth == 0 && !pattern.hasBackreferences() ? Op.SAVE_FINAL : Op.SAVE;
        out.add(save).add(2 * group.index + (backward ? 1 : 0));
        emit(group.body, follow);
        out.add(save).add(2 * group.index + (backward ? 0 : 1));
    }

    private void repeat(Node.Repeat repeat, NextChar follow) {
        if (repeat.max == 0) {
            return;
        }
        Node body = factored(repeat.body);
        boolean possessive = repeat.min == repeat.max || !body.first.overlaps(follow);
        branchDepth++;
        if (repeat.min == 1 && repeat.max == 1) {
            emitFactored(body, follow);
        } else if (backward || !(body instanceof Node.Chars chars) || !(possessive || repeat.greedy)) {
            loop(repeat, body, follow);
        } else if (possessive) {
            out.add(Op.RUN).add(chars.set).add(repeat.min).add(repeat.max);
        } else {
            greedyRun(repeat, chars, follow);
        }
        branchDepth--;
    }

    private void greedyRun(Node.Repeat repeat, Node.Chars chars, NextChar follow) {
        if (repeat.min == 1) {
            character(chars);
        } else if (repeat.min > 1) {
            out.add(Op.RUN).add(chars.set).add(repeat.min).add(repeat.min);
        }
        out.add(Op.GREEDY).add(chars.set).add(repeat.max - repeat.min);
        out.add(Op.RETREAT).add(chars.set).add(follow.toSet());
    }

    private void loop(Node.Repeat repeat, Node body, NextChar follow) {
        int min = repeat.min;
        int max = repeat.max;
        boolean checksProgress = body.minLength == 0 && min < max;
        boolean bounded = max > 1 && max != Node.UNBOUNDED;
        boolean counted = bounded || min > (checksProgress ? 0 : 1);
        // The counter starts cleared, at -1, so it is one less than the number of turns made.
        int counter = counted ? out.newRegisters(1) : -1;
        NextChar bodyFollow = max > 1 ? body.first.or(follow) : follow;
        Label head = new Label();
        Label turn = new Label();
        Label exit = new Label();

        if (counted) {
            out.add(Op.CLEAR).add(counter).add(counter + 1);
        } else if (min == 1) {
            out.add(Op.GOTO).add(turn);
        }
        out.bind(head);
        if (counted && min > 0) {
            out.add(Op.IF_BELOW).add(counter).add(min - 1).add(turn);
        }
        if (bounded) {
            Label mayTurn = new Label();
            out.add(Op.IF_BELOW).add(counter).add(max - 1).add(mayTurn);
            out.add(Op.GOTO).add(exit);
            out.bind(mayTurn);
        } else if (max > 1 && !backward && body instanceof Node.Chars chars) {
            skipToFollow(chars, follow);
        }
        turnOrExit(repeat.greedy, entry(body, bodyFollow), backward ? NextChar.ANY : follow, turn, exit);

        out.bind(turn);
        int start = checksProgress ? out.newRegisters(1) : -1;
        if (checksProgress) {
            out.add(Op.SAVE).add(start);
        }
        if (max > 1 && (body.skipsGroups || pattern.hasBackreferences())) {
            clearGroups(body);
        }
        emitFactored(body, bodyFollow);
        if (checksProgress) {
            requireProgress(start, counter, min);
        }
        if (counted) {
            out.add(Op.INCREMENT).add(counter);
        }
        if (max > 1) {
            out.add(Op.LOOP).add(head);
        }
        out.bind(exit);
    }

    /** A lazy loop over single characters takes at once all those before which it could not stop. */
    private void skipToFollow(Node.Chars chars, NextChar follow) {
        CodePointSet skipped = chars.set.subtract(follow.toSet());
        if (!skipped.isEmpty()) {
            out.add(Op.RUN).add(skipped).add(0).add(Node.UNBOUNDED);
        }
    }

    /** Falls through for another turn, or jumps to the exit. */
    private void turnOrExit(boolean greedy, NextChar entry, NextChar follow, Label turn, Label exit) {
        if (!entry.overlaps(follow)) {
            unless(entry, exit);
        } else if (greedy) {
            unless(entry, exit);
            out.add(Op.FORK).add(exit);
        } else {
            unless(follow, turn);
            out.add(Op.FORK).add(turn);
            out.add(Op.GOTO).add(exit);
        }
    }

    /** Only the turns that the minimum demands may match nothing. */
    private void requireProgress(int start, int counter, int min) {
        Label demanded = new Label();
        if (min > 0) {
            out.add(Op.IF_BELOW).add(counter).add(min - 1).add(demanded);
        }
        out.add(Op.PROGRESS).add(start);
        out.bind(demanded);
    }

    private void clearGroups(Node node) {
        if (node.hasGroups()) {
            out.add(Op.CLEAR).add(2 * node.firstGroup).add(2 * node.endGroup);
        }
    }

    private void lookaround(Node.Lookaround lookaround) {
        boolean outerBackward = backward;
        int outerDepth = branchDepth;
        backward = lookaround.behind;
        Label absent = new Label();
        if (lookaround.negated) {
            unless(entry(lookaround.body, NextChar.ANY), absent);
        }
        // The cut drops the entries that would undo the body's captures, so these must lie below the mark.
        clearGroups(lookaround.body);
        int mark = out.newRegisters(2);
        out.add(Op.MARK).add(mark);
        if (lookaround.negated) {
            out.add(Op.FORK).add(absent);
            branchDepth++;
        }
        emit(lookaround.body, NextChar.ANY);
        out.add(Op.CUT).add(mark);
        if (lookaround.negated) {
            out.add(Op.FAIL);
        }
        out.bind(absent);
        backward = outerBackward;
        branchDepth = outerDepth;
    }

    private void backreference(Node.Backreference reference) {
        int mode = (reference.ignoreCase ? Op.MODE_IGNORE_CASE : 0)
                | (pattern.unicode() ? Op.MODE_UNICODE : 0)
                | (backward ? Op.MODE_BACKWARD : 0);
        List<Integer> groups = reference.name == null
                ? List.of(reference.index)
                : Objects.requireNonNull(pattern.namedGroups().get(reference.name));
        // At most one group of a name takes part, and the others match the empty string.
        for (int group : groups) {
            out.add(Op.BACKREFERENCE).add(group).add(mode);
        }
    }
}
