package dev.badak.syntax;

import java.util.Objects;

/**
 * Makes the variables that exist only where something uses them. A direct eval asks for all that it could use, so eval
 * code finds them made, and never adds to a frozen scope.
 */
final class HiddenVariables {
    private HiddenVariables() {}

    static Variable thisOf(FunctionNode function) {
        if (function.thisVariable == null) {
            function.thisVariable = function.scope.addHidden("this");
        }
        return function.thisVariable;
    }

    static Variable newTargetOf(FunctionNode function) {
        if (function.newTargetVariable == null) {
            function.newTargetVariable = function.scope.addHidden("new.target");
        }
        return function.newTargetVariable;
    }

    /** Gives a derived constructor what {@code super()} needs. */
    static void prepareDerived(FunctionNode constructor) {
        newTargetOf(constructor);
        constructor.activeFunctionVariable = constructor.scope.addHidden("<function>");
        Variable receiver = thisOf(constructor);
        receiver.needsTdz = true;
        receiver.initializedFrom = Integer.MAX_VALUE;
        Stmt[] body = constructor.body;
        for (int i = 0; i + 1 < body.length; i++) {
            if (body[i] instanceof Stmt.Expression statement && statement.expression.kind == Expr.Kind.SUPER_CALL) {
                receiver.initializedFrom = body[i + 1].start;
                return;
            }
        }
    }

    static Variable homeObjectOf(FunctionNode method) {
        Scope home = Objects.requireNonNull(method.scope.parent);
        if (method.staticMember) {
            if (home.staticHomeObject == null) {
                home.staticHomeObject = home.addHidden("<static home>");
            }
            return home.staticHomeObject.reachFrom(method);
        }
        if (home.homeObject == null) {
            home.homeObject = home.addHidden("<home>");
        }
        return home.homeObject.reachFrom(method);
    }

    static boolean hasOwnName(FunctionNode function) {
        return function.ownName != null && !function.declaration;
    }

    static Variable ownNameOf(FunctionNode function) {
        if (function.nameVariable == null) {
            function.nameVariable = function.scope.add(function.name, Variable.Kind.FUNCTION_NAME);
            function.nameVariable.writes = 1;
        }
        return function.nameVariable;
    }

    static boolean hasOwnArguments(FunctionNode function) {
        FunctionKind kind = function.functionKind;
        return !kind.isTopLevel() && kind != FunctionKind.ARROW && kind != FunctionKind.CLASS_INITIALIZER;
    }

    /** What {@code arguments} means in a function's own scope: the object, unless anything but a var hides it. */
    static Variable argumentsOf(FunctionNode function) {
        Variable variable = function.scope.find("arguments");
        if (variable == null) {
            variable = function.scope.add("arguments", Variable.Kind.VAR);
        }
        if (variable.kind == Variable.Kind.VAR && function.argumentsVariable == null) {
            function.argumentsVariable = variable;
            variable.writes++;
        }
        return variable;
    }

    /** Makes what a direct eval in this scope could use, apart from {@code arguments}, which declarations may hide. */
    static void prepareEval(Scope callSite) {
        callSite.function.hasDirectEval = true;
        for (Scope scope = callSite; scope != null && !scope.visibleToEval; scope = scope.parent) {
            scope.visibleToEval = true;
            if (scope.kind == Scope.Kind.FUNCTION && hasOwnName(scope.function)) {
                ownNameOf(scope.function);
            }
        }
        Scope varScope = callSite.strict ? null : callSite.evalVarScope();
        if (varScope != null && varScope.dynamicObject == null) {
            varScope.dynamicObject = varScope.addHidden("<eval variables>");
        }
        FunctionNode owner = callSite.thisScope().function;
        thisOf(owner);
        int context = FunctionParser.contextOf(owner.functionKind);
        if ((context & ParserBase.NEW_TARGET) != 0) {
            newTargetOf(owner);
        }
        if ((context & ParserBase.SUPER_PROPERTY) != 0) {
            homeObjectOf(owner);
        }
    }
}
