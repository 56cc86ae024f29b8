package dev.badak.runtime;

import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.Undefined;
import org.jspecify.annotations.Nullable;

/** A built-in iterator. While its {@code next} is the original, loops call {@link #step} and make no result objects. */
public abstract class NativeIterator extends JSObject {
    protected NativeIterator(JSObject prototype) {
        super(prototype);
    }

    /** The intrinsic prototype whose {@code next} is nothing but {@link #next}. */
    public abstract Intrinsic kind();

    /** The next value, or null when done. */
    public abstract @Nullable Object step();

    public final JSObject next(Realm realm) {
        Object value = step();
        return IteratorRecord.result(realm, value == null ? Undefined.VALUE : value, value == null);
    }
}
