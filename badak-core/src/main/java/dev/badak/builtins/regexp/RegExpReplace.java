package dev.badak.builtins.regexp;

import dev.badak.regexp.RegExpProgram;
import dev.badak.runtime.Calls;
import dev.badak.runtime.Convert;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Strings;
import dev.badak.values.Undefined;
import java.util.ArrayList;
import java.util.List;

/** The forms of <a href="https://tc39.es/ecma262/#sec-regexp.prototype-%symbol.replace%">replace</a>. */
final class RegExpReplace {
    private RegExpReplace() {}

    static Object first(RegExpObject regexp, CharSequence subject, Replacement replacement) {
        if (!RegExpExec.matches(regexp, subject)) {
            return subject;
        }
        int[] captures = regexp.home.captures();
        return Replacement.splice(
                subject, captures[0], captures[1], replacement.forCaptures(regexp.program, subject, captures));
    }

    /** A replacer runs between the searches. They read nothing that it can change, so it might as well run after. */
    static CharSequence all(RegExpObject regexp, CharSequence subject, Replacement replacement) {
        RegExpState state = regexp.home;
        RegExpProgram program = regexp.program;
        regexp.setLastIndex(0);
        if (!state.find(program, subject, 0)) {
            return subject;
        }
        int length = subject.length();
        StringBuilder out = new StringBuilder(length + 16);
        int copied = 0;
        int from;
        do {
            int[] captures = state.captures();
            Strings.append(out, subject, copied, captures[0]);
            copied = captures[1];
            from = state.nextIndex(program, subject);
            Strings.append(out, replacement.forCaptures(program, subject, captures));
        } while (from <= length && state.find(program, subject, from));
        Strings.append(out, subject, copied, length);
        return out.toString();
    }

    static String generic(Realm realm, JSObject regexp, CharSequence subject, Replacement replacement) {
        StringBuilder out = new StringBuilder();
        int length = subject.length();
        int copied = 0;
        for (JSObject result : results(realm, regexp, subject)) {
            long groupCount = Properties.lengthOfArrayLike(result);
            CharSequence matched = Convert.toStringValue(result.get(0));
            int position = (int) Math.min(Convert.toLength(result.get(MatchResults.INDEX)), length);
            Object[] texts = texts(result, matched, groupCount);
            CharSequence inserted = replacement.forMatch(subject, position, texts, result.get(MatchResults.GROUPS));
            // Only a replaced exec can go backwards.
            if (position >= copied) {
                Strings.append(out, subject, copied, position);
                Strings.append(out, inserted);
                copied = position + matched.length();
            }
        }
        Strings.append(out, subject, Math.min(copied, length), length);
        return out.toString();
    }

    private static List<JSObject> results(Realm realm, JSObject regexp, CharSequence subject) {
        String flags = RegExpExec.flagsOf(regexp);
        boolean global = RegExpExec.isGlobal(flags);
        if (global) {
            regexp.put(RegExpObject.LAST_INDEX, 0);
        }
        List<JSObject> results = new ArrayList<>();
        for (JSObject result; (result = RegExpExec.generic(realm, regexp, subject)) != null; ) {
            results.add(result);
            if (!global) {
                break;
            }
            RegExpExec.stepOver(regexp, result, subject, RegExpExec.isUnicode(flags));
            realm.agent.poll();
        }
        return results;
    }

    private static Object[] texts(JSObject result, CharSequence matched, long groupCount) {
        List<Object> texts = new ArrayList<>(List.of(matched));
        for (long group = 1; group < groupCount; group++) {
            if (group >= Calls.MAX_ARGUMENTS) {
                throw Messages.TOO_MANY_ARGUMENTS.error(Calls.MAX_ARGUMENTS);
            }
            Object text = result.get(group);
            texts.add(text == Undefined.VALUE ? text : Convert.toStringValue(text));
        }
        return texts.toArray();
    }
}
