package dev.badak.builtins.regexp;

import dev.badak.regexp.RegExpFlags;
import dev.badak.regexp.RegExpProgram;
import dev.badak.runtime.Convert;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Strings;
import dev.badak.values.Null;
import dev.badak.values.Numbers;
import dev.badak.values.PropertyKey;
import org.jspecify.annotations.Nullable;

/** <a href="https://tc39.es/ecma262/#sec-regexpexec">RegExpExec</a> and the operations around it. */
final class RegExpExec {
    static final PropertyKey EXEC = PropertyKey.of("exec");

    private RegExpExec() {}

    /** Calls whatever {@code exec} the object has. Null stands for no match. */
    static @Nullable JSObject generic(Realm realm, JSObject regexp, CharSequence subject) {
        RegExpObject plain = RegExpObject.asPlain(realm, regexp);
        if (plain != null) {
            return builtin(realm, plain, subject);
        }
        if (!(regexp.get(EXEC) instanceof JSObject exec) || !exec.isCallable()) {
            return builtin(realm, RegExpObject.require(regexp, "RegExp.prototype.exec"), subject);
        }
        Object result = exec.call(regexp, subject);
        if (result instanceof JSObject object) {
            return object;
        }
        if (result != Null.VALUE) {
            throw RegExpMessages.INVALID_RESULT.error(result);
        }
        return null;
    }

    static @Nullable JSArray builtin(Realm realm, RegExpObject regexp, CharSequence subject) {
        return matches(regexp, subject)
                ? MatchResults.array(realm, regexp.program, subject, regexp.home.captures())
                : null;
    }

    /** RegExpBuiltinExec without its result: a match is left in the captures of the regular expression's home. */
    static boolean matches(RegExpObject regexp, CharSequence subject) {
        // Converting the index may run a script that recompiles the pattern.
        long lastIndex = Convert.toLength(regexp.lastIndex());
        RegExpProgram program = regexp.program;
        RegExpState state = regexp.home;
        if (!program.has(RegExpFlags.GLOBAL | RegExpFlags.STICKY)) {
            return state.find(program, subject, 0, false);
        }
        boolean found = lastIndex <= Strings.length(subject) && state.find(program, subject, (int) lastIndex);
        regexp.setLastIndex(found ? state.captures()[1] : 0);
        return found;
    }

    /** AdvanceStringIndex. */
    static long advance(CharSequence subject, long index, boolean unicode) {
        return unicode && index < subject.length()
                ? index + Character.charCount(Character.codePointAt(subject, (int) index))
                : index + 1;
    }

    /** Gives the matched text of a result. If that is empty, it moves {@code lastIndex} on so that a loop ends. */
    static CharSequence stepOver(JSObject regexp, JSObject result, CharSequence subject, boolean unicode) {
        CharSequence matched = Convert.toStringValue(result.get(0));
        if (matched.isEmpty()) {
            long index = Convert.toLength(regexp.get(RegExpObject.LAST_INDEX));
            regexp.put(RegExpObject.LAST_INDEX, Numbers.box(advance(subject, index, unicode)));
        }
        return matched;
    }

    static String flagsOf(JSObject regexp) {
        return Convert.toString(regexp.get(RegExpPrototype.FLAGS));
    }

    static boolean isUnicode(String flags) {
        return flags.indexOf('u') >= 0 || flags.indexOf('v') >= 0;
    }

    static boolean isGlobal(String flags) {
        return flags.indexOf('g') >= 0;
    }
}
