package dev.badak.runtime;

import dev.badak.values.Undefined;
import org.jspecify.annotations.Nullable;

/** The content of an accessor property. It is never a value. */
public record Accessor(@Nullable JSObject getter, @Nullable JSObject setter) {
    public Object get(Object receiver) {
        return getter == null ? Undefined.VALUE : getter.call(receiver);
    }

    public boolean set(Object receiver, Object value) {
        if (setter == null) {
            return false;
        }
        setter.call(receiver, value);
        return true;
    }
}
