package dev.badak.builtins.regexp;

import dev.badak.regexp.RegExpProgram;
import dev.badak.runtime.Convert;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Strings;
import dev.badak.values.Slice;
import dev.badak.values.Undefined;

/** The forms of <a href="https://tc39.es/ecma262/#sec-regexp.prototype-%symbol.split%">split</a>. */
public final class RegExpSplit {
    private RegExpSplit() {}

    /** The most pieces that the argument allows. */
    public static long maxPieces(Object limit) {
        return limit == Undefined.VALUE ? JSArray.MAX_LENGTH : Convert.toUint32(limit);
    }

    /** Searches ahead, where the specification tries a sticky copy at each position in turn. */
    static JSArray direct(Realm realm, RegExpObject regexp, CharSequence subject, Object limit) {
        RegExpState state = regexp.home;
        RegExpProgram program = regexp.program;
        long max = maxPieces(limit);
        int length = subject.length();
        JSArray pieces = JSArray.empty(realm);
        if (max == 0 || (length == 0 && state.find(program, subject, 0, true))) {
            return pieces;
        }
        int start = 0;
        int from = 0;
        while (pieces.length < max && from < length && state.find(program, subject, from, false)) {
            int[] captures = state.captures();
            if (captures[1] > start && captures[0] < length) {
                pieces.append(Slice.of(subject, start, captures[0]));
                for (int group = 1; group < program.groupCount() && pieces.length < max; group++) {
                    pieces.append(MatchResults.text(subject, captures, group));
                }
                start = captures[1];
            }
            from = state.nextIndex(program, subject);
        }
        return finish(pieces, max, subject, start);
    }

    static JSArray generic(Realm realm, JSObject regexp, CharSequence subject, Object limit) {
        JSObject species = RegExpPrototype.speciesOf(realm, regexp);
        String flags = RegExpExec.flagsOf(regexp);
        Object stickyFlags = flags.indexOf('y') >= 0 ? flags : Strings.concat(flags, "y");
        JSObject splitter = species.construct(new Object[] {regexp, stickyFlags}, species);
        long max = maxPieces(limit);
        int length = subject.length();
        JSArray pieces = JSArray.empty(realm);
        if (max == 0 || (length == 0 && RegExpExec.generic(realm, splitter, subject) != null)) {
            return pieces;
        }
        int start = 0;
        int position = 0;
        while (pieces.length < max && position < length) {
            realm.agent.poll();
            splitter.put(RegExpObject.LAST_INDEX, position);
            JSObject result = RegExpExec.generic(realm, splitter, subject);
            int end = result == null
                    ? start
                    : (int) Math.min(Convert.toLength(splitter.get(RegExpObject.LAST_INDEX)), length);
            if (result == null || end == start) {
                position = (int) RegExpExec.advance(subject, position, RegExpExec.isUnicode(flags));
                continue;
            }
            pieces.append(Slice.of(subject, start, position));
            long groupCount = pieces.length < max ? Properties.lengthOfArrayLike(result) : 0;
            for (long group = 1; group < groupCount && pieces.length < max; group++) {
                pieces.append(result.get(group));
                realm.agent.poll();
            }
            start = end;
            position = end;
        }
        return finish(pieces, max, subject, start);
    }

    /** Adds the rest of the subject as the last piece, if there is room. */
    public static JSArray finish(JSArray pieces, long max, CharSequence subject, int start) {
        if (pieces.length < max) {
            pieces.append(Slice.of(subject, start, subject.length()));
        }
        return pieces;
    }
}
