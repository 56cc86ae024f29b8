package dev.badak.syntax;

/** What a {@link FunctionNode} is. Being async or a generator is separate from this. */
public enum FunctionKind {
    SCRIPT,
    MODULE,
    /** Direct or indirect. */
    EVAL,
    /** Written with the {@code function} keyword. */
    NORMAL,
    ARROW,
    METHOD,
    GETTER,
    SETTER,
    BASE_CONSTRUCTOR,
    DERIVED_CONSTRUCTOR,
    /** The synthetic method that initialises a class's instance fields, or its static fields and blocks. */
    CLASS_INITIALIZER;

    public boolean isTopLevel() {
        return this == SCRIPT || this == MODULE || this == EVAL;
    }

    public boolean isClassConstructor() {
        return this == BASE_CONSTRUCTOR || this == DERIVED_CONSTRUCTOR;
    }
}
