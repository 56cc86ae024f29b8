package dev.badak.syntax;

import org.jspecify.annotations.Nullable;

/**
 * A function, or the top level of a script, a module or eval code. On entry:
 *
 * <ol>
 *   <li>{@link #scope} is entered, and the hidden variables that exist are filled in: {@link #thisVariable},
 *       {@link #newTargetVariable}, {@link #activeFunctionVariable}, {@link #nameVariable}, {@link #argumentsVariable}.
 *   <li>A base constructor calls its {@link #fieldInitializer}.
 *   <li>The parameters are initialised, in order.
 *   <li>{@link #bodyScope} is entered, if it is another scope. Its variables that have a
 *       {@link Variable#shadowedParameter} start with that value.
 *   <li>The body scope's {@link Scope#functions} are made, and the body runs.
 * </ol>
 */
@SuppressWarnings("NullAway.Init")
public final class FunctionNode extends Expr {
    /** What kind of {@code arguments} object a function makes. */
    public enum Arguments {
        NONE,
        /** Not mapped, and {@code callee} throws: the function is strict, or its parameters are not simple. */
        UNMAPPED,
        /** Aliases the parameters, which are all captured. */
        MAPPED,
        /** Has a {@code callee} like a mapped one, but nothing could observe a mapping, so it needs none. */
        MAPPING_ELIDED
    }

    static final Binding[] NO_PARAMETERS = {};
    static final Stmt[] NO_STATEMENTS = {};

    public final FunctionKind functionKind;
    public final Source source;

    boolean async;
    boolean generator;
    boolean strict;
    boolean declaration;
    boolean defaultConstructor;
    boolean simpleParameters = true;
    boolean hasDirectEval;
    boolean argumentsEscapes;
    int sourceStart;
    int end;
    int variableCount;
    int instanceSizeHint;
    String name = "";
    String inferredName = "";
    Binding[] parameters = NO_PARAMETERS;
    Stmt[] body = NO_STATEMENTS;
    Arguments arguments = Arguments.NONE;
    Scope scope;
    Scope bodyScope;

    /** The name written after {@code function}. */
    @Nullable
    String ownName;

    @Nullable
    Expr rest;

    @Nullable
    Variable thisVariable;

    @Nullable
    Variable newTargetVariable;

    @Nullable
    Variable activeFunctionVariable;

    @Nullable
    Variable nameVariable;

    @Nullable
    Variable argumentsVariable;

    @Nullable
    Variable fieldInitializer;

    /** Whether {@code super.x} starts from the class's constructor and not from its prototype. */
    boolean staticMember;

    FunctionNode(Source source, int start, FunctionKind functionKind) {
        super(Kind.FUNCTION, start);
        this.source = source;
        this.sourceStart = start;
        this.functionKind = functionKind;
    }

    /** For a module, whether it has a top-level {@code await}. */
    public boolean isAsync() {
        return async;
    }

    public boolean isGenerator() {
        return generator;
    }

    /** Whether the function is strict. A class in a sloppy function is strict too: see {@link Scope#isStrict}. */
    public boolean isStrict() {
        return strict;
    }

    /** Whether the parser supplied this constructor. Its body is empty; a derived one must forward its arguments. */
    public boolean isDefaultConstructor() {
        return defaultConstructor;
    }

    /** The value of the {@code name} property, {@code get } or {@code set } included; empty under a computed key. */
    public String name() {
        return name;
    }

    /** The name for stack traces: {@link #name}, or else the path, like {@code a.b.c}, that it is assigned to. */
    public String debugName() {
        return name.isEmpty() ? inferredName : name;
    }

    /** The value of the {@code length} property. */
    public int length() {
        int count = 0;
        while (count < parameters.length && parameters[count].initializer == null) {
            count++;
        }
        return count;
    }

    /** Where the text for {@code toString} starts. For a constructor, that text is the class. */
    public int sourceStart() {
        return sourceStart;
    }

    /** The offset after the text for {@code toString}. */
    public int end() {
        return end;
    }

    /** The parameters before {@link #rest}. */
    public Binding[] parameters() {
        return parameters;
    }

    /** The target of the rest parameter. */
    public @Nullable Expr rest() {
        return rest;
    }

    /** Whether all parameters are plain names, with no initialiser and no rest. Only then can names repeat. */
    public boolean hasSimpleParameters() {
        return simpleParameters;
    }

    /** The statements. An arrow's expression body is one {@link Stmt.Return}. */
    public Stmt[] body() {
        return body;
    }

    /** The scope of the parameters and the hidden variables. */
    public Scope scope() {
        return scope;
    }

    /** The scope of the body's declarations: {@link #scope} itself unless the parameters contain expressions. */
    public Scope bodyScope() {
        return bodyScope;
    }

    /** How many variables all scopes of this function have together: the bound of {@link Variable#index}. */
    public int variableCount() {
        return variableCount;
    }

    /**
     * Holds {@code this}, already coerced in sloppy code. Null if unused, and in arrows and direct eval code, which
     * use an outer one. Constructors of classes and class initialisers always have it. In a derived constructor it starts as
     * the hole.
     */
    public @Nullable Variable thisVariable() {
        return thisVariable;
    }

    /** Holds {@code new.target}; null if unused. */
    public @Nullable Variable newTargetVariable() {
        return newTargetVariable;
    }

    /** Holds the running closure, whose prototype {@code super()} constructs. Only derived constructors have it. */
    public @Nullable Variable activeFunctionVariable() {
        return activeFunctionVariable;
    }

    /** Holds the running closure, under the name of a named function expression; null if unused. */
    public @Nullable Variable nameVariable() {
        return nameVariable;
    }

    /** Holds the {@code arguments} object; null if none is needed. */
    public @Nullable Variable argumentsVariable() {
        return argumentsVariable;
    }

    public Arguments arguments() {
        return arguments;
    }

    /**
     * Whether {@code arguments} is used in any other way than to read {@code arguments.length} or {@code arguments[i]},
     * or as in {@code f.apply(x, arguments)}, in this function itself.
     */
    public boolean argumentsEscapes() {
        return argumentsEscapes;
    }

    /** For a constructor, the class's variable that holds the closure of {@link ClassNode#instanceInitializer}. */
    public @Nullable Variable fieldInitializer() {
        return fieldInitializer;
    }

    public boolean usesThis() {
        return thisVariable != null;
    }

    public boolean usesNewTarget() {
        return newTargetVariable != null;
    }

    public boolean usesArguments() {
        return argumentsVariable != null;
    }

    /** Whether the function's own code has a call in the form of a direct eval. */
    public boolean hasDirectEval() {
        return hasDirectEval;
    }

    /** How many distinct names the function assigns as {@code this.name}, plus the fields that its class declares. */
    public int instanceSizeHint() {
        return instanceSizeHint;
    }

    /**
     * Forgets the parameters and the statements, once they have been compiled. The scopes of inner functions lead here,
     * and would otherwise keep the whole tree alive.
     */
    public void releaseCode() {
        parameters = NO_PARAMETERS;
        rest = null;
        body = NO_STATEMENTS;
    }

    @Override
    public boolean isAnonymousDefinition() {
        return ownName == null;
    }
}
