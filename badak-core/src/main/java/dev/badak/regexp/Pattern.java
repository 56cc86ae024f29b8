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
        Node root,
        boolean unicode,
        int groupCount,
        Map<String, List<Integer>> namedGroups,
        boolean hasBackreferences) {}
