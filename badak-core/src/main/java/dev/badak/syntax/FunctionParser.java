package dev.badak.syntax;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Parses functions, arrows and methods. */
abstract class FunctionParser extends PrimaryParser {
    /** The state of the code around a function, to be restored after it. */
    record Outer(
            int context,
            int lastSuspension,
            int lastAwaitIdentifier,
            @Nullable Map<String, Boolean> labels) {}

    private static final String USE_STRICT = "use strict";

    /** The labels around the current statement, each with whether it labels a loop. Made on first use. */
    private @Nullable Map<String, Boolean> labels;

    FunctionParser(Source source, boolean isModule) {
        super(source, isModule);
    }

    /** Parses one statement or declaration of a function's body or of the top level, and pushes what it leaves. */
    abstract void parseBodyItem(FunctionNode function);

    /** The flags that a function of this kind gives to its code. */
    static int contextOf(FunctionKind kind) {
        return switch (kind) {
            case SCRIPT, EVAL -> 0;
            case MODULE -> STRICT | AWAIT_EXPRESSION | TOP_LEVEL_AWAIT;
            case ARROW -> RETURN;
            case NORMAL -> RETURN | NEW_TARGET;
            case METHOD, GETTER, SETTER, BASE_CONSTRUCTOR -> RETURN | NEW_TARGET | SUPER_PROPERTY;
            case DERIVED_CONSTRUCTOR -> RETURN | NEW_TARGET | SUPER_PROPERTY | SUPER_CALL;
            case CLASS_INITIALIZER -> NEW_TARGET | SUPER_PROPERTY | NO_ARGUMENTS;
        };
    }

    final Map<String, Boolean> labels() {
        if (labels == null) {
            labels = new HashMap<>();
        }
        return labels;
    }

    final Outer enter(FunctionNode function) {
        Outer outer = new Outer(context, lastSuspension, lastAwaitIdentifier, labels);
        context &= function.functionKind == FunctionKind.ARROW ? INHERITED : STRICT;
        context |= contextOf(function.functionKind) | suspensionContext(function);
        labels = null;
        function.strict = has(STRICT);
        return outer;
    }

    final void leave(Outer outer) {
        context = outer.context;
        lastSuspension = outer.lastSuspension;
        lastAwaitIdentifier = outer.lastAwaitIdentifier;
        labels = outer.labels;
    }

    private static int suspensionContext(FunctionNode function) {
        return (function.async ? AWAIT_EXPRESSION : 0) | (function.generator ? YIELD_EXPRESSION : 0);
    }

    /** Parses {@code function} and the star after it. */
    final FunctionNode beginFunction(int from, boolean async) {
        FunctionNode function = new FunctionNode(source, from, FunctionKind.NORMAL);
        next();
        function.async = async;
        function.generator = eat(Token.MULTIPLY);
        return function;
    }

    @Override
    final FunctionNode parseFunctionExpression(int from, boolean async) {
        FunctionNode function = beginFunction(from, async);
        Outer outer = enter(function);
        Expr.Identifier id = token == Token.LEFT_PAREN ? null : parseOwnName(function);
        parseParametersAndBody(function, id, outer);
        return function;
    }

    /** Parses a declaration from its {@code function} or {@code async}. Only a default export may lack a name. */
    final Stmt.FunctionDeclaration parseFunctionDeclaration(boolean defaultExport) {
        descend();
        int from = start;
        FunctionNode function = beginFunction(from, eatWord(Token.ASYNC));
        function.declaration = true;
        Expr.Identifier id;
        if (token != Token.LEFT_PAREN) {
            id = parseOwnName(function);
        } else if (defaultExport) {
            id = defaultExportName(from, function);
        } else {
            throw error(from, "Function statements require a function name");
        }
        parseParametersAndBody(function, id, enter(function));
        depth--;
        return new Stmt.FunctionDeclaration(from, id, function);
    }

    static Expr.Identifier defaultExportName(int offset, Expr exported) {
        FunctionNames.assign(exported, "default");
        return new Expr.Identifier(offset, "*default*");
    }

    private Expr.Identifier parseOwnName(FunctionNode function) {
        Expr.Identifier id = parseBindingIdentifier();
        function.ownName = id.name;
        function.name = id.name;
        return id;
    }

    @Override
    final FunctionNode parseMethod(MemberHead head, FunctionKind kind) {
        FunctionNode method = new FunctionNode(source, head.start, kind);
        method.async = head.async;
        method.generator = head.generator;
        if (!head.isComputed()) {
            method.name = kind == FunctionKind.GETTER
                    ? "get ".concat(head.name())
                    : kind == FunctionKind.SETTER ? "set ".concat(head.name()) : head.name();
        }
        int parametersStart = start;
        parseParametersAndBody(method, null, enter(method));
        if (kind == FunctionKind.GETTER && (method.parameters.length != 0 || method.rest != null)) {
            throw error(parametersStart, "Getter must not have any formal parameters.");
        }
        if (kind == FunctionKind.SETTER && (method.parameters.length != 1 || method.rest != null)) {
            throw error(parametersStart, "Setter must have exactly one formal parameter.");
        }
        return method;
    }

    private void parseParametersAndBody(FunctionNode function, Expr.@Nullable Identifier id, Outer outer) {
        parseParameters(function);
        parseBracedBody(function, id);
        leave(outer);
    }

    final void parseParameters(FunctionNode function) {
        int from = start;
        int base = listTop;
        expect(Token.LEFT_PAREN);
        while (token != Token.RIGHT_PAREN) {
            if (eat(Token.ELLIPSIS)) {
                function.rest = parseBindingTarget();
                if (token != Token.RIGHT_PAREN) {
                    throw restNotLast(start);
                }
            } else {
                push(finishBinding(null, parseBindingTarget()));
                expectCommaOr(Token.RIGHT_PAREN);
            }
        }
        next();
        checkNoSuspensionSince(from);
        function.parameters = popBindings(base);
        classifyParameters(function);
    }

    private static void classifyParameters(FunctionNode function) {
        boolean simple = function.rest == null;
        for (Binding parameter : function.parameters) {
            simple &= parameter.initializer == null && parameter.target.kind == Expr.Kind.IDENTIFIER;
        }
        function.simpleParameters = simple;
    }

    @Override
    final FunctionNode parseArrowBody(FunctionNode arrow, int flags) {
        arrowHead = null;
        classifyParameters(arrow);
        Outer outer = enter(arrow);
        next();
        if (token == Token.LEFT_BRACE) {
            parseBracedBody(arrow, null);
        } else {
            arrow.body = new Stmt[] {new Stmt.Return(start, parseAssignment(flags))};
            arrow.end = previousEnd;
        }
        leave(outer);
        return arrow;
    }

    final void parseBracedBody(FunctionNode function, Expr.@Nullable Identifier id) {
        boolean wasStrict = has(STRICT);
        expect(Token.LEFT_BRACE);
        parseBody(function, Token.RIGHT_BRACE);
        if (function.strict && !wasStrict) {
            // The names were parsed before the directive that governs them.
            if (id != null) {
                checkStrictName(id);
            }
            for (Binding parameter : function.parameters) {
                checkStrictName((Expr.Identifier) parameter.target);
            }
        }
        next();
    }

    private void checkStrictName(Expr.Identifier id) {
        checkAssignable(id);
        Token keyword = words.intern(id.name).keyword;
        if (keyword.isReservedInStrictCode()) {
            checkIdentifier(keyword, id.start);
        }
    }

    /** Parses directives and statements, up to but not including {@code close}. */
    final void parseBody(FunctionNode function, Token close) {
        int base = listTop;
        parseDirectives(function);
        function.strict = has(STRICT);
        while (token != close) {
            parseBodyItem(function);
        }
        function.body = popStatements(base);
        function.end = position;
    }

    private void parseDirectives(FunctionNode function) {
        ParseException onlyIfSloppy = null;
        while (token == Token.STRING) {
            int from = start;
            boolean useStrict = position - from == USE_STRICT.length() + 2 && value.equals(USE_STRICT);
            ParseException restricted = restriction == null ? null : error(from, restriction);
            Expr expression = parseExpression();
            expectSemicolon();
            push(new Stmt.Expression(from, expression));
            if (expression.kind != Expr.Kind.STRING) {
                return;
            }
            if (onlyIfSloppy == null) {
                onlyIfSloppy = restricted;
            }
            if (useStrict) {
                if (!function.simpleParameters) {
                    throw error(from, "Illegal 'use strict' directive in function with non-simple parameter list");
                }
                if (onlyIfSloppy != null) {
                    throw onlyIfSloppy;
                }
                context |= STRICT;
            }
        }
    }
}
