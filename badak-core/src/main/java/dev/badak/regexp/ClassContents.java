package dev.badak.regexp;

import dev.badak.unicode.CodePointSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What a character class matches: single characters and, with the v flag, strings of other lengths.
 *
 * @param strings as lists of code points, because two lone surrogates must not fuse
 * @param mayContainStrings whether the syntax allows strings, which forbids negation even if none are left
 */
record ClassContents(CodePointSet characters, Set<List<Integer>> strings, boolean mayContainStrings) {
    ClassContents(CodePointSet characters) {
        this(characters, Set.of(), false);
    }

    ClassContents intersect(ClassContents other) {
        Set<List<Integer>> common = new HashSet<>(strings);
        common.retainAll(other.strings);
        return new ClassContents(
                characters.intersect(other.characters), common, mayContainStrings && other.mayContainStrings);
    }

    ClassContents subtract(ClassContents other) {
        Set<List<Integer>> rest = new HashSet<>(strings);
        rest.removeAll(other.strings);
        return new ClassContents(characters.subtract(other.characters), rest, mayContainStrings);
    }
}
