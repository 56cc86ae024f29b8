package dev.badak.bytecode;

import org.jspecify.annotations.Nullable;

/** What is known of a function before its first call. Scripts, modules and eval code are functions too. */
public abstract class FunctionTemplate {
    /** How a function may be called, and what it inherits from. */
    public enum Kind {
        /** A script, module or eval. Only the engine calls it. */
        TOP_LEVEL,
        ORDINARY,
        /** Arrows, methods, accessors and field initialisers: no constructor, and no {@code prototype}. */
        METHOD,
        BASE_CONSTRUCTOR,
        /** Receives new.target in the receiver register, and always returns an object. */
        DERIVED_CONSTRUCTOR,
        GENERATOR,
        ASYNC,
        ASYNC_GENERATOR
    }

    public final Kind kind;
    public final String name;
    public final boolean strict;

    /** The {@code length} property. */
    public final int length;

    /** The registers that receive arguments. A rest parameter is not among them. */
    public final int parameterCount;

    /** Whether the register after the parameters receives all arguments, as an {@code Object[]}. */
    public final boolean needsArguments;

    /** Whether {@code new} passes a Construction as the receiver, because a base constructor reads new.target. */
    public final boolean takesConstruction;

    /** A guess at how many properties the function gives the object that it constructs. */
    public final int expectedProperties;

    /** What the engine that runs this function keeps with it. */
    public volatile @Nullable Object attachment;

    protected FunctionTemplate(
            Kind kind,
            String name,
            boolean strict,
            int length,
            int parameterCount,
            boolean needsArguments,
            boolean takesConstruction,
            int expectedProperties) {
        this.kind = kind;
        this.name = name;
        this.strict = strict;
        this.length = length;
        this.parameterCount = parameterCount;
        this.needsArguments = needsArguments;
        this.takesConstruction = takesConstruction;
        this.expectedProperties = expectedProperties;
    }

    /** Generates the code on the first request, from any thread. */
    public abstract Bytecode bytecode();

    public abstract dev.badak.syntax.Source source();

    /** The offset where the function starts. */
    public abstract int start();

    /** What {@code Function.prototype.toString} shows. */
    public abstract String sourceText();

    /** The name in stack traces, which for an anonymous function may be that of what it was assigned to. */
    public abstract String inferredName();

    public final boolean isClassConstructor() {
        return kind == Kind.BASE_CONSTRUCTOR || kind == Kind.DERIVED_CONSTRUCTOR;
    }

    public final boolean isStrictAt(int pc) {
        return strict || bytecode().isInStrictRange(pc);
    }
}
