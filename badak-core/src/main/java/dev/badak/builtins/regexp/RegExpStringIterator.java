package dev.badak.builtins.regexp;

import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.NativeIterator;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import org.jspecify.annotations.Nullable;

/** <a href="https://tc39.es/ecma262/#sec-regexp-string-iterator-objects">The iterator</a> of {@code matchAll}. */
@MembersOf(Intrinsic.REG_EXP_STRING_ITERATOR_PROTOTYPE)
public final class RegExpStringIterator extends NativeIterator {
    private final Realm realm;
    private final JSObject regexp;
    private final CharSequence subject;
    private final String flags;
    private boolean done;

    RegExpStringIterator(Realm realm, JSObject regexp, CharSequence subject, String flags) {
        super(realm.intrinsic(Intrinsic.REG_EXP_STRING_ITERATOR_PROTOTYPE));
        this.realm = realm;
        this.regexp = regexp;
        this.subject = subject;
        this.flags = flags;
    }

    @Method
    public static JSObject next(Realm realm, Object self) {
        if (self instanceof RegExpStringIterator iterator) {
            return iterator.next(realm);
        }
        throw Messages.INCOMPATIBLE_RECEIVER.error("%RegExpStringIterator%.prototype.next", self);
    }

    @Override
    public Intrinsic kind() {
        return Intrinsic.REG_EXP_STRING_ITERATOR_PROTOTYPE;
    }

    @Override
    public @Nullable Object step() {
        JSObject result = done ? null : RegExpExec.generic(realm, regexp, subject);
        if (result != null && RegExpExec.isGlobal(flags)) {
            RegExpExec.stepOver(regexp, result, subject, RegExpExec.isUnicode(flags));
        } else {
            done = true;
        }
        return result;
    }
}
