package dev.badak.builtins.collection;

import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Intrinsic;

/** A Set. */
public final class JSSet extends OrderedTable {
    public JSSet(JSObject prototype) {
        super(prototype, 0);
    }

    static JSSet empty(Realm realm) {
        return new JSSet(realm.intrinsic(Intrinsic.SET_PROTOTYPE));
    }

    JSSet copy(Realm realm) {
        JSSet copy = empty(realm);
        copy.copyFrom(this);
        return copy;
    }

    public void add(Object value) {
        claim(value);
    }

    void mark(Object value, boolean present) {
        if (present) {
            add(value);
        } else {
            remove(value);
        }
    }
}
