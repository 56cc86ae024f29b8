package dev.badak.syntax;

import org.jspecify.annotations.Nullable;

/** A declared or hidden variable. It lives in a slot of its scope if it is captured, and otherwise in the frame. */
public final class Variable {
    public enum Kind {
        VAR,
        LET,
        CONST,
        USING,
        AWAIT_USING,
        /** The outer binding of a class declaration. The inner one is a {@link #CONST}. */
        CLASS,
        FUNCTION,
        PARAMETER,
        CATCH_PARAMETER,
        /** The name of a function expression. An assignment throws in strict code, and is ignored otherwise. */
        FUNCTION_NAME,
        /** A named or default import. Always captured: linking puts a reference to the exported binding in its slot. */
        IMPORT,
        /** {@code import * as name}. Always captured: linking puts the namespace object in its slot. */
        NAMESPACE_IMPORT,
        /** Holds a private symbol: that of a field, named {@code #name}, or a brand, named after the class. */
        PRIVATE_NAME,
        /** {@code this}, a home object, a computed key and the like. */
        HIDDEN;

        /** Whether an assignment throws a TypeError in all code. */
        public boolean isConstant() {
            return this == CONST || this == USING || this == AWAIT_USING || this == IMPORT || this == NAMESPACE_IMPORT;
        }
    }

    static final int MANY_WRITES = 2;

    public final String name;
    public final Scope scope;

    Kind kind;
    int index;
    int slot;
    int parameterIndex = -1;
    boolean captured;
    boolean needsTdz;
    boolean assigned;

    /** Whether only sloppy plain functions declare it, which may repeat in a block. */
    boolean redeclarable;

    /** How often one instance can be written, where anything above one means "many times". */
    int writes;

    /**
     * References between these offsets run after the initialisation, unless they are in a hoisted function. The first
     * is 0 for a variable with no temporal dead zone.
     */
    int initializedFrom;

    int initializedUntil = Integer.MAX_VALUE;

    @Nullable
    Variable shadowedParameter;

    Variable(String name, Kind kind, Scope scope) {
        this.name = name;
        this.kind = kind;
        this.scope = scope;
    }

    public Kind kind() {
        return kind;
    }

    /** A number below {@link FunctionNode#variableCount} that no other variable of the same function has. */
    public int index() {
        return index;
    }

    public boolean isCaptured() {
        return captured;
    }

    /** The place of a captured variable in its scope's array, from 1. */
    public int slot() {
        return slot;
    }

    /** The position of a parameter that is a plain name (the last one, if the name repeats), or else -1. */
    public int parameterIndex() {
        return parameterIndex;
    }

    /** Whether some reference checks for the hole, so that the variable must hold it each time its scope is entered. */
    public boolean needsTdz() {
        return needsTdz;
    }

    /**
     * Whether anything but a declaration can change the variable: an assignment, an update, a direct eval or a mapped
     * {@code arguments}. If not, its value cannot change while an expression of its own function is evaluated, as long
     * as it is not captured.
     */
    public boolean isAssigned() {
        return assigned;
    }

    /** Whether the variable keeps for good the first value it has, apart from the hole and {@code undefined}. */
    public boolean isStable() {
        return writes <= 1;
    }

    /** For a {@code var} in a separate body scope, the parameter (or {@code arguments}) whose value it starts with. */
    public @Nullable Variable shadowedParameter() {
        return shadowedParameter;
    }

    /** Whether a {@code var} of the same name cannot be declared in or below this variable's scope. */
    boolean isLexical() {
        return switch (kind) {
            case VAR, PARAMETER -> false;
            case FUNCTION -> !scope.isVarScope() || scope.kind == Scope.Kind.MODULE;
            case CATCH_PARAMETER -> !scope.simpleCatch;
            default -> true;
        };
    }

    /** Counts a write by code of {@code function} that is inside {@code loopDepth} of its loops. */
    void countWrite(FunctionNode function, int loopDepth) {
        writes += function == scope.function && loopDepth == scope.loopDepth ? 1 : MANY_WRITES;
    }

    /** Lets code of {@code function} reach this variable. */
    Variable reachFrom(FunctionNode function) {
        if (function != scope.function && !captured) {
            captured = true;
        }
        return this;
    }

    @Override
    public String toString() {
        return name;
    }
}
