package dev.badak.builtins.regexp;

import dev.badak.regexp.RegExpFlags;
import dev.badak.regexp.RegExpProgram;
import dev.badak.runtime.Compare;
import dev.badak.runtime.Convert;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Strings;
import dev.badak.runtime.builtin.Getter;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Null;
import dev.badak.values.Numbers;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** <a href="https://tc39.es/ecma262/#sec-properties-of-the-regexp-prototype-object">RegExp.prototype</a>. */
@MembersOf(Intrinsic.REG_EXP_PROTOTYPE)
public final class RegExpPrototype {
    static final PropertyKey FLAGS = PropertyKey.of("flags");
    static final PropertyKey SOURCE = PropertyKey.of("source");

    /** In the order of {@link RegExpFlags#LETTERS}. */
    static final List<PropertyKey> FLAG_KEYS = List.of(
            PropertyKey.of("hasIndices"),
            PropertyKey.of("global"),
            PropertyKey.of("ignoreCase"),
            PropertyKey.of("multiline"),
            PropertyKey.of("dotAll"),
            PropertyKey.of("unicode"),
            PropertyKey.of("unicodeSets"),
            PropertyKey.of("sticky"));

    private RegExpPrototype() {}

    @Method
    public static Object exec(Realm realm, Object self, Object string) {
        RegExpObject regexp = RegExpObject.require(self, "RegExp.prototype.exec");
        return orNull(RegExpExec.builtin(realm, regexp, Convert.toStringValue(string)));
    }

    @Getter
    public static Object dotAll(Realm realm, Object self) {
        return flag(realm, self, RegExpFlags.DOT_ALL);
    }

    @Getter
    public static Object global(Realm realm, Object self) {
        return flag(realm, self, RegExpFlags.GLOBAL);
    }

    @Getter
    public static Object hasIndices(Realm realm, Object self) {
        return flag(realm, self, RegExpFlags.HAS_INDICES);
    }

    @Getter
    public static Object ignoreCase(Realm realm, Object self) {
        return flag(realm, self, RegExpFlags.IGNORE_CASE);
    }

    @Getter
    public static Object multiline(Realm realm, Object self) {
        return flag(realm, self, RegExpFlags.MULTILINE);
    }

    @Getter
    public static Object sticky(Realm realm, Object self) {
        return flag(realm, self, RegExpFlags.STICKY);
    }

    @Getter
    public static Object unicode(Realm realm, Object self) {
        return flag(realm, self, RegExpFlags.UNICODE);
    }

    @Getter
    public static Object unicodeSets(Realm realm, Object self) {
        return flag(realm, self, RegExpFlags.UNICODE_SETS);
    }

    @Getter
    public static String flags(Realm realm, Object self) {
        RegExpObject plain = RegExpObject.asPlain(realm, self);
        if (plain != null) {
            return RegExpFlags.format(plain.program.flags());
        }
        JSObject regexp = receiver(self, "RegExp.prototype.flags");
        int flags = 0;
        for (int i = 0; i < FLAG_KEYS.size(); i++) {
            flags |= Convert.toBoolean(regexp.get(FLAG_KEYS.get(i))) ? 1 << i : 0;
        }
        return RegExpFlags.format(flags);
    }

    @Method(name = "@@match")
    public static Object match(Realm realm, Object self, Object string) {
        JSObject regexp = receiver(self, "RegExp.prototype[Symbol.match]");
        CharSequence subject = Convert.toStringValue(string);
        RegExpObject plain = RegExpObject.asPlain(realm, regexp);
        if (plain != null) {
            return orNull(
                    plain.program.has(RegExpFlags.GLOBAL)
                            ? allMatches(realm, plain, subject)
                            : RegExpExec.builtin(realm, plain, subject));
        }
        String flags = RegExpExec.flagsOf(regexp);
        if (!RegExpExec.isGlobal(flags)) {
            return orNull(RegExpExec.generic(realm, regexp, subject));
        }
        regexp.put(RegExpObject.LAST_INDEX, 0);
        JSArray matches = JSArray.empty(realm);
        for (JSObject result; (result = RegExpExec.generic(realm, regexp, subject)) != null; ) {
            matches.append(RegExpExec.stepOver(regexp, result, subject, RegExpExec.isUnicode(flags)));
            realm.agent.poll();
        }
        return matches.length == 0 ? Null.VALUE : matches;
    }

    private static @Nullable JSArray allMatches(Realm realm, RegExpObject regexp, CharSequence subject) {
        RegExpState state = regexp.home;
        RegExpProgram program = regexp.program;
        regexp.setLastIndex(0);
        JSArray matches = JSArray.empty(realm);
        int length = subject.length();
        for (int from = 0;
                from <= length && state.find(program, subject, from);
                from = state.nextIndex(program, subject)) {
            matches.append(MatchResults.text(subject, state.captures(), 0));
        }
        return matches.length == 0 ? null : matches;
    }

    @Method(name = "@@matchAll")
    public static JSObject matchAll(Realm realm, Object self, Object string) {
        JSObject regexp = receiver(self, "RegExp.prototype[Symbol.matchAll]");
        CharSequence subject = Convert.toStringValue(string);
        JSObject species = speciesOf(realm, regexp);
        String flags = RegExpExec.flagsOf(regexp);
        JSObject matcher = species.construct(new Object[] {regexp, flags}, species);
        matcher.put(RegExpObject.LAST_INDEX, Numbers.box(Convert.toLength(regexp.get(RegExpObject.LAST_INDEX))));
        return new RegExpStringIterator(realm, matcher, subject, flags);
    }

    @Method(name = "@@replace")
    public static Object replace(Realm realm, Object self, Object string, Object replaceValue) {
        JSObject regexp = receiver(self, "RegExp.prototype[Symbol.replace]");
        CharSequence subject = Convert.toStringValue(string);
        Replacement replacement = new Replacement(realm, replaceValue);
        RegExpObject plain = RegExpObject.asPlain(realm, regexp);
        if (plain == null) {
            return RegExpReplace.generic(realm, regexp, subject, replacement);
        }
        return plain.program.has(RegExpFlags.GLOBAL)
                ? RegExpReplace.all(plain, subject, replacement)
                : RegExpReplace.first(plain, subject, replacement);
    }

    @Method(name = "@@search")
    public static Object search(Realm realm, Object self, Object string) {
        JSObject regexp = receiver(self, "RegExp.prototype[Symbol.search]");
        CharSequence subject = Convert.toStringValue(string);
        RegExpObject plain = RegExpObject.asPlain(realm, regexp);
        if (plain != null) {
            return plain.home.find(plain.program, subject, 0) ? plain.home.captures()[0] : -1;
        }
        Object previous = swapLastIndex(regexp, 0);
        JSObject result = RegExpExec.generic(realm, regexp, subject);
        swapLastIndex(regexp, previous);
        return result == null ? (Object) (-1) : result.get(MatchResults.INDEX);
    }

    private static Object swapLastIndex(JSObject regexp, Object value) {
        Object previous = regexp.get(RegExpObject.LAST_INDEX);
        if (!Compare.sameValue(previous, value)) {
            regexp.put(RegExpObject.LAST_INDEX, value);
        }
        return previous;
    }

    @Getter
    public static String source(Realm realm, Object self) {
        return PatternText.forLiteral(
                self == realm.intrinsic(Intrinsic.REG_EXP_PROTOTYPE)
                        ? ""
                        : RegExpObject.require(self, "RegExp.prototype.source")
                                .program
                                .source());
    }

    @Method(name = "@@split")
    public static JSArray split(Realm realm, Object self, Object string, Object limit) {
        JSObject regexp = receiver(self, "RegExp.prototype[Symbol.split]");
        CharSequence subject = Convert.toStringValue(string);
        RegExpObject plain = RegExpObject.asPlain(realm, regexp);
        // Converting an object could change anything.
        return plain != null && !(limit instanceof JSObject)
                ? RegExpSplit.direct(realm, plain, subject, limit)
                : RegExpSplit.generic(realm, regexp, subject, limit);
    }

    @Method
    public static boolean test(Realm realm, Object self, Object string) {
        JSObject regexp = receiver(self, "RegExp.prototype.test");
        CharSequence subject = Convert.toStringValue(string);
        RegExpObject plain = RegExpObject.asPlain(realm, regexp);
        return plain != null ? RegExpExec.matches(plain, subject) : RegExpExec.generic(realm, regexp, subject) != null;
    }

    @Method
    public static Object toString(Realm realm, Object self) {
        JSObject regexp = receiver(self, "RegExp.prototype.toString");
        Object opening = Strings.concat("/", Convert.toString(regexp.get(SOURCE)));
        return Strings.concat(Strings.concat(opening, "/"), RegExpExec.flagsOf(regexp));
    }

    @Method
    public static JSObject compile(Realm realm, Object self, Object pattern, Object flags) {
        RegExpObject regexp = RegExpObject.require(self, "RegExp.prototype.compile");
        if (regexp.derived || regexp.home.realm != realm) {
            throw RegExpMessages.CANNOT_RECOMPILE.error();
        }
        if (pattern instanceof RegExpObject && flags != Undefined.VALUE) {
            throw RegExpMessages.FLAGS_WITH_REGEXP.error();
        }
        regexp.program =
                pattern instanceof RegExpObject other ? other.program : RegExpConstructor.compile(pattern, flags);
        regexp.setLastIndex(0);
        return regexp;
    }

    static JSObject speciesOf(Realm realm, JSObject regexp) {
        return Properties.speciesConstructor(regexp, realm.intrinsic(Intrinsic.REG_EXP));
    }

    private static Object flag(Realm realm, Object self, int flag) {
        if (self instanceof RegExpObject regexp) {
            return regexp.program.has(flag);
        }
        if (self != realm.intrinsic(Intrinsic.REG_EXP_PROTOTYPE)) {
            PropertyKey name = FLAG_KEYS.get(Integer.numberOfTrailingZeros(flag));
            throw Messages.INCOMPATIBLE_RECEIVER.error("RegExp.prototype." + name, self);
        }
        return Undefined.VALUE;
    }

    private static JSObject receiver(Object self, String method) {
        return self instanceof JSObject object ? object : RegExpObject.require(self, method);
    }

    private static Object orNull(@Nullable JSObject result) {
        return result == null ? Null.VALUE : result;
    }
}
