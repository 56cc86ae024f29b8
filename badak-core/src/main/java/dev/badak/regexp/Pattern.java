package dev.badak.regexp;

import java.util.List;
import java.util.Map;

/**
 * A parsed pattern.
 *
 * @param groupCount the number of groups, with the whole match as group 0
 * @param namedGroups the indices of the groups of each name, in the order of the source
 */
record Pattern(
        Node root, boolean unicode, int groupCount, Map<String, List<Integer>> namedGroups, boolean hasBackreferences) {
    /** Whether the characters must be matched as code points, and not as code units. */
    boolean isWide(Node.Chars chars) {
        return unicode && CharClass.needsCodePoints(chars.set);
    }

    /** The one character that the node stands for, if comparing its code units is enough, or else -1. */
    int literal(Node node) {
        int c = node instanceof Node.Chars chars ? chars.set.single() : -1;
        boolean surrogate = c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE;
        return (unicode ? surrogate : c > Character.MAX_VALUE) ? -1 : c;
    }
}
