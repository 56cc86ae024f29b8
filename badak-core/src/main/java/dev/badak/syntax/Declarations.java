package dev.badak.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Declares names in scopes, reports those that clash, and decides which functions in blocks are hoisted. */
final class Declarations {
    private record NestedVar(Expr.Identifier id, Scope scope) {}

    private record BlockFunction(Stmt.FunctionDeclaration declaration, Scope scope) {}

    private final Program program;

    /** Checked at the end, because a block may declare a clashing name after the {@code var} that passes through it. */
    private final List<NestedVar> nestedVars = new ArrayList<>();

    private final List<BlockFunction> blockFunctions = new ArrayList<>();

    Declarations(Program program) {
        this.program = program;
    }

    ParseException error(int offset, String message) {
        return new ParseException(program.code.source, offset, message);
    }

    ParseException redeclared(int offset, String name) {
        return error(offset, "Identifier '" + name + "' has already been declared");
    }

    /** Whether the {@code var}s of this scope go outside it: to the global object, or to the caller of an eval. */
    private static boolean leaksVars(Scope scope) {
        return scope.kind == Scope.Kind.SCRIPT || (scope.kind == Scope.Kind.EVAL && !scope.strict);
    }

    Variable declareParameter(Expr.Identifier id, Scope scope) {
        FunctionNode function = scope.function;
        Variable variable = scope.find(id.name);
        if (variable == null) {
            variable = scope.add(id.name, Variable.Kind.PARAMETER);
        } else if (function.strict || !function.simpleParameters || function.functionKind != FunctionKind.NORMAL) {
            throw error(id.start, "Duplicate parameter name not allowed in this context");
        }
        variable.writes++;
        id.variable = variable;
        return variable;
    }

    /** Returns null for a name at the top level of a script. */
    @Nullable
    Variable declareLexical(Expr.Identifier id, Variable.Kind kind, Scope scope) {
        String name = id.name;
        if (name.equals("let") && kind != Variable.Kind.FUNCTION && kind != Variable.Kind.CATCH_PARAMETER) {
            throw error(id.start, "let is disallowed as a lexically bound name");
        }
        if (scope.find(name) != null
                || hidesParameter(name, scope)
                || (leaksVars(scope) && (program.varNames.contains(name) || program.functionNames.contains(name)))) {
            throw redeclared(id.start, name);
        }
        if (scope.kind != Scope.Kind.SCRIPT) {
            id.variable = scope.add(name, kind);
        } else if (program.lexicalNames.put(name, kind) != null) {
            throw redeclared(id.start, name);
        }
        return id.variable;
    }

    /** Whether the scope is the body of a function or of a {@code catch} that has this parameter. */
    private static boolean hidesParameter(String name, Scope scope) {
        Scope parent = scope.parent;
        if (scope.catchBody && parent != null) {
            return parent.find(name) != null;
        }
        return scope == scope.function.bodyScope && isParameter(name, scope.function);
    }

    private static boolean isParameter(String name, FunctionNode function) {
        Variable variable = function.scope.find(name);
        return variable != null && variable.kind == Variable.Kind.PARAMETER;
    }

    void declareVar(Expr.Identifier id, Scope scope) {
        Scope varScope = scope.varScope();
        if (varScope != scope) {
            nestedVars.add(new NestedVar(id, scope));
        }
        if (declareInVarScope(id, varScope) == null) {
            program.varNames.add(id.name);
        }
    }

    void declareFunction(Stmt.FunctionDeclaration declaration, Scope scope) {
        Expr.Identifier id = declaration.id;
        scope.addFunction(declaration);
        Variable variable;
        if (scope.isVarScope() && scope.kind != Scope.Kind.MODULE) {
            variable = declareInVarScope(id, scope);
            if (variable == null) {
                program.functionNames.remove(id.name);
                program.functionNames.add(id.name);
            }
        } else {
            boolean sloppyPlain = !scope.strict && !declaration.function.async && !declaration.function.generator;
            variable = scope.find(id.name);
            if (variable == null || !variable.redeclarable || !sloppyPlain) {
                variable = declareLexical(id, Variable.Kind.FUNCTION, scope);
            }
            if (sloppyPlain && variable != null) {
                variable.redeclarable = true;
                blockFunctions.add(new BlockFunction(declaration, scope));
            }
        }
        id.variable = variable;
        if (variable != null && !variable.scope.frozen) {
            variable.writes++;
            if (variable.kind == Variable.Kind.VAR) {
                variable.kind = Variable.Kind.FUNCTION;
            }
        }
    }

    /** Returns the variable, or null if the name is one for the {@link Program} to list. */
    private @Nullable Variable declareInVarScope(Expr.Identifier id, Scope varScope) {
        if (clashesInVarScope(id.name, varScope)) {
            throw redeclared(id.start, id.name);
        }
        if (leaksVars(varScope)) {
            Scope target = varScope.evalVarScope();
            return target == null ? null : target.find(id.name);
        }
        Variable variable = varScope.find(id.name);
        return variable != null ? variable : varScope.add(id.name, Variable.Kind.VAR);
    }

    private boolean clashesInVarScope(String name, Scope varScope) {
        if (hasLexical(varScope, name)) {
            return true;
        }
        if (!leaksVars(varScope)) {
            return false;
        }
        Scope target = varScope.evalVarScope();
        if (target == null) {
            return program.lexicalNames.containsKey(name) || hasLexicalBetween(varScope, null, name);
        }
        // An eval in a parameter's initialiser declares its names outside the parameters, so it cannot repeat one.
        boolean inParameters = target != target.function.bodyScope;
        return hasLexicalBetween(varScope, target.parent, name) || (inParameters && target.find(name) != null);
    }

    private static boolean hasLexical(Scope scope, String name) {
        Variable variable = scope.find(name);
        return variable != null && variable.isLexical();
    }

    /** Searches from {@code inner} up to, but not in, {@code outer}. */
    private static boolean hasLexicalBetween(@Nullable Scope inner, @Nullable Scope outer, String name) {
        for (Scope scope = inner; scope != outer && scope != null; scope = scope.parent) {
            if (hasLexical(scope, name)) {
                return true;
            }
        }
        return false;
    }

    /** Settles what needs all declarations to be known. */
    void finish() {
        for (NestedVar nested : nestedVars) {
            if (hasLexicalBetween(nested.scope, nested.scope.varScope(), nested.id.name)) {
                throw redeclared(nested.id.start, nested.id.name);
            }
        }
        for (BlockFunction function : blockFunctions) {
            hoistIfPossible(function.declaration, function.scope);
        }
        program.varNames.removeAll(program.functionNames);
        Scope top = program.code.scope;
        Scope target = leaksVars(top) ? top.evalVarScope() : null;
        program.varObject = target == null ? null : target.dynamicObject;
    }

    /** Annex B.3.2: a sloppy function in a block is also a {@code var}, where that would be no error. */
    private void hoistIfPossible(Stmt.FunctionDeclaration declaration, Scope block) {
        String name = declaration.id.name;
        Scope varScope = block.varScope();
        FunctionNode function = block.function;
        if (hasLexicalBetween(block.parent, varScope, name)
                || clashesInVarScope(name, varScope)
                || isParameter(name, function)
                || (name.equals("arguments") && HiddenVariables.hasOwnArguments(function))) {
            return;
        }
        Expr.Identifier target = new Expr.Identifier(declaration.id.start, name);
        Variable variable = declareInVarScope(target, varScope);
        target.variable = variable;
        declaration.hoistedTarget = target;
        if (variable == null) {
            if (!program.varNames.contains(name) && !program.functionNames.contains(name)) {
                program.hoistedNames.add(name);
            }
        } else if (!variable.scope.frozen) {
            variable.countWrite(function, block.loopDepth);
        }
    }
}
