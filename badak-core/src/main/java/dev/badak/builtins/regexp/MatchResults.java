package dev.badak.builtins.regexp;

import dev.badak.regexp.RegExpFlags;
import dev.badak.regexp.RegExpProgram;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Shape;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.PropertyKey;
import dev.badak.values.Slice;
import dev.badak.values.Undefined;
import java.util.List;
import java.util.Map;

/** Turns the matcher's captures into the values that scripts see. */
final class MatchResults {
    static final PropertyKey INDEX = PropertyKey.of("index");
    static final PropertyKey GROUPS = PropertyKey.of("groups");

    private static final Shape RESULT = JSArray.SHAPE
            .withGeneral(INDEX, Attributes.DEFAULT)
            .withGeneral(PropertyKey.of("input"), Attributes.DEFAULT)
            .withGeneral(GROUPS, Attributes.DEFAULT);

    private MatchResults() {}

    /** The result of {@code exec}. */
    static JSArray array(Realm realm, RegExpProgram program, CharSequence subject, int[] captures) {
        Object[] texts = texts(program, subject, captures);
        JSArray result = new JSArray(RESULT, realm.arrayPrototype, texts, texts.length);
        result.overflow = new Object[] {captures[0], subject, groups(program, texts)};
        if (program.has(RegExpFlags.HAS_INDICES)) {
            result.createDataProperty(PropertyKey.of("indices"), indices(realm, program, captures));
        }
        return result;
    }

    static Object[] texts(RegExpProgram program, CharSequence subject, int[] captures) {
        Object[] texts = new Object[program.groupCount()];
        for (int group = 0; group < texts.length; group++) {
            texts[group] = text(subject, captures, group);
        }
        return texts;
    }

    /** The text of a group, or undefined if it took no part. */
    static Object text(CharSequence subject, int[] captures, int group) {
        int start = captures[2 * group];
        return start < 0 ? Undefined.VALUE : Slice.of(subject, start, captures[2 * group + 1]);
    }

    /** An object with the value of each named group, or undefined if the pattern names none. */
    static Object groups(RegExpProgram program, Object[] valuesByGroup) {
        return program.namedGroups().isEmpty() ? Undefined.VALUE : namedValues(program, valuesByGroup);
    }

    private static JSObject namedValues(RegExpProgram program, Object[] valuesByGroup) {
        JSObject groups = JSObject.create(null);
        for (Map.Entry<String, List<Integer>> named : program.namedGroups().entrySet()) {
            Object value = Undefined.VALUE;
            for (int group : named.getValue()) {
                value = value == Undefined.VALUE ? valuesByGroup[group] : value;
            }
            groups.createDataProperty(PropertyKey.of(named.getKey()), value);
        }
        return groups;
    }

    private static JSArray indices(Realm realm, RegExpProgram program, int[] captures) {
        Object[] pairs = new Object[program.groupCount()];
        for (int group = 0; group < pairs.length; group++) {
            int start = captures[2 * group];
            pairs[group] = start < 0 ? Undefined.VALUE : JSArray.of(realm, start, captures[2 * group + 1]);
        }
        JSArray indices = JSArray.of(realm, pairs);
        indices.createDataProperty(GROUPS, groups(program, pairs));
        return indices;
    }
}
