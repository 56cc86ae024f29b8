package dev.badak.syntax;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * An expression or a destructuring pattern. Switch on {@link #kind}, then cast.
 *
 * <p>A <em>target</em> is what can be stored to: an {@link Identifier}, {@link Member}, {@link Index},
 * {@link PrivateMember}, {@link SuperMember} or {@link Pattern}. In sloppy code the whole target of an assignment, an
 * update or a {@code for…in/of} may also be a {@link Call}, which is evaluated and then throws a ReferenceError.
 *
 * <p>A field named {@code position} is the offset that a stack trace shows for the operation.
 */
public abstract class Expr extends Node {
    /** Each kind names its class, except where noted. */
    public enum Kind {
        /** A {@link Constant}. */
        NULL,
        /** A {@link Constant}. */
        TRUE,
        /** A {@link Constant}. */
        FALSE,
        /** A {@link Constant}: an elision in an array literal or an array pattern. */
        HOLE,
        /** A {@link Constant}. */
        IMPORT_META,
        NUMBER,
        STRING,
        BIGINT,
        REGEXP,
        TEMPLATE,
        /** The first argument of the {@link Call} that a tagged template is. */
        TEMPLATE_OBJECT,
        IDENTIFIER,
        THIS,
        NEW_TARGET,
        ARRAY,
        OBJECT,
        /** A {@link FunctionNode}. */
        FUNCTION,
        /** A {@link ClassNode}. */
        CLASS,
        UNARY,
        UPDATE,
        BINARY,
        /** A {@link Binary} whose operator {@link Operator#isLogical is logical}. */
        LOGICAL,
        CONDITIONAL,
        ASSIGN,
        SEQUENCE,
        MEMBER,
        INDEX,
        PRIVATE_MEMBER,
        PRIVATE_IN,
        SUPER_MEMBER,
        CALL,
        NEW,
        SUPER_CALL,
        IMPORT_CALL,
        OPTIONAL_CHAIN,
        SPREAD,
        YIELD,
        AWAIT,
        /** A {@link Pattern}. */
        ARRAY_PATTERN,
        /** A {@link Pattern}. */
        OBJECT_PATTERN
    }

    public final Kind kind;
    boolean parenthesized;

    Expr(Kind kind, int start) {
        super(start);
        this.kind = kind;
    }

    public final boolean isParenthesized() {
        return parenthesized;
    }

    /**
     * Whether this is a function, method or class that takes its name from where it is put. The parser has already
     * filled in every name that it can know, so this matters only for the value of a computed key.
     */
    public boolean isAnonymousDefinition() {
        return false;
    }

    /** An expression that its kind describes in full. */
    public static final class Constant extends Expr {
        Constant(Kind kind, int start) {
            super(kind, start);
        }
    }

    public static final class NumberLiteral extends Expr {
        public final double value;

        NumberLiteral(int start, double value) {
            super(Kind.NUMBER, start);
            this.value = value;
        }
    }

    public static final class StringLiteral extends Expr {
        public final String value;

        StringLiteral(int start, String value) {
            super(Kind.STRING, start);
            this.value = value;
        }
    }

    public static final class BigIntLiteral extends Expr {
        public final BigInteger value;

        BigIntLiteral(int start, BigInteger value) {
            super(Kind.BIGINT, start);
            this.value = value;
        }
    }

    public static final class RegExpLiteral extends Expr {
        public final String pattern;
        public final String flags;

        RegExpLiteral(int start, String pattern, String flags) {
            super(Kind.REGEXP, start);
            this.pattern = pattern;
            this.flags = flags;
        }
    }

    /** An untagged template with at least one substitution; one without is a {@link StringLiteral}. */
    public static final class Template extends Expr {
        /** One more than there are substitutions. */
        public final String[] strings;

        public final Expr[] substitutions;

        Template(int start, String[] strings, Expr[] substitutions) {
            super(Kind.TEMPLATE, start);
            this.strings = strings;
            this.substitutions = substitutions;
        }
    }

    /** The frozen array of strings that a tag receives. A tagged template is a {@link Call} that passes it first. */
    public static final class TemplateObject extends Expr {
        /** An element is null where the text has an invalid escape. */
        public final @Nullable String[] cooked;

        public final String[] raw;

        TemplateObject(int start, @Nullable String[] cooked, String[] raw) {
            super(Kind.TEMPLATE_OBJECT, start);
            this.cooked = cooked;
            this.raw = raw;
        }
    }

    /** A name that is read, assigned or declared. */
    public static final class Identifier extends Expr {
        public final String name;

        @Nullable
        Variable variable;

        Scope[] dynamicScopes = Scope.NONE;
        boolean needsTdzCheck;
        boolean mayBeUnbound;

        Identifier(int start, String name) {
            super(Kind.IDENTIFIER, start);
            this.name = name;
        }

        /** The variable meant if no dynamic scope has the name, or null for a global (a script's top level too). */
        public @Nullable Variable variable() {
            return variable;
        }

        /** The scopes whose {@link Scope#dynamicObject} is asked for the name first, innermost first. Mostly empty. */
        public Scope[] dynamicScopes() {
            return dynamicScopes;
        }

        /** Whether this is a global that strict code assigns, and that its own program does not declare. */
        public boolean mayBeUnbound() {
            return mayBeUnbound;
        }

        /** Whether the variable may still hold the hole here. Never set on the name that a declaration initialises. */
        public boolean needsTdzCheck() {
            return needsTdzCheck;
        }
    }

    @SuppressWarnings("NullAway.Init")
    public static final class This extends Expr {
        Variable variable;
        boolean needsTdzCheck;

        This(int start) {
            super(Kind.THIS, start);
        }

        public Variable variable() {
            return variable;
        }

        /** Whether this is in a derived constructor, where {@code super()} may not have returned yet. */
        public boolean needsTdzCheck() {
            return needsTdzCheck;
        }
    }

    @SuppressWarnings("NullAway.Init")
    public static final class NewTarget extends Expr {
        Variable variable;

        NewTarget(int start) {
            super(Kind.NEW_TARGET, start);
        }

        public Variable variable() {
            return variable;
        }
    }

    public static final class ArrayLiteral extends Expr {
        /** May include {@link Spread} and {@link Kind#HOLE}. */
        public final Expr[] elements;

        final boolean trailingComma;

        ArrayLiteral(int start, Expr[] elements, boolean trailingComma) {
            super(Kind.ARRAY, start);
            this.elements = elements;
            this.trailingComma = trailingComma;
        }
    }

    public static final class ObjectLiteral extends Expr {
        public final Property[] properties;
        final boolean trailingComma;

        @Nullable
        Scope scope;

        ObjectLiteral(int start, Property[] properties, boolean trailingComma) {
            super(Kind.OBJECT, start);
            this.properties = properties;
            this.trailingComma = trailingComma;
        }

        /**
         * The scope around all properties, if the literal has methods or accessors. The new object is stored in its
         * {@link Scope#homeObject}, if it has one, before the properties are evaluated.
         */
        public @Nullable Scope scope() {
            return scope;
        }
    }

    public static final class Unary extends Expr {
        public final Operator operator;
        public final Expr operand;

        Unary(int start, Operator operator, Expr operand) {
            super(Kind.UNARY, start);
            this.operator = operator;
            this.operand = operand;
        }
    }

    public static final class Update extends Expr {
        /** {@link Operator#INCREMENT} or {@link Operator#DECREMENT}. */
        public final Operator operator;

        public final boolean prefix;
        public final Expr target;

        Update(int start, Operator operator, boolean prefix, Expr target) {
            super(Kind.UPDATE, start);
            this.operator = operator;
            this.prefix = prefix;
            this.target = target;
        }
    }

    public static final class Binary extends Expr {
        public final Operator operator;
        public final Expr left;
        public final Expr right;
        public final int position;

        Binary(int start, int position, Operator operator, Expr left, Expr right) {
            super(operator.isLogical() ? Kind.LOGICAL : Kind.BINARY, start);
            this.position = position;
            this.operator = operator;
            this.left = left;
            this.right = right;
        }
    }

    public static final class Conditional extends Expr {
        public final Expr test;
        public final Expr consequent;
        public final Expr alternate;

        Conditional(int start, Expr test, Expr consequent, Expr alternate) {
            super(Kind.CONDITIONAL, start);
            this.test = test;
            this.consequent = consequent;
            this.alternate = alternate;
        }
    }

    public static final class Assign extends Expr {
        /** The binary or logical operator of a compound assignment; null for {@code =}. */
        public final @Nullable Operator operator;

        public final Expr target;
        public final Expr value;
        public final int position;

        Assign(int start, int position, @Nullable Operator operator, Expr target, Expr value) {
            super(Kind.ASSIGN, start);
            this.position = position;
            this.operator = operator;
            this.target = target;
            this.value = value;
        }
    }

    public static final class Sequence extends Expr {
        public final Expr[] expressions;

        Sequence(int start, Expr[] expressions) {
            super(Kind.SEQUENCE, start);
            this.expressions = expressions;
        }
    }

    /** {@code object.name}. */
    public static final class Member extends Expr {
        public final Expr object;
        public final String name;

        /** Whether a nullish object ends the enclosing {@link OptionalChain}. */
        public final boolean optional;

        public final int position;

        Member(int start, int position, Expr object, String name, boolean optional) {
            super(Kind.MEMBER, start);
            this.position = position;
            this.object = object;
            this.name = name;
            this.optional = optional;
        }
    }

    /** {@code object[key]}. */
    public static final class Index extends Expr {
        public final Expr object;
        public final Expr key;
        public final boolean optional;
        public final int position;

        Index(int start, int position, Expr object, Expr key, boolean optional) {
            super(Kind.INDEX, start);
            this.position = position;
            this.object = object;
            this.key = key;
            this.optional = optional;
        }
    }

    /** {@code object.#name}, or with {@link Kind#PRIVATE_IN}, {@code #name in object}. */
    @SuppressWarnings("NullAway.Init")
    public static final class PrivateMember extends Expr {
        public final Expr object;

        /** Includes the {@code #}. */
        public final String name;

        public final boolean optional;
        public final int position;
        PrivateName privateName;

        PrivateMember(Kind kind, int start, int position, Expr object, String name, boolean optional) {
            super(kind, start);
            this.position = position;
            this.object = object;
            this.name = name;
            this.optional = optional;
        }

        public PrivateName privateName() {
            return privateName;
        }
    }

    /** {@code super[key]}; for {@code super.name} the key is a {@link StringLiteral}. */
    @SuppressWarnings("NullAway.Init")
    public static final class SuperMember extends Expr {
        public final This receiver;
        public final Expr key;
        public final int position;
        Variable homeObject;

        SuperMember(int start, int position, Expr key) {
            super(Kind.SUPER_MEMBER, start);
            this.position = position;
            this.receiver = new This(start);
            this.key = key;
        }

        public Variable homeObject() {
            return homeObject;
        }
    }

    /** A call, or with {@link Kind#NEW}, a {@code new} expression. */
    public static final class Call extends Expr {
        public final Expr callee;

        /** May include {@link Spread}. */
        public final Expr[] arguments;

        public final boolean optional;
        public final int position;

        @Nullable
        Scope evalScope;

        Call(Kind kind, int start, int position, Expr callee, Expr[] arguments, boolean optional) {
            super(kind, start);
            this.position = position;
            this.callee = callee;
            this.arguments = arguments;
            this.optional = optional;
        }

        /** If this has the form of a direct eval, the scope to give to {@link Syntax#parseDirectEval}. */
        public @Nullable Scope evalScope() {
            return evalScope;
        }

        boolean isTaggedTemplate() {
            return arguments.length > 0 && arguments[0].kind == Kind.TEMPLATE_OBJECT;
        }
    }

    /** {@code super(arguments)}. */
    @SuppressWarnings("NullAway.Init")
    public static final class SuperCall extends Expr {
        public final Expr[] arguments;
        FunctionNode constructor;

        SuperCall(int start, Expr[] arguments) {
            super(Kind.SUPER_CALL, start);
            this.arguments = arguments;
        }

        /**
         * The derived constructor that the call belongs to. Its {@link FunctionNode#thisVariable},
         * {@link FunctionNode#newTargetVariable} and {@link FunctionNode#activeFunctionVariable} exist, and they and its
         * {@link FunctionNode#fieldInitializer} can be reached from the call.
         */
        public FunctionNode constructor() {
            return constructor;
        }
    }

    /** {@code import(specifier, options)} or {@code import.defer(specifier, options)}. */
    public static final class ImportCall extends Expr {
        public final Expr specifier;
        public final @Nullable Expr options;
        public final boolean deferred;

        ImportCall(int start, Expr specifier, @Nullable Expr options, boolean deferred) {
            super(Kind.IMPORT_CALL, start);
            this.specifier = specifier;
            this.options = options;
            this.deferred = deferred;
        }
    }

    /** The extent of a chain with optional links: a link that finds a nullish value makes all of it undefined. */
    public static final class OptionalChain extends Expr {
        public final Expr chain;

        OptionalChain(Expr chain) {
            super(Kind.OPTIONAL_CHAIN, chain.start);
            this.chain = chain;
        }
    }

    public static final class Spread extends Expr {
        public final Expr operand;

        Spread(int start, Expr operand) {
            super(Kind.SPREAD, start);
            this.operand = operand;
        }
    }

    public static final class Yield extends Expr {
        public final @Nullable Expr operand;
        public final boolean delegates;

        Yield(int start, @Nullable Expr operand, boolean delegates) {
            super(Kind.YIELD, start);
            this.operand = operand;
            this.delegates = delegates;
        }
    }

    public static final class Await extends Expr {
        public final Expr operand;

        Await(int start, Expr operand) {
            super(Kind.AWAIT, start);
            this.operand = operand;
        }
    }

    /** An array or object pattern, in a declaration or an assignment. */
    public static final class Pattern extends Expr {
        public final Binding[] elements;

        /** The target after {@code ...}. */
        public final @Nullable Expr rest;

        Pattern(Kind kind, int start, Binding[] elements, @Nullable Expr rest) {
            super(kind, start);
            this.elements = elements;
            this.rest = rest;
        }
    }
}
