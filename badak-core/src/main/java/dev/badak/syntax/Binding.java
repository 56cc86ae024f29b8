package dev.badak.syntax;

import org.jspecify.annotations.Nullable;

/** A target with an optional initialiser: a declarator, a parameter, or an element of a pattern. */
public final class Binding extends Node {
    /** Set in object patterns only. A key that is not computed is an {@link Expr.StringLiteral}. */
    public final @Nullable Expr key;

    /** {@link Expr.Kind#HOLE} for an elision in an array pattern. */
    public final Expr target;

    public final @Nullable Expr initializer;

    /** The offset from which a declarator or a parameter is initialised. */
    final int end;

    Binding(int start, int end, @Nullable Expr key, Expr target, @Nullable Expr initializer) {
        super(start);
        this.end = end;
        this.key = key;
        this.target = target;
        this.initializer = initializer;
    }
}
