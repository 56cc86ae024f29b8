package dev.badak.syntax;

import org.jspecify.annotations.Nullable;

/**
 * A {@code #name} that a class declares. An object has the name if it has the private symbol in {@link #key}. Methods
 * and accessors are not stored in objects: they share one symbol, the class's brand, and live in variables.
 */
public final class PrivateName {
    /** Includes the {@code #}. */
    public final String name;

    public final boolean isField;
    public final boolean isStatic;

    /** Holds the field's own symbol, or else the instance brand or the static brand. */
    public final Variable key;

    @Nullable
    Variable method;

    @Nullable
    Variable getter;

    @Nullable
    Variable setter;

    PrivateName(String name, boolean isField, boolean isStatic, Variable key) {
        this.name = name;
        this.isField = isField;
        this.isStatic = isStatic;
        this.key = key;
    }

    public @Nullable Variable method() {
        return method;
    }

    public @Nullable Variable getter() {
        return getter;
    }

    public @Nullable Variable setter() {
        return setter;
    }
}
