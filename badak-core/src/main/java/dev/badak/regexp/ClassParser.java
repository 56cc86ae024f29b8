package dev.badak.regexp;

import static dev.badak.regexp.PatternReader.END;
import static dev.badak.regexp.PatternReader.isOneOf;

import dev.badak.unicode.CaseFolding;
import dev.badak.unicode.CodePointSet;
import dev.badak.unicode.UnicodeProperties;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Parses character classes and class escapes. Where case is ignored, every result holds all cases of its members. */
final class ClassParser {
    private static final CodePointSet DIGITS = CodePointSet.range('0', '9');
    private static final CodePointSet WORD = CodePointSet.ranges("09AZ__az");
    private static final CodePointSet SPACE = CodePointSet.ranges(
            "\t\r  \u00A0\u00A0\u1680\u1680\u2000\u200A\u2028\u2029\u202F\u202F\u205F\u205F\u3000\u3000\uFEFF\uFEFF");

    /** A few letters can name thousands of strings, each of which becomes code. */
    private static final int MAX_PROPERTY_STRINGS = 100_000;

    private final PatternReader in;
    private int propertyStrings;

    ClassParser(PatternReader in) {
        this.in = in;
    }

    /** Parses a class after its opening bracket. */
    ClassContents characterClass() {
        in.descend();
        boolean negated = in.eat('^');
        ClassContents contents = in.unicodeSets ? setExpression() : new ClassContents(classRanges());
        in.ascend();
        return negated ? negate(contents) : contents;
    }

    /** Parses an escape such as {@code \d} or {@code \p{L}}, if one comes next. */
    @Nullable
    ClassContents classEscape() {
        int letter = in.peek(1);
        if (in.peek() != '\\' || !isOneOf(letter, in.unicode ? "dDsSwWpP" : "dDsSwW")) {
            return null;
        }
        in.position += 2;
        boolean negated = letter < 'a';
        if (letter == 'p' || letter == 'P') {
            return property(negated);
        }
        CodePointSet set = switch (letter) {
            case 'd', 'D' -> DIGITS;
            case 's', 'S' -> SPACE;
            default -> in.fold(WORD);
        };
        return new ClassContents(negated ? set.complement() : set);
    }

    private ClassContents negate(ClassContents contents) {
        if (contents.mayContainStrings()) {
            throw in.error("Negated character class may contain strings");
        }
        return new ClassContents(contents.characters().complement());
    }

    private ClassContents property(boolean negated) {
        int close = in.eat('{') ? in.source.indexOf('}', in.position) : -1;
        if (close < 0) {
            throw in.error("Invalid property name");
        }
        String name = in.source.substring(in.position, close);
        in.position = close + 1;
        int equals = name.indexOf('=');
        CodePointSet set = equals < 0
                ? UnicodeProperties.find(name)
                : UnicodeProperties.find(name.substring(0, equals), name.substring(equals + 1));
        if (set != null) {
            // The u flag negates before it folds, and the v flag after.
            return new ClassContents(
                    !negated ? in.fold(set) : in.unicodeSets ? in.fold(set).complement() : in.fold(set.complement()));
        }
        CodePointSet singles = in.unicodeSets && !negated ? UnicodeProperties.findOfStrings(name) : null;
        if (singles == null) {
            throw in.error("Invalid property name");
        }
        Set<List<Integer>> strings = new HashSet<>();
        for (String text : UnicodeProperties.strings(name)) {
            strings.add(text.codePoints().map(this::canonical).boxed().toList());
        }
        propertyStrings += strings.size();
        if (propertyStrings > MAX_PROPERTY_STRINGS) {
            throw in.error("Regular expression too large");
        }
        return new ClassContents(in.fold(singles), strings, true);
    }

    private int canonical(int c) {
        return in.ignoresCase() ? CaseFolding.UNICODE.canonical(c) : c;
    }

    /** The contents of a class without the v flag. */
    private CodePointSet classRanges() {
        // Escapes are folded already, and folding one like \S again would need the tables.
        CodePointSet.Builder escapes = new CodePointSet.Builder();
        CodePointSet.Builder literals = new CodePointSet.Builder();
        while (!in.eat(']')) {
            int first = classAtom(escapes, literals);
            if (in.peek() != '-' || in.peek(1) == ']') {
                continue;
            }
            in.position++;
            int last = classAtom(escapes, literals);
            if (first >= 0 && last >= 0) {
                literals.add(range(first, last));
            } else if (in.unicode) {
                throw in.error("Invalid character class");
            } else {
                literals.add('-', '-');
            }
        }
        return in.fold(literals.build()).union(escapes.build());
    }

    /** Adds one atom to the builder of its kind. Gives the character, or -1 for a class escape. */
    private int classAtom(CodePointSet.Builder escapes, CodePointSet.Builder literals) {
        ClassContents escape = classEscape();
        if (escape != null) {
            escapes.add(escape.characters());
            return -1;
        }
        int c = character();
        literals.add(c, c);
        return c;
    }

    private int character() {
        if (in.peek() == END) {
            throw in.error("Unterminated character class");
        }
        return in.eat('\\') ? in.characterEscape(true) : in.next();
    }

    private CodePointSet range(int first, int last) {
        if (first > last) {
            throw in.error("Range out of order in character class");
        }
        return CodePointSet.range(first, last);
    }

    /** The contents of a class with the v flag. */
    private ClassContents setExpression() {
        if (in.eat(']')) {
            return new ClassContents(CodePointSet.EMPTY);
        }
        ClassContents result = setOperand(true);
        if (!atSetOperator()) {
            return union(result);
        }
        boolean intersection = in.peek() == '&';
        while (!in.eat(']')) {
            if (!in.eat(intersection ? "&&" : "--") || in.peek() == (intersection ? '&' : '-')) {
                throw in.peek() == END ? in.error("Unterminated character class") : invalidSetOperation();
            }
            ClassContents operand = setOperand(false);
            result = intersection ? result.intersect(operand) : result.subtract(operand);
        }
        return result;
    }

    private ClassContents union(ClassContents first) {
        CodePointSet.Builder characters = new CodePointSet.Builder();
        Set<List<Integer>> strings = new HashSet<>();
        boolean mayContainStrings = false;
        for (ClassContents operand = first; ; operand = setOperand(true)) {
            characters.add(operand.characters());
            strings.addAll(operand.strings());
            mayContainStrings |= operand.mayContainStrings();
            if (in.eat(']')) {
                return new ClassContents(characters.build(), strings, mayContainStrings);
            }
        }
    }

    private boolean atSetOperator() {
        return isOneOf(in.peek(), "&-") && in.peek(1) == in.peek();
    }

    private RegExpSyntaxException invalidSetOperation() {
        return in.error("Invalid set operation in character class");
    }

    private ClassContents setOperand(boolean allowRange) {
        if (in.eat('[')) {
            return characterClass();
        }
        if (in.eat("\\q{")) {
            return stringDisjunction();
        }
        ClassContents escape = classEscape();
        if (escape != null) {
            return escape;
        }
        int first = setCharacter();
        int last = first;
        if (allowRange && !atSetOperator() && in.eat('-')) {
            last = setCharacter();
            if (atSetOperator()) {
                throw invalidSetOperation();
            }
        }
        return new ClassContents(in.fold(range(first, last)));
    }

    private ClassContents stringDisjunction() {
        CodePointSet.Builder characters = new CodePointSet.Builder();
        Set<List<Integer>> strings = new HashSet<>();
        do {
            List<Integer> string = new ArrayList<>();
            while (!isOneOf(in.peek(), "|}")) {
                string.add(canonical(setCharacter()));
            }
            if (string.size() == 1) {
                characters.add(string.get(0), string.get(0));
            } else {
                strings.add(string);
            }
        } while (in.next() == '|');
        return new ClassContents(in.fold(characters.build()), strings, !strings.isEmpty());
    }

    private int setCharacter() {
        if (in.peek(1) == in.peek() && isOneOf(in.peek(), "&-!#$%*+,.:;<=>?@^`~")) {
            throw invalidSetOperation();
        }
        if (isOneOf(in.peek(), "()[]{}/-|")) {
            throw in.error("Invalid character in character class");
        }
        return character();
    }
}
