package dev.badak.syntax;

/** A property of an object literal. */
public final class Property extends Node {
    public enum Kind {
        /** {@code key: value}, or a shorthand. */
        VALUE,
        METHOD,
        GETTER,
        SETTER,
        /** {@code __proto__: value}. */
        PROTOTYPE,
        /** {@code ...value}; the key is the value too, and is not to be evaluated. */
        SPREAD
    }

    public final Kind kind;

    /** An {@link Expr.StringLiteral} unless computed; a numeric key has been turned into its text. */
    public final Expr key;

    public final boolean computed;
    public final Expr value;

    Property(int start, Kind kind, Expr key, boolean computed, Expr value) {
        super(start);
        this.kind = kind;
        this.key = key;
        this.computed = computed;
        this.value = value;
    }
}
