package dev.badak.builtins.string;

import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.NativeIterator;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Strings;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Slice;
import org.jspecify.annotations.Nullable;

/** <a href="https://tc39.es/ecma262/#sec-string-iterator-objects">The iterator</a> over a string's code points. */
@MembersOf(Intrinsic.STRING_ITERATOR_PROTOTYPE)
public final class StringIterator extends NativeIterator {
    private final CharSequence text;
    private int index;

    StringIterator(Realm realm, CharSequence text) {
        super(realm.intrinsic(Intrinsic.STRING_ITERATOR_PROTOTYPE));
        this.text = text;
    }

    @Method
    public static JSObject next(Realm realm, Object self) {
        if (self instanceof StringIterator iterator) {
            return iterator.next(realm);
        }
        throw Messages.INCOMPATIBLE_RECEIVER.error("String Iterator.prototype.next", self);
    }

    @Override
    public Intrinsic kind() {
        return Intrinsic.STRING_ITERATOR_PROTOTYPE;
    }

    @Override
    public @Nullable Object step() {
        if (index >= Strings.length(text)) {
            return null;
        }
        int start = index;
        index += Character.charCount(Character.codePointAt(text, start));
        return Slice.of(text, start, index);
    }
}
