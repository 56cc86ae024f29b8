package dev.badak.regexp;

import static dev.badak.regexp.PatternReader.END;
import static dev.badak.regexp.PatternReader.isOneOf;

import dev.badak.unicode.CodePointSet;
import dev.badak.values.Work;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Parses the structure of a <a href="https://tc39.es/ecma262/#sec-patterns">pattern</a>, with Annex B's leniency. */
final class PatternParser {
    static final int MAX_GROUPS = 32_767;

    private static final int MODIFIABLE = RegExpFlags.IGNORE_CASE | RegExpFlags.MULTILINE | RegExpFlags.DOT_ALL;
    private static final CodePointSet DOT = Node.Assertion.LINE_TERMINATORS.complement();

    private final PatternReader in;
    private final ClassParser classes;
    private final Map<String, List<Integer>> namedGroups = new LinkedHashMap<>();
    private final List<String> referencedNames = new ArrayList<>();
    private int groupCount = 1;
    private int partCount;
    private boolean hasBackreferences;

    /** The alternative being parsed, with the first group index of its disjunction and its own. */
    private record Scope(@Nullable Scope outer, int disjunctionStart, int alternativeStart) {}

    private PatternParser(PatternReader in) {
        this.in = in;
        classes = new ClassParser(in);
    }

    static Pattern parse(String source, int flags) {
        return new PatternParser(new PatternReader(source, flags, true)).pattern();
    }

    /** Parses for the errors and the groups only: the tree does not ignore case. */
    static Pattern check(String source, int flags) {
        return new PatternParser(new PatternReader(source, flags, false)).pattern();
    }

    private Pattern pattern() {
        Node root = disjunction(null);
        if (in.peek() != END) {
            throw in.error("Unmatched ')'");
        }
        if (!namedGroups.keySet().containsAll(referencedNames)) {
            throw in.error("Invalid named capture referenced");
        }
        return new Pattern(root, in.unicode, groupCount, namedGroups, hasBackreferences);
    }

    private Node disjunction(@Nullable Scope outer) {
        int start = groupCount;
        List<Node> alternatives = new ArrayList<>();
        do {
            Work.build(++partCount);
            Scope scope = new Scope(outer, start, groupCount);
            List<Node> terms = new ArrayList<>();
            while (in.peek() != END && in.peek() != '|' && in.peek() != ')') {
                Work.build(++partCount);
                Node term = term(scope);
                if (term instanceof Node.Sequence group) {
                    terms.addAll(group.terms);
                } else {
                    terms.add(term);
                }
            }
            alternatives.add(Node.sequence(terms));
        } while (in.eat('|'));
        return Node.choice(alternatives);
    }

    private Node term(Scope scope) {
        switch (in.peek()) {
            case '^' -> {
                in.position++;
                return new Node.Assertion(in.has(RegExpFlags.MULTILINE) ? Op.LINE_START : Op.INPUT_START);
            }
            case '$' -> {
                in.position++;
                return new Node.Assertion(in.has(RegExpFlags.MULTILINE) ? Op.LINE_END : Op.INPUT_END);
            }
            case '(' -> {
                in.position++;
                return group(scope);
            }
            default -> {
                if (in.peek() != '\\' || !isOneOf(in.peek(1), "bB")) {
                    return quantified(atom());
                }
                boolean negated = in.peek(1) == 'B';
                in.position += 2;
                Node boundary = new Node.Assertion(in.unicode && in.ignoresCase() ? Op.FOLDED_BOUNDARY : Op.BOUNDARY);
                return negated ? new Node.Lookaround(boundary, false, true) : boundary;
            }
        }
    }

    private Node atom() {
        if (in.eat('.')) {
            return new Node.Chars(in.has(RegExpFlags.DOT_ALL) ? CodePointSet.ALL : DOT);
        }
        if (in.eat('[')) {
            return classNode(classes.characterClass());
        }
        if (in.peek() == '\\') {
            return atomEscape();
        }
        if (isOneOf(in.peek(), "*+?") || (in.peek() == '{' && (in.unicode || braces() != null))) {
            throw in.error("Nothing to repeat");
        }
        if (in.unicode && isOneOf(in.peek(), "}]")) {
            throw in.error("Lone quantifier brackets");
        }
        return literal(in.next());
    }

    private Node literal(int c) {
        return new Node.Chars(in.fold(CodePointSet.of(c)));
    }

    private Node atomEscape() {
        ClassContents escape = classes.classEscape();
        if (escape != null) {
            return classNode(escape);
        }
        int start = ++in.position;
        if (in.peek() >= '1' && in.peek() <= '9') {
            long index = in.decimal();
            if (index <= in.totalGroups()) {
                return backreference(null, (int) index);
            }
            in.position = start;
        } else if (in.peek() == 'k' && in.hasNamedReferences()) {
            if (!in.eat("k<")) {
                throw in.error("Invalid named reference");
            }
            String name = in.groupName();
            referencedNames.add(name);
            return backreference(name, 0);
        }
        return literal(in.characterEscape(false));
    }

    private Node backreference(@Nullable String name, int index) {
        hasBackreferences = true;
        return new Node.Backreference(name, index, in.ignoresCase());
    }

    /** A class with strings is a choice that tries the longest first. */
    private Node classNode(ClassContents contents) {
        Node characters = new Node.Chars(contents.characters());
        if (contents.strings().isEmpty()) {
            return characters;
        }
        List<Node> alternatives = new ArrayList<>(List.of(characters));
        for (List<Integer> string : contents.strings()) {
            alternatives.add(Node.sequence(string.stream().map(this::literal).toList()));
        }
        alternatives.sort(Comparator.comparingInt(alternative -> -alternative.minLength));
        return Node.choice(alternatives);
    }

    /** Parses a group of any kind after its opening parenthesis, with its quantifier. */
    private Node group(Scope scope) {
        if (!in.eat('?')) {
            return quantified(capture(scope));
        }
        boolean behind = in.eat('<');
        if (isOneOf(in.peek(), "=!")) {
            boolean negated = in.next() == '!';
            Node lookaround = new Node.Lookaround(groupBody(scope), behind, negated);
            return behind || in.unicode ? lookaround : quantified(lookaround);
        }
        if (behind) {
            declare(in.groupName(), scope);
            return quantified(capture(scope));
        }
        int outerFlags = in.flags;
        applyModifiers();
        Node body = groupBody(scope);
        in.flags = outerFlags;
        return quantified(body);
    }

    private Node capture(Scope scope) {
        if (groupCount > MAX_GROUPS) {
            throw in.error("Too many captures");
        }
        int index = groupCount++;
        return new Node.Group(index, groupBody(scope));
    }

    private Node groupBody(Scope scope) {
        in.descend();
        Node body = disjunction(scope);
        in.ascend();
        if (!in.eat(')')) {
            throw in.error("Unterminated group");
        }
        return body;
    }

    /** Names the next group. Groups may share a name only if they lie in different alternatives. */
    private void declare(String name, Scope scope) {
        List<Integer> indices = namedGroups.get(name);
        if (indices == null) {
            indices = new ArrayList<>();
            namedGroups.put(name, indices);
        } else {
            int previous = indices.get(indices.size() - 1);
            Scope common = scope;
            while (common.outer != null && previous < common.disjunctionStart) {
                common = common.outer;
            }
            if (previous >= common.alternativeStart) {
                throw in.error("Duplicate capture group name");
            }
        }
        indices.add(groupCount);
    }

    private void applyModifiers() {
        int added = modifiers(0);
        boolean removes = in.eat('-');
        int removed = removes ? modifiers(added) : 0;
        if (!in.eat(':')) {
            throw in.error("Invalid group");
        }
        if (removes && (added | removed) == 0) {
            throw in.error("Invalid flag group");
        }
        in.flags = (in.flags | added) & ~removed;
    }

    private int modifiers(int taken) {
        int flags = 0;
        while ((RegExpFlags.ofLetter(in.peek()) & MODIFIABLE) != 0) {
            int flag = RegExpFlags.ofLetter(in.next());
            if (((flags | taken) & flag) != 0) {
                throw in.error("Repeated flag in flag group");
            }
            flags |= flag;
        }
        return flags;
    }

    private record Bounds(long min, long max) {}

    private Node quantified(Node atom) {
        Bounds bounds;
        if (in.peek() == '{') {
            bounds = braces();
            if (bounds == null && in.unicode) {
                throw in.error("Incomplete quantifier");
            }
        } else if (isOneOf(in.peek(), "*+?")) {
            int symbol = in.next();
            bounds = new Bounds(symbol == '+' ? 1 : 0, symbol == '?' ? 1 : Long.MAX_VALUE);
        } else {
            bounds = null;
        }
        if (bounds == null) {
            return atom;
        }
        if (bounds.min > bounds.max) {
            throw in.error("numbers out of order in {} quantifier");
        }
        return new Node.Repeat(atom, Node.saturate(bounds.min), Node.saturate(bounds.max), !in.eat('?'));
    }

    /** Reads a quantifier in braces. Gives null, and stays, if the brace begins none. */
    private @Nullable Bounds braces() {
        int start = in.position++;
        long min = in.decimal();
        long max = in.eat(',') ? in.decimal() : min;
        if (min >= 0 && in.eat('}')) {
            return new Bounds(min, max < 0 ? Long.MAX_VALUE : max);
        }
        in.position = start;
        return null;
    }
}
