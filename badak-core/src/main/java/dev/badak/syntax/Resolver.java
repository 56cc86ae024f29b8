package dev.badak.syntax;

import dev.badak.values.Work;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects scopes and references. Once every name is declared, it resolves the references and lays out the scopes. */
final class Resolver {
    static final int READ = 0;

    /** A read that cannot leak an {@code arguments} object. */
    static final int INSPECT = 1;

    /** The write that a {@code var} declaration makes. */
    static final int INITIALIZE = 2;

    static final int ASSIGN = 3;
    private static final int USE_BITS = 2;

    private final List<Scope> scopes = new ArrayList<>();
    private final List<Scope> evalCallSites = new ArrayList<>();
    private final List<Scope> dynamicScopes = new ArrayList<>();

    private Expr.Identifier[] references = new Expr.Identifier[32];
    private Scope[] referenceScopes = new Scope[32];

    /** For each reference, its loop depth and then its use. */
    private int[] referenceDetails = new int[32];

    private int referenceCount;

    /** A scope must be added after its parent. */
    void addScope(Scope scope) {
        scopes.add(scope);
    }

    void addEval(Scope callSite) {
        HiddenVariables.prepareEval(callSite);
        evalCallSites.add(callSite);
    }

    void addReference(Expr.Identifier id, Scope scope, int use, int loopDepth) {
        if (referenceCount == references.length) {
            references = Arrays.copyOf(references, referenceCount * 2);
            referenceScopes = Arrays.copyOf(referenceScopes, referenceCount * 2);
            referenceDetails = Arrays.copyOf(referenceDetails, referenceCount * 2);
        }
        references[referenceCount] = id;
        referenceScopes[referenceCount] = scope;
        referenceDetails[referenceCount++] = (loopDepth << USE_BITS) | use;
    }

    void finish(Program program) {
        for (int i = 0; i < referenceCount; i++) {
            Work.poll(i);
            Expr.Identifier id = references[i];
            resolve(id, referenceScopes[i], referenceDetails[i]);
            id.mayBeUnbound = id.variable == null
                    && useOf(referenceDetails[i]) == ASSIGN
                    && referenceScopes[i].strict
                    && !program.declaresOutside(id.name);
        }
        for (Scope callSite : evalCallSites) {
            Scope owner = callSite.thisScope();
            if (!owner.frozen && HiddenVariables.hasOwnArguments(owner.function)) {
                HiddenVariables.argumentsOf(owner.function);
                owner.function.argumentsEscapes = true;
            }
        }
        for (Scope scope : scopes) {
            if (scope.kind == Scope.Kind.FUNCTION) {
                linkShadowedParameters(scope.function);
                chooseArguments(scope.function);
            }
            layOut(scope);
        }
    }

    private void resolve(Expr.Identifier id, Scope from, int details) {
        String name = id.name;
        boolean isArguments = name.equals("arguments");
        Variable variable = null;
        Scope below = from;
        for (Scope scope = from; scope != null; below = scope, scope = scope.parent) {
            boolean isFunction = scope.kind == Scope.Kind.FUNCTION;
            variable = isArguments && isFunction && HiddenVariables.hasOwnArguments(scope.function)
                    ? HiddenVariables.argumentsOf(scope.function)
                    : scope.find(name);
            if (variable != null) {
                break;
            }
            if (scope.dynamicObject != null) {
                scope.dynamicObject.reachFrom(from.function);
                dynamicScopes.add(scope);
            }
            if (isFunction && HiddenVariables.hasOwnName(scope.function) && name.equals(scope.function.ownName)) {
                variable = HiddenVariables.ownNameOf(scope.function);
                break;
            }
        }
        if (!dynamicScopes.isEmpty()) {
            id.dynamicScopes = dynamicScopes.toArray(Scope.NONE);
            dynamicScopes.clear();
        }
        if (variable != null) {
            id.variable = variable;
            id.needsTdzCheck =
                    needsTdzCheck(id, variable, below.function == variable.scope.function ? null : below.function);
            if (!variable.scope.frozen) {
                recordUse(id, variable, from.function, details);
            }
        }
    }

    /** {@code inner} is the function directly in the variable's scope that holds the reference, if there is one. */
    private static boolean needsTdzCheck(Expr.Identifier id, Variable variable, @Nullable FunctionNode inner) {
        if (variable.initializedFrom == 0) {
            return variable.kind == Variable.Kind.IMPORT;
        }
        if (variable.scope.frozen || (inner != null && inner.declaration)) {
            return true;
        }
        if (inner != null && variable.scope.kind == Scope.Kind.CLASS) {
            // Nothing can call a class's own methods before its name is initialised; closures in its keys can run.
            return inner.functionKind == FunctionKind.NORMAL || inner.functionKind == FunctionKind.ARROW;
        }
        return id.start < variable.initializedFrom || id.start >= variable.initializedUntil;
    }

    private static void recordUse(Expr.Identifier id, Variable variable, FunctionNode user, int details) {
        int use = useOf(details);
        FunctionNode owner = variable.scope.function;
        variable.reachFrom(user);
        variable.needsTdz |= id.needsTdzCheck && variable.initializedFrom != 0;
        if (use >= INITIALIZE && isWritable(variable)) {
            variable.countWrite(user, details >> USE_BITS);
            variable.assigned |= use == ASSIGN;
        }
        if (variable == owner.argumentsVariable && (use != INSPECT || user != owner || id.dynamicScopes.length > 0)) {
            owner.argumentsEscapes = true;
        }
    }

    private static int useOf(int details) {
        return details & ((1 << USE_BITS) - 1);
    }

    private static boolean isWritable(Variable variable) {
        return switch (variable.kind) {
            case FUNCTION_NAME, PRIVATE_NAME, HIDDEN -> false;
            default -> !variable.kind.isConstant();
        };
    }

    private static void linkShadowedParameters(FunctionNode function) {
        if (function.bodyScope == function.scope) {
            return;
        }
        for (Variable variable : function.bodyScope.variables()) {
            if (variable.kind == Variable.Kind.VAR) {
                if (variable.name.equals("arguments") && HiddenVariables.hasOwnArguments(function)) {
                    HiddenVariables.argumentsOf(function);
                    function.argumentsEscapes = true;
                }
                variable.shadowedParameter = function.scope.find(variable.name);
                variable.writes += variable.shadowedParameter == null ? 0 : 1;
            }
        }
    }

    private static void chooseArguments(FunctionNode function) {
        if (function.argumentsVariable == null) {
            return;
        }
        if (function.strict || !function.simpleParameters) {
            function.arguments = FunctionNode.Arguments.UNMAPPED;
            return;
        }
        function.arguments = FunctionNode.Arguments.MAPPING_ELIDED;
        boolean observable = function.argumentsEscapes || function.scope.visibleToEval;
        for (Variable variable : function.scope.variables()) {
            observable |= variable.kind == Variable.Kind.PARAMETER && !variable.isStable();
        }
        for (Variable variable : function.scope.variables()) {
            if (observable && variable.kind == Variable.Kind.PARAMETER) {
                function.arguments = FunctionNode.Arguments.MAPPED;
                expose(variable);
            }
        }
    }

    /** Prepares a variable for code that the analysis cannot see. */
    private static void expose(Variable variable) {
        variable.captured = true;
        variable.needsTdz |= variable.initializedFrom != 0;
        if (isWritable(variable)) {
            variable.assigned = true;
            variable.writes = Variable.MANY_WRITES;
        }
    }

    private static void layOut(Scope scope) {
        int slots = 1;
        List<Variable> variables = scope.variables();
        for (int i = 0; i < variables.size(); i++) {
            Variable variable = variables.get(i);
            if (scope.visibleToEval) {
                expose(variable);
            }
            if (variable.captured) {
                variable.slot = slots++;
            }
        }
        scope.slotCount = slots > 1 || scope.kind == Scope.Kind.MODULE ? slots : 0;
        scope.depth = (scope.parent == null ? 0 : scope.parent.depth) + (scope.isMaterialized() ? 1 : 0);
        scope.frozen = true;
    }
}
