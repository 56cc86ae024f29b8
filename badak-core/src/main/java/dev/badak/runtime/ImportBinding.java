package dev.badak.runtime;

import org.jspecify.annotations.Nullable;

/** Where an imported variable lives: a slot in the scope of the module that exports it. */
public record ImportBinding(@Nullable Object[] scope, int slot) {
    /** Null before it is initialised. */
    public @Nullable Object value() {
        return scope[slot];
    }
}
