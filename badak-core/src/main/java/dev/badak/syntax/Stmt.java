package dev.badak.syntax;

import org.jspecify.annotations.Nullable;

/**
 * A statement or a declaration. Switch on {@link #kind}, then cast. A null scope means that nothing is declared there.
 *
 * <p>Imports and exports leave no statement of their own: an exported declaration is a plain one, and
 * {@code export default} declares the name {@code *default*} where it has no other.
 */
public abstract class Stmt extends Node {
    /** Each kind names its class, except where noted. */
    public enum Kind {
        /** A {@link Simple}. */
        EMPTY,
        /** A {@link Simple}. */
        DEBUGGER,
        EXPRESSION,
        VARIABLE_DECLARATION,
        FUNCTION_DECLARATION,
        CLASS_DECLARATION,
        BLOCK,
        IF,
        FOR,
        /** A {@link ForEach}. */
        FOR_IN,
        /** A {@link ForEach}. */
        FOR_OF,
        WHILE,
        /** A {@link While}. */
        DO_WHILE,
        SWITCH,
        LABELED,
        /** A {@link Jump}. */
        BREAK,
        /** A {@link Jump}. */
        CONTINUE,
        RETURN,
        THROW,
        TRY,
        WITH,
        DEFINE_FIELD,
        ADD_BRAND
    }

    public final Kind kind;

    Stmt(Kind kind, int start) {
        super(start);
        this.kind = kind;
    }

    /** A statement that its kind describes in full. */
    public static final class Simple extends Stmt {
        Simple(Kind kind, int start) {
            super(kind, start);
        }
    }

    public static final class Expression extends Stmt {
        public final Expr expression;

        Expression(int start, Expr expression) {
            super(Kind.EXPRESSION, start);
            this.expression = expression;
        }
    }

    /** The names in a {@code var} are assigned like any reference; those of the other kinds are initialised. */
    public static final class VariableDeclaration extends Stmt {
        /** {@code VAR}, {@code LET}, {@code CONST}, {@code USING} or {@code AWAIT_USING}. */
        public final Variable.Kind variableKind;

        public final Binding[] declarators;

        VariableDeclaration(int start, Variable.Kind variableKind, Binding[] declarators) {
            super(Kind.VARIABLE_DECLARATION, start);
            this.variableKind = variableKind;
            this.declarators = declarators;
        }
    }

    /** The closure is made when the scope is entered: see {@link Scope#functions}. */
    public static final class FunctionDeclaration extends Stmt {
        /** Has no dynamic scopes. It has no variable if it is one of {@link Program#functionNames}. */
        public final Expr.Identifier id;

        public final FunctionNode function;

        Expr.@Nullable Identifier hoistedTarget;

        FunctionDeclaration(int start, Expr.Identifier id, FunctionNode function) {
            super(Kind.FUNCTION_DECLARATION, start);
            this.id = id;
            this.function = function;
        }

        /**
         * For a sloppy function in a block (Annex B.3.2), the {@code var} that receives the value of {@link #id} when
         * this statement runs. It has no dynamic scopes. If it has no variable, it is one of the
         * names that the {@link Program} lists.
         */
        public Expr.@Nullable Identifier hoistedTarget() {
            return hoistedTarget;
        }
    }

    public static final class ClassDeclaration extends Stmt {
        public final Expr.Identifier id;
        public final ClassNode definition;

        ClassDeclaration(int start, Expr.Identifier id, ClassNode definition) {
            super(Kind.CLASS_DECLARATION, start);
            this.id = id;
            this.definition = definition;
        }
    }

    /** A block. A class's static block is one too, with a scope that holds its {@code var}s. */
    public static final class Block extends Stmt {
        public final Stmt[] body;

        @Nullable
        Scope scope;

        Block(int start, Stmt[] body) {
            super(Kind.BLOCK, start);
            this.body = body;
        }

        public @Nullable Scope scope() {
            return scope;
        }
    }

    public static final class If extends Stmt {
        public final Expr test;
        public final Stmt consequent;

        @Nullable
        Stmt alternate;

        If(int start, Expr test, Stmt consequent) {
            super(Kind.IF, start);
            this.test = test;
            this.consequent = consequent;
        }

        public @Nullable Stmt alternate() {
            return alternate;
        }
    }

    public static final class For extends Stmt {
        /** A {@link VariableDeclaration} or an {@link Expression}. */
        public final @Nullable Stmt init;

        public final @Nullable Expr test;
        public final @Nullable Expr update;
        public final Stmt body;

        @Nullable
        Scope scope;

        For(int start, @Nullable Stmt init, @Nullable Expr test, @Nullable Expr update, Stmt body) {
            super(Kind.FOR, start);
            this.init = init;
            this.test = test;
            this.update = update;
            this.body = body;
        }

        /** The scope around the whole loop. */
        public @Nullable Scope scope() {
            return scope;
        }

        /** Whether the run-time scope is replaced by a copy after {@link #init}, and before each {@link #update}. */
        public boolean copiesScope() {
            return scope != null
                    && scope.isMaterialized()
                    && init instanceof VariableDeclaration declaration
                    && declaration.variableKind == Variable.Kind.LET;
        }
    }

    /** {@code for…in}, {@code for…of} and {@code for await…of}. */
    public static final class ForEach extends Stmt {
        /** How the target is declared, or null if it is only assigned. */
        public final Variable.@Nullable Kind variableKind;

        public final Expr target;

        /** In {@code for (var x = initializer in subject)}, assigned to the target before anything else. */
        public final @Nullable Expr initializer;

        public final Expr subject;
        public final Stmt body;
        public final boolean isAwait;

        @Nullable
        Scope subjectScope;

        @Nullable
        Scope scope;

        ForEach(
                Kind kind,
                int start,
                Variable.@Nullable Kind variableKind,
                Binding head,
                Expr subject,
                Stmt body,
                boolean isAwait) {
            super(kind, start);
            this.variableKind = variableKind;
            this.target = head.target;
            this.initializer = head.initializer;
            this.subject = subject;
            this.body = body;
            this.isAwait = isAwait;
        }

        /** The scope around the subject alone, in which the declared names are never initialised. */
        public @Nullable Scope subjectScope() {
            return subjectScope;
        }

        /** The scope around the target and the body, entered anew for each iteration. */
        public @Nullable Scope scope() {
            return scope;
        }
    }

    public static final class While extends Stmt {
        public final Expr test;
        public final Stmt body;

        While(Kind kind, int start, Expr test, Stmt body) {
            super(kind, start);
            this.test = test;
            this.body = body;
        }
    }

    public static final class Switch extends Stmt {
        public final Expr discriminant;
        public final Case[] cases;

        @Nullable
        Scope scope;

        Switch(int start, Expr discriminant, Case[] cases) {
            super(Kind.SWITCH, start);
            this.discriminant = discriminant;
            this.cases = cases;
        }

        /** The scope around the cases, entered after the discriminant is evaluated. */
        public @Nullable Scope scope() {
            return scope;
        }
    }

    /** A clause of a {@link Switch}. */
    public static final class Case extends Node {
        /** Null for {@code default}. */
        public final @Nullable Expr test;

        public final Stmt[] body;
        final int end;

        Case(int start, int end, @Nullable Expr test, Stmt[] body) {
            super(start);
            this.end = end;
            this.test = test;
            this.body = body;
        }
    }

    public static final class Labeled extends Stmt {
        public final String label;
        public final Stmt body;

        Labeled(int start, String label, Stmt body) {
            super(Kind.LABELED, start);
            this.label = label;
            this.body = body;
        }
    }

    public static final class Jump extends Stmt {
        public final @Nullable String label;

        Jump(Kind kind, int start, @Nullable String label) {
            super(kind, start);
            this.label = label;
        }
    }

    public static final class Return extends Stmt {
        public final @Nullable Expr value;

        Return(int start, @Nullable Expr value) {
            super(Kind.RETURN, start);
            this.value = value;
        }
    }

    public static final class Throw extends Stmt {
        public final Expr value;

        Throw(int start, Expr value) {
            super(Kind.THROW, start);
            this.value = value;
        }
    }

    public static final class Try extends Stmt {
        public final Block block;

        /** An identifier or a pattern, which is initialised with the exception. */
        public final @Nullable Expr parameter;

        public final @Nullable Block handler;
        public final @Nullable Block finalizer;

        @Nullable
        Scope catchScope;

        Try(int start, Block block, @Nullable Expr parameter, @Nullable Block handler, @Nullable Block finalizer) {
            super(Kind.TRY, start);
            this.block = block;
            this.parameter = parameter;
            this.handler = handler;
            this.finalizer = finalizer;
        }

        /** The scope around the parameter and the handler. */
        public @Nullable Scope catchScope() {
            return catchScope;
        }
    }

    @SuppressWarnings("NullAway.Init")
    public static final class With extends Stmt {
        public final Expr object;
        public final Stmt body;
        Scope scope;

        With(int start, Expr object, Stmt body) {
            super(Kind.WITH, start);
            this.object = object;
            this.body = body;
        }

        /** The scope around the body. The object is stored in its {@link Scope#dynamicObject}. */
        public Scope scope() {
            return scope;
        }
    }

    /** In a class's initialiser function: defines a field on {@code this}. */
    public static final class DefineField extends Stmt {
        public final ClassMember field;

        DefineField(ClassMember field) {
            super(Kind.DEFINE_FIELD, field.start);
            this.field = field;
        }
    }

    /** First in a class's initialiser function: adds the brand of the class's private methods to {@code this}. */
    @SuppressWarnings("NullAway.Init")
    public static final class AddBrand extends Stmt {
        Variable brand;

        AddBrand(int start) {
            super(Kind.ADD_BRAND, start);
        }

        /** Holds the private symbol to add, as a private field is added. */
        public Variable brand() {
            return brand;
        }
    }
}
