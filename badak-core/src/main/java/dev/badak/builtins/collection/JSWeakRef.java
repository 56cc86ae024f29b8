package dev.badak.builtins.collection;

import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Constructor;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.values.Undefined;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** A WeakRef, and <a href="https://tc39.es/ecma262/#sec-weak-ref-constructor">its constructor</a>. */
@MembersOf(Intrinsic.WEAK_REF)
public final class JSWeakRef extends JSObject {
    private final WeakReference<Object> target;

    /** A target that a script has seen stays until the jobs run out. */
    private @Nullable Object kept;

    private JSWeakRef(JSObject prototype, Object target) {
        super(prototype);
        this.target = new WeakReference<>(target);
    }

    @Constructor(length = 1)
    public static JSWeakRef create(Realm realm, Object newTarget, Object target) {
        if (newTarget instanceof JSObject && !WeakTable.canBeHeldWeakly(target)) {
            throw CollectionMessages.INVALID_TARGET.error("WeakRef");
        }
        JSWeakRef reference = new JSWeakRef(Properties.prototypeForNew(newTarget, Intrinsic.WEAK_REF), target);
        reference.keep(realm, target);
        return reference;
    }

    private void keep(Realm realm, Object value) {
        kept = value;
        Housekeeping.SLOT.in(realm).kept.add(this);
    }

    void release() {
        kept = null;
    }

    Object deref(Realm realm) {
        if (kept != null) {
            return kept;
        }
        Object value = target.get();
        if (value == null) {
            return Undefined.VALUE;
        }
        keep(realm, value);
        return value;
    }
}
