package dev.badak.builtins.regexp;

import dev.badak.runtime.Convert;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Getter;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Setter;
import dev.badak.values.Slice;

/** <a href="https://github.com/tc39/proposal-regexp-legacy-features">The properties</a> that show the last match. */
@MembersOf(Intrinsic.REG_EXP)
public final class RegExpLegacyStatics {
    private RegExpLegacyStatics() {}

    @Getter
    public static CharSequence input(Realm realm, Object self) {
        return state(realm, self).legacyInput;
    }

    @Setter(name = "input")
    public static void setInput(Realm realm, Object self, Object value) {
        state(realm, self).legacyInput = Convert.toStringValue(value);
    }

    @Getter(name = "$_")
    public static CharSequence inputAlias(Realm realm, Object self) {
        return input(realm, self);
    }

    @Setter(name = "$_")
    public static void setInputAlias(Realm realm, Object self, Object value) {
        setInput(realm, self, value);
    }

    @Getter
    public static CharSequence lastMatch(Realm realm, Object self) {
        return group(realm, self, 0);
    }

    @Getter(name = "$&")
    public static CharSequence lastMatchAlias(Realm realm, Object self) {
        return lastMatch(realm, self);
    }

    @Getter
    public static CharSequence lastParen(Realm realm, Object self) {
        int last = state(realm, self).lastCaptures().length / 2 - 1;
        return last == 0 ? "" : group(realm, self, last);
    }

    @Getter(name = "$+")
    public static CharSequence lastParenAlias(Realm realm, Object self) {
        return lastParen(realm, self);
    }

    @Getter
    public static CharSequence leftContext(Realm realm, Object self) {
        RegExpState state = state(realm, self);
        return Slice.of(state.lastSubject(), 0, state.lastCaptures()[0]);
    }

    @Getter(name = "$`")
    public static CharSequence leftContextAlias(Realm realm, Object self) {
        return leftContext(realm, self);
    }

    @Getter
    public static CharSequence rightContext(Realm realm, Object self) {
        RegExpState state = state(realm, self);
        return Slice.of(
                state.lastSubject(),
                state.lastCaptures()[1],
                state.lastSubject().length());
    }

    @Getter(name = "$'")
    public static CharSequence rightContextAlias(Realm realm, Object self) {
        return rightContext(realm, self);
    }

    @Getter(name = "$1")
    public static CharSequence group1(Realm realm, Object self) {
        return group(realm, self, 1);
    }

    @Getter(name = "$2")
    public static CharSequence group2(Realm realm, Object self) {
        return group(realm, self, 2);
    }

    @Getter(name = "$3")
    public static CharSequence group3(Realm realm, Object self) {
        return group(realm, self, 3);
    }

    @Getter(name = "$4")
    public static CharSequence group4(Realm realm, Object self) {
        return group(realm, self, 4);
    }

    @Getter(name = "$5")
    public static CharSequence group5(Realm realm, Object self) {
        return group(realm, self, 5);
    }

    @Getter(name = "$6")
    public static CharSequence group6(Realm realm, Object self) {
        return group(realm, self, 6);
    }

    @Getter(name = "$7")
    public static CharSequence group7(Realm realm, Object self) {
        return group(realm, self, 7);
    }

    @Getter(name = "$8")
    public static CharSequence group8(Realm realm, Object self) {
        return group(realm, self, 8);
    }

    @Getter(name = "$9")
    public static CharSequence group9(Realm realm, Object self) {
        return group(realm, self, 9);
    }

    private static CharSequence group(Realm realm, Object self, int group) {
        RegExpState state = state(realm, self);
        int[] captures = state.lastCaptures();
        return 2 * group < captures.length
                        && MatchResults.text(state.lastSubject(), captures, group) instanceof CharSequence text
                ? text
                : "";
    }

    private static RegExpState state(Realm realm, Object self) {
        if (self != realm.intrinsic(Intrinsic.REG_EXP)) {
            throw RegExpMessages.STATIC_RECEIVER.error();
        }
        return RegExpState.of(realm);
    }
}
