package dev.badak.syntax;

import org.jspecify.annotations.Nullable;

/** A method, accessor or field of a class. */
public final class ClassMember extends Node {
    public enum Kind {
        METHOD,
        GETTER,
        SETTER,
        FIELD
    }

    public final Kind kind;
    public final boolean isStatic;

    /** An {@link Expr.StringLiteral} unless computed; that of a private member includes the {@code #}. */
    public final Expr key;

    public final boolean computed;
    public final boolean isPrivate;

    /** A {@link FunctionNode}, or a field's initialiser, which belongs to the class's initialiser function. */
    public final @Nullable Expr value;

    @Nullable
    Variable variable;

    ClassMember(
            int start,
            Kind kind,
            boolean isStatic,
            Expr key,
            boolean computed,
            boolean isPrivate,
            @Nullable Expr value) {
        super(start);
        this.kind = kind;
        this.isStatic = isStatic;
        this.key = key;
        this.computed = computed;
        this.isPrivate = isPrivate;
        this.value = value;
    }

    /**
     * The variable of the class's scope that goes with this member. For a computed field it holds the property key, for
     * a private field the private symbol, and for a private method or accessor the closure. Otherwise null.
     */
    public @Nullable Variable variable() {
        return variable;
    }
}
