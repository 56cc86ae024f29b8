package dev.badak.builtins.regexp;

import dev.badak.regexp.BacktrackOverflowException;
import dev.badak.regexp.InterruptHook;
import dev.badak.regexp.MatchState;
import dev.badak.regexp.RegExpFlags;
import dev.badak.regexp.RegExpProgram;
import dev.badak.runtime.Assumption;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Strings;
import dev.badak.runtime.Watch;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.Keys;
import dev.badak.values.PropertyKey;
import dev.badak.values.Slice;
import dev.badak.values.Symbol;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one realm's regular expressions share: the matcher's memory, the last match, and whether all is original. */
final class RegExpState implements InterruptHook, Assumption.Dependent {
    private static final Realm.Slot<RegExpState> SLOT = new Realm.Slot<>() {
        @Override
        protected RegExpState create(Realm realm) {
            return new RegExpState(realm);
        }
    };

    /** The properties of the prototype that the direct forms do not read, apart from those of single flags. */
    private static final PropertyKey[] BYPASSED = {
        RegExpExec.EXEC,
        RegExpPrototype.FLAGS,
        Keys.CONSTRUCTOR,
        Symbol.MATCH,
        Symbol.MATCH_ALL,
        Symbol.REPLACE,
        Symbol.SEARCH,
        Symbol.SPLIT
    };

    final Realm realm;
    final JSObject prototype;

    /** The value of {@code RegExp.input}, which scripts can set. */
    CharSequence legacyInput = "";

    private final MatchState matchState = new MatchState(this);
    private boolean pristine = true;

    // Few programs read the last match, so only its start is kept, and it is matched again on demand.
    private @Nullable RegExpProgram lastProgram;
    private CharSequence lastSubject = "";
    private int lastStart;
    private boolean capturesAreLastMatch;

    private RegExpState(Realm realm) {
        this.realm = realm;
        prototype = realm.intrinsic(Intrinsic.REG_EXP_PROTOTYPE);
        for (PropertyKey key : BYPASSED) {
            watch(Intrinsic.REG_EXP_PROTOTYPE, key);
        }
        for (PropertyKey key : RegExpPrototype.FLAG_KEYS) {
            watch(Intrinsic.REG_EXP_PROTOTYPE, key);
        }
        watch(Intrinsic.REG_EXP, Symbol.SPECIES);
    }

    static RegExpState of(Realm realm) {
        return SLOT.in(realm);
    }

    private void watch(Intrinsic owner, PropertyKey key) {
        JSObject object = realm.intrinsic(owner);
        Assumption unchanged = Objects.requireNonNull(Watch.of(object)).unchanged(key);
        pristine &= unchanged.isValid() && realm.original(owner, key).equals(object.ownContent(key));
        unchanged.addDependent(this);
    }

    boolean isPristineIn(Realm running) {
        return pristine && realm == running;
    }

    @Override
    public void invalidate(String reason) {
        pristine = false;
    }

    @Override
    public boolean isValid() {
        return pristine;
    }

    @Override
    public void pollInterrupt() {
        realm.agent.poll();
    }

    /** Searches from an index within the subject. A match is left in {@link #captures}, and becomes the last match. */
    boolean find(RegExpProgram program, CharSequence subject, int from, boolean sticky) {
        if (!search(program, subject, from, sticky)) {
            return false;
        }
        // A loop stores the same references each time, and a test is cheaper than the collector's barrier.
        if (lastProgram != program) {
            lastProgram = program;
        }
        if (lastSubject != subject || legacyInput != subject) {
            lastSubject = subject;
            legacyInput = subject;
        }
        lastStart = captures()[0];
        return true;
    }

    boolean find(RegExpProgram program, CharSequence subject, int from) {
        return find(program, subject, from, program.has(RegExpFlags.STICKY));
    }

    /** The bounds of each group in the subject. Any script that runs may overwrite them. */
    int[] captures() {
        return matchState.captures();
    }

    /** Where a global search goes on after the match in {@link #captures}. */
    int nextIndex(RegExpProgram program, CharSequence subject) {
        int[] captures = captures();
        return captures[1] > captures[0]
                ? captures[1]
                : (int) RegExpExec.advance(subject, captures[1], program.has(RegExpFlags.EITHER_UNICODE));
    }

    CharSequence lastSubject() {
        return lastSubject;
    }

    /** The captures of the last match, or those of an empty one if there has been none. */
    int[] lastCaptures() {
        RegExpProgram program = lastProgram;
        if (program == null) {
            return new int[2];
        }
        if (!capturesAreLastMatch) {
            search(program, lastSubject, lastStart, true);
        }
        return Arrays.copyOf(captures(), 2 * program.groupCount());
    }

    private boolean search(RegExpProgram program, CharSequence subject, int from, boolean sticky) {
        capturesAreLastMatch = false;
        try {
            if (subject instanceof Slice slice) {
                capturesAreLastMatch = searchSlice(program, slice, from, sticky);
            } else {
                String text = Strings.flatten(subject);
                capturesAreLastMatch = program.find(text, 0, text.length(), from, sticky, matchState);
            }
        } catch (BacktrackOverflowException overflow) {
            throw RegExpMessages.OUT_OF_STACK.error(program.source());
        }
        return capturesAreLastMatch;
    }

    private boolean searchSlice(RegExpProgram program, Slice slice, int from, boolean sticky) {
        int offset = slice.offset;
        if (!program.find(slice.base, offset, offset + slice.length, offset + from, sticky, matchState)) {
            return false;
        }
        int[] captures = captures();
        for (int i = 2 * program.groupCount() - 1; i >= 0; i--) {
            captures[i] = Math.max(captures[i] - offset, -1);
        }
        return true;
    }
}
