package dev.badak.syntax;

import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Walks a program's functions and statements once, making scopes and declaring names, and then has them resolved. */
final class ScopeAnalyzer extends ExpressionAnalyzer {
    /** How the names of one declaration are declared. */
    private record Declarer(Variable.Kind kind, boolean initializes, int initializedFrom) {}

    /** The end of the switch clause whose own declarations are being visited. A later clause can be jumped to. */
    private int clauseEnd = Integer.MAX_VALUE;

    private @Nullable Scope clauseScope;

    private ScopeAnalyzer(Program program, Scope top) {
        super(program, top);
    }

    /** {@code callSite} is given for direct eval code. */
    static void analyze(Program program, @Nullable Scope callSite) {
        FunctionNode code = program.code;
        Scope.Kind kind = code.functionKind == FunctionKind.SCRIPT
                ? Scope.Kind.SCRIPT
                : code.functionKind == FunctionKind.MODULE ? Scope.Kind.MODULE : Scope.Kind.EVAL;
        Scope top = new Scope(kind, callSite, code);
        top.strict = code.strict;
        code.scope = top;
        code.bodyScope = top;
        new ScopeAnalyzer(program, top).visitProgram(program);
    }

    private void visitProgram(Program program) {
        resolver.addScope(scope);
        ModuleEntries module = program.module;
        if (module != null) {
            for (ModuleEntries.Import entry : module.imports) {
                Variable.Kind kind = entry.importName() == null ? Variable.Kind.NAMESPACE_IMPORT : Variable.Kind.IMPORT;
                declarations.declareLexical(entry.local(), kind, scope);
                entry.variable().captured = true;
            }
        }
        visitStatements(program.code.body);
        declarations.finish();
        if (module != null) {
            for (ModuleEntries.LocalExport export : module.localExports) {
                resolveExport(export.local());
            }
        }
        resolver.finish(program);
    }

    private void resolveExport(Expr.Identifier local) {
        Variable variable = scope.find(local.name);
        if (variable == null) {
            throw declarations.error(local.start, "Export '" + local.name + "' is not defined in module");
        }
        local.variable = variable;
        variable.captured = true;
        variable.needsTdz = variable.initializedFrom != 0;
    }

    @Override
    void visitFunction(FunctionNode function) {
        int outerLoopDepth = loopDepth;
        Set<String> outerProperties = assignedProperties;
        loopDepth = 0;
        assignedProperties = null;
        function.scope = open(Scope.Kind.FUNCTION, function);
        function.bodyScope = function.scope;
        FunctionKind kind = function.functionKind;
        if (kind == FunctionKind.DERIVED_CONSTRUCTOR) {
            HiddenVariables.prepareDerived(function);
        } else if (kind == FunctionKind.BASE_CONSTRUCTOR || kind == FunctionKind.CLASS_INITIALIZER) {
            HiddenVariables.thisOf(function);
        }
        if (visitParameters(function)) {
            function.bodyScope = open(Scope.Kind.BODY);
        }
        if (kind == FunctionKind.CLASS_INITIALIZER) {
            visitInitializerBody(function);
        } else {
            visitStatements(function.body);
        }
        close(function.scope);
        function.instanceSizeHint += assignedProperties == null ? 0 : assignedProperties.size();
        assignedProperties = outerProperties;
        loopDepth = outerLoopDepth;
    }

    /** Returns whether the parameters contain expressions. */
    private boolean visitParameters(FunctionNode function) {
        Binding[] parameters = function.parameters;
        boolean hasExpressions = !function.simpleParameters && containsExpression(parameters, function.rest);
        for (int i = 0; i < parameters.length; i++) {
            Binding parameter = parameters[i];
            declare(parameter.target, new Declarer(Variable.Kind.PARAMETER, true, hasExpressions ? parameter.end : 0));
            visit(parameter.initializer);
            if (parameter.target instanceof Expr.Identifier id) {
                Objects.requireNonNull(id.variable).parameterIndex = i;
            }
        }
        if (function.rest != null) {
            int bodyStart = function.body.length == 0 ? function.end : function.body[0].start;
            declare(function.rest, new Declarer(Variable.Kind.PARAMETER, true, hasExpressions ? bodyStart : 0));
        }
        return hasExpressions;
    }

    private static boolean containsExpression(Binding[] bindings, @Nullable Expr rest) {
        for (Binding binding : bindings) {
            if (binding.initializer != null
                    || (binding.key != null && binding.key.kind != Expr.Kind.STRING)
                    || containsExpression(binding.target)) {
                return true;
            }
        }
        return containsExpression(rest);
    }

    private static boolean containsExpression(@Nullable Expr target) {
        return target instanceof Expr.Pattern pattern && containsExpression(pattern.elements, pattern.rest);
    }

    private void visitInitializerBody(FunctionNode initializer) {
        for (Stmt statement : initializer.body) {
            if (statement instanceof Stmt.DefineField definition) {
                visit(definition.field.value);
            } else if (statement instanceof Stmt.Block block) {
                block.scope = open(Scope.Kind.BODY);
                visitStatements(block.body);
                close(block.scope);
            }
        }
    }

    /** Declares the names in a binding target, and visits the expressions in it. */
    private void declare(Expr target, Declarer declarer) {
        if (target instanceof Expr.Identifier id) {
            declareName(id, declarer);
        } else if (target instanceof Expr.Pattern pattern) {
            for (Binding element : pattern.elements) {
                visit(element.key);
                visit(element.initializer);
                declare(element.target, declarer);
            }
            if (pattern.rest != null) {
                declare(pattern.rest, declarer);
            }
        }
    }

    private void declareName(Expr.Identifier id, Declarer declarer) {
        if (declarer.kind == Variable.Kind.VAR) {
            declarations.declareVar(id, scope);
            resolver.addReference(id, scope, declarer.initializes ? Resolver.INITIALIZE : Resolver.INSPECT, loopDepth);
        } else if (declarer.kind == Variable.Kind.PARAMETER) {
            declarations.declareParameter(id, scope).initializedFrom = declarer.initializedFrom;
        } else {
            Variable variable = declarations.declareLexical(id, declarer.kind, scope);
            if (variable != null) {
                variable.writes = declarer.initializes ? 1 : 0;
                variable.initializedFrom = declarer.initializedFrom;
                variable.initializedUntil = scope == clauseScope ? clauseEnd : Integer.MAX_VALUE;
            }
            scope.hasUsing |= StatementParser.isUsing(declarer.kind);
            scope.hasAwaitUsing |= declarer.kind == Variable.Kind.AWAIT_USING;
        }
    }

    private void visitStatements(Stmt[] statements) {
        for (Stmt statement : statements) {
            visitStatement(statement);
        }
    }

    private void visitStatement(@Nullable Stmt first) {
        Stmt statement = first;
        while (statement instanceof Stmt.If branch) {
            visit(branch.test);
            visitStatement(branch.consequent);
            statement = branch.alternate;
        }
        if (statement == null) {
            return;
        }
        switch (statement.kind) {
            case EXPRESSION -> visit(((Stmt.Expression) statement).expression);
            case RETURN -> visit(((Stmt.Return) statement).value);
            case THROW -> visit(((Stmt.Throw) statement).value);
            case VARIABLE_DECLARATION -> visitVariables((Stmt.VariableDeclaration) statement);
            case FUNCTION_DECLARATION -> {
                declarations.declareFunction((Stmt.FunctionDeclaration) statement, scope);
                visitFunction(((Stmt.FunctionDeclaration) statement).function);
            }
            case CLASS_DECLARATION -> {
                Stmt.ClassDeclaration declaration = (Stmt.ClassDeclaration) statement;
                declareName(declaration.id, new Declarer(Variable.Kind.CLASS, true, declaration.definition.end));
                visit(declaration.definition);
            }
            case BLOCK -> visitBlock((Stmt.Block) statement);
            case FOR -> visitFor((Stmt.For) statement);
            case FOR_IN, FOR_OF -> visitForEach((Stmt.ForEach) statement);
            case WHILE, DO_WHILE -> {
                loopDepth++;
                visit(((Stmt.While) statement).test);
                visitStatement(((Stmt.While) statement).body);
                loopDepth--;
            }
            case SWITCH -> visitSwitch((Stmt.Switch) statement);
            case LABELED -> visitStatement(((Stmt.Labeled) statement).body);
            case TRY -> visitTry((Stmt.Try) statement);
            case WITH -> visitWith((Stmt.With) statement);
            default -> {}
        }
    }

    private void visitVariables(Stmt.VariableDeclaration declaration) {
        for (Binding declarator : declaration.declarators) {
            Expr initializer = declarator.initializer;
            // A function cannot run between its creation and the initialisation of the name that receives it.
            int initializedFrom = initializer instanceof FunctionNode && declarator.target.kind == Expr.Kind.IDENTIFIER
                    ? initializer.start
                    : declarator.end;
            declare(declarator.target, new Declarer(declaration.variableKind, initializer != null, initializedFrom));
            visit(initializer);
        }
    }

    private static boolean isLexicalDeclaration(@Nullable Stmt statement) {
        return statement instanceof Stmt.VariableDeclaration declaration
                ? declaration.variableKind != Variable.Kind.VAR
                : statement instanceof Stmt.FunctionDeclaration || statement instanceof Stmt.ClassDeclaration;
    }

    private @Nullable Scope openIfDeclaring(Stmt[] statements) {
        for (Stmt statement : statements) {
            if (isLexicalDeclaration(statement)) {
                return open(Scope.Kind.BLOCK);
            }
        }
        return null;
    }

    private void visitBlock(Stmt.Block block) {
        block.scope = openIfDeclaring(block.body);
        visitStatements(block.body);
        close(block.scope);
    }

    private void visitFor(Stmt.For loop) {
        loop.scope = isLexicalDeclaration(loop.init) ? open(Scope.Kind.BLOCK) : null;
        visitStatement(loop.init);
        loopDepth++;
        visit(loop.test);
        visit(loop.update);
        visitStatement(loop.body);
        loopDepth--;
        close(loop.scope);
    }

    private void visitForEach(Stmt.ForEach loop) {
        Variable.Kind kind = loop.variableKind;
        boolean lexical = kind != null && kind != Variable.Kind.VAR;
        visit(loop.initializer);
        if (lexical) {
            loop.subjectScope = open(Scope.Kind.BLOCK);
            for (Expr.Identifier id : BoundNames.of(loop.target)) {
                scope.add(id.name, Variable.Kind.LET).initializedFrom = Integer.MAX_VALUE;
            }
        }
        visit(loop.subject);
        close(loop.subjectScope);
        loopDepth++;
        loop.scope = lexical ? open(Scope.Kind.BLOCK) : null;
        if (kind == null) {
            visitTarget(loop.target);
        } else {
            declare(loop.target, new Declarer(kind, true, loop.body.start));
        }
        visitStatement(loop.body);
        close(loop.scope);
        loopDepth--;
    }

    private void visitSwitch(Stmt.Switch statement) {
        visit(statement.discriminant);
        for (int i = 0; i < statement.cases.length && statement.scope == null; i++) {
            statement.scope = openIfDeclaring(statement.cases[i].body);
        }
        Scope outerClauseScope = clauseScope;
        int outerClauseEnd = clauseEnd;
        clauseScope = statement.scope;
        for (Stmt.Case clause : statement.cases) {
            clauseEnd = clause.end;
            visit(clause.test);
            visitStatements(clause.body);
        }
        clauseScope = outerClauseScope;
        clauseEnd = outerClauseEnd;
        close(statement.scope);
    }

    private void visitTry(Stmt.Try statement) {
        visitBlock(statement.block);
        Stmt.Block handler = statement.handler;
        if (handler != null && statement.parameter != null) {
            Scope catchScope = open(Scope.Kind.CATCH);
            statement.catchScope = catchScope;
            catchScope.simpleCatch = statement.parameter.kind == Expr.Kind.IDENTIFIER;
            int initializedFrom = containsExpression(statement.parameter) ? handler.start : 0;
            declare(statement.parameter, new Declarer(Variable.Kind.CATCH_PARAMETER, true, initializedFrom));
            handler.scope = openIfDeclaring(handler.body);
            if (handler.scope != null) {
                handler.scope.catchBody = true;
            }
            visitStatements(handler.body);
            close(catchScope);
        } else {
            visitStatement(handler);
        }
        visitStatement(statement.finalizer);
    }

    private void visitWith(Stmt.With statement) {
        visit(statement.object);
        statement.scope = open(Scope.Kind.WITH);
        scope.dynamicObject = scope.addHidden("<with>");
        visitStatement(statement.body);
        close(statement.scope);
    }
}
