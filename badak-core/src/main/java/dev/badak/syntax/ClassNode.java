package dev.badak.syntax;

import org.jspecify.annotations.Nullable;

/**
 * A class. All of it is strict code, and is evaluated inside {@link #scope}:
 *
 * <ol>
 *   <li>Each variable of the scope whose kind is {@link Variable.Kind#PRIVATE_NAME} gets a new private symbol.
 *   <li>The heritage is evaluated, and the prototype and the constructor are made. They go into the scope's
 *       {@link Scope#homeObject} and {@link Scope#staticHomeObject}, where those exist.
 *   <li>Each member in turn is defined, or stored in its {@link ClassMember#variable}: the closure of a private method,
 *       the key of a computed field.
 *   <li>The closure of {@link #instanceInitializer} goes into the constructor's {@link FunctionNode#fieldInitializer}.
 *   <li>{@link #nameVariable} is initialised, and {@link #staticInitializer} is called on the constructor.
 * </ol>
 */
@SuppressWarnings("NullAway.Init")
public final class ClassNode extends Expr {
    public final int end;
    public final @Nullable Expr heritage;

    /** Has the name and the source range of the class. The parser supplies one if the class has none. */
    public final FunctionNode constructor;

    /** In source order, without the constructor and the static blocks. */
    public final ClassMember[] members;

    /** A method that adds the brand and the fields to a new instance; null if there are none. */
    public final @Nullable FunctionNode instanceInitializer;

    /** A method that adds the static brand and fields, and runs the static blocks; null if there are none. */
    public final @Nullable FunctionNode staticInitializer;

    final @Nullable String ownName;
    Scope scope;

    @Nullable
    Variable nameVariable;

    ClassNode(
            int start,
            int end,
            @Nullable String ownName,
            @Nullable Expr heritage,
            FunctionNode constructor,
            ClassMember[] members,
            @Nullable FunctionNode instanceInitializer,
            @Nullable FunctionNode staticInitializer) {
        super(Kind.CLASS, start);
        this.end = end;
        this.ownName = ownName;
        this.heritage = heritage;
        this.constructor = constructor;
        this.members = members;
        this.instanceInitializer = instanceInitializer;
        this.staticInitializer = staticInitializer;
    }

    public Scope scope() {
        return scope;
    }

    /** The constant by which the class's own code names it. */
    public @Nullable Variable nameVariable() {
        return nameVariable;
    }

    @Override
    public boolean isAnonymousDefinition() {
        return ownName == null;
    }
}
