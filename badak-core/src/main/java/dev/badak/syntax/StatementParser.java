package dev.badak.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses statements and declarations. */
abstract class StatementParser extends ClassParser {
    StatementParser(Source source, boolean isModule) {
        super(source, isModule);
    }

    final Program parseProgram(FunctionKind kind, int inheritedContext) {
        FunctionNode code = new FunctionNode(source, 0, kind);
        context = contextOf(kind) | inheritedContext;
        begin();
        parseBody(code, Token.END);
        return new Program(code);
    }

    @Override
    void parseBodyItem(FunctionNode function) {
        push(parseItem(!function.functionKind.isTopLevel()));
    }

    /** Parses a statement or a declaration. */
    final Stmt parseItem(boolean allowUsing) {
        if (token == Token.FUNCTION || atAsyncFunction()) {
            return parseFunctionDeclaration(false);
        }
        if (token == Token.CLASS) {
            return parseClassDeclaration(false);
        }
        Variable.Kind kind = declarationKind(false);
        if (kind == null) {
            return parseStatement(true);
        }
        if (!allowUsing && isUsing(kind)) {
            throw error(
                    start,
                    "Using declarations are not allowed at the top level of a script or directly in a switch clause");
        }
        return parseVariableStatement(kind);
    }

    final boolean atAsyncFunction() {
        return atWord(Token.ASYNC) && peek(1) == Token.FUNCTION && !newlineBeforePeeked;
    }

    static boolean isUsing(Variable.Kind kind) {
        return kind == Variable.Kind.USING || kind == Variable.Kind.AWAIT_USING;
    }

    private static boolean isIdentifier(Token peeked) {
        return peeked == Token.NAME || peeked.isContextual();
    }

    /** The kind of the variable declaration that starts at the current token, if one does. */
    final Variable.@Nullable Kind declarationKind(boolean inForHead) {
        if (token != Token.NAME) {
            return token == Token.VAR ? Variable.Kind.VAR : token == Token.CONST ? Variable.Kind.CONST : null;
        }
        if (atWord(Token.LET)) {
            Token following = peek(1);
            boolean declares =
                    isIdentifier(following) || following == Token.LEFT_BRACKET || following == Token.LEFT_BRACE;
            return declares ? Variable.Kind.LET : null;
        }
        if (atWord(Token.USING)) {
            Token following = peek(1);
            boolean declares = isIdentifier(following)
                    && !newlineBeforePeeked
                    && !(inForHead && following == Token.OF && peek(2) != Token.ASSIGN);
            return declares ? Variable.Kind.USING : null;
        }
        if (atWord(Token.AWAIT)
                && has(AWAIT_EXPRESSION)
                && peek(1) == Token.USING
                && isIdentifier(peek(2))
                && !newlineBeforePeeked) {
            return Variable.Kind.AWAIT_USING;
        }
        return null;
    }

    private Stmt parseStatement(boolean allowLabeledFunction) {
        descend();
        Stmt statement = switch (token) {
            case LEFT_BRACE -> parseBlock();
            case VAR -> parseVariableStatement(Variable.Kind.VAR);
            case IF -> parseIf();
            case FOR -> parseFor();
            case WHILE -> parseWhile();
            case DO -> parseDoWhile();
            case SWITCH -> parseSwitch();
            case RETURN -> parseReturn();
            case BREAK, CONTINUE -> parseJump();
            case THROW -> parseThrow();
            case TRY -> parseTry();
            case WITH -> parseWith();
            case SEMICOLON, DEBUGGER -> parseSimple();
            case FUNCTION -> throw misplacedFunction();
            case CLASS -> throw unexpected();
            default -> parseExpressionOrLabeled(allowLabeledFunction);
        };
        depth--;
        return statement;
    }

    private ParseException misplacedFunction() {
        return error(
                start,
                has(STRICT)
                        ? "In strict mode code, functions can only be declared at top level or inside a block."
                        : "In non-strict mode code, functions can only be declared at top level, inside a block, or as the body of an if statement.");
    }

    private Stmt parseSimple() {
        int from = start;
        boolean debugger = eat(Token.DEBUGGER);
        expectSemicolon();
        return new Stmt.Simple(debugger ? Stmt.Kind.DEBUGGER : Stmt.Kind.EMPTY, from);
    }

    @Override
    final Stmt.Block parseBlock() {
        int from = start;
        int base = listTop;
        expect(Token.LEFT_BRACE);
        while (token != Token.RIGHT_BRACE) {
            push(parseItem(true));
        }
        next();
        return new Stmt.Block(from, popStatements(base));
    }

    private Stmt parseExpressionOrLabeled(boolean allowLabeledFunction) {
        int from = start;
        if (token == Token.NAME && word != Token.NAME) {
            if (atAsyncFunction()) {
                throw error(from, "Async functions can only be declared at the top level or inside a block.");
            }
            if (atWord(Token.LET)
                    && declarationKind(false) != null
                    && (peek(1) == Token.LEFT_BRACKET || !newlineBeforePeeked)) {
                throw error(from, "Lexical declaration cannot appear in a single-statement context");
            }
        }
        Expr expression = parseExpression();
        if (token == Token.COLON && expression instanceof Expr.Identifier label && !label.parenthesized) {
            return parseLabeled(label, allowLabeledFunction);
        }
        expectSemicolon();
        return new Stmt.Expression(from, expression);
    }

    /** Parses from the colon after a label. A labelled function is returned bare, since nothing can jump to it. */
    private Stmt parseLabeled(Expr.Identifier first, boolean allowFunction) {
        List<Expr.Identifier> names = new ArrayList<>();
        int outerDepth = depth;
        names.add(first);
        next();
        while (token == Token.NAME && peek(1) == Token.COLON) {
            descend();
            names.add(parseIdentifier());
            next();
        }
        boolean loop = token == Token.FOR || token == Token.WHILE || token == Token.DO;
        for (Expr.Identifier name : names) {
            if (labels().put(name.name, loop) != null) {
                throw error(name.start, "Label '" + name.name + "' has already been declared");
            }
        }
        Stmt result = token == Token.FUNCTION && allowFunction ? parseSloppyFunction() : parseStatement(false);
        for (int i = names.size() - 1; i >= 0; i--) {
            Expr.Identifier name = names.get(i);
            labels().remove(name.name);
            if (result.kind != Stmt.Kind.FUNCTION_DECLARATION) {
                result = new Stmt.Labeled(name.start, name.name, result);
            }
        }
        depth = outerDepth;
        return result;
    }

    /** Parses a function where only Annex B allows one: after a label, or as a branch of an {@code if}. */
    private Stmt parseSloppyFunction() {
        if (has(STRICT)) {
            throw misplacedFunction();
        }
        if (peek(1) == Token.MULTIPLY) {
            throw error(start, "Generators can only be declared at the top level or inside a block.");
        }
        return parseFunctionDeclaration(false);
    }

    final Stmt.VariableDeclaration parseVariableStatement(Variable.Kind kind) {
        Stmt.VariableDeclaration declaration = parseDeclarators(kind, 0);
        checkInitializers(declaration);
        expectSemicolon();
        return declaration;
    }

    private Stmt.VariableDeclaration parseDeclarators(Variable.Kind kind, int flags) {
        int from = start;
        int base = listTop;
        if (kind == Variable.Kind.AWAIT_USING) {
            noteSuspension();
            next();
        }
        next();
        do {
            Expr target = isUsing(kind) ? parseBindingIdentifier() : parseBindingTarget();
            Expr initializer = eat(Token.ASSIGN) ? parseAssignment(flags) : null;
            FunctionNames.assignFromTarget(initializer, target);
            push(new Binding(target.start, previousEnd, null, target, initializer));
        } while (eat(Token.COMMA));
        return new Stmt.VariableDeclaration(from, kind, popBindings(base));
    }

    private void checkInitializers(Stmt.VariableDeclaration declaration) {
        for (Binding declarator : declaration.declarators) {
            if (declarator.initializer == null) {
                if (declarator.target.kind != Expr.Kind.IDENTIFIER) {
                    throw error(declarator.start, "Missing initializer in destructuring declaration");
                }
                if (declaration.variableKind.isConstant()) {
                    String what = isUsing(declaration.variableKind) ? "using" : "const";
                    throw error(declarator.start, "Missing initializer in " + what + " declaration");
                }
            }
        }
    }

    /** Passes a keyword, and parses the parenthesised expression after it. */
    private Expr parseCondition() {
        next();
        expect(Token.LEFT_PAREN);
        Expr condition = parseExpression();
        expect(Token.RIGHT_PAREN);
        return condition;
    }

    private Stmt parseIf() {
        Stmt.If first = new Stmt.If(start, parseCondition(), parseBranch());
        Stmt.If last = first;
        while (eat(Token.ELSE)) {
            if (token != Token.IF) {
                last.alternate = parseBranch();
                break;
            }
            Stmt.If following = new Stmt.If(start, parseCondition(), parseBranch());
            last.alternate = following;
            last = following;
        }
        return first;
    }

    private Stmt parseBranch() {
        return token == Token.FUNCTION
                ? new Stmt.Block(start, new Stmt[] {parseSloppyFunction()})
                : parseStatement(false);
    }

    private Stmt parseLoopBody() {
        int outerContext = context;
        context |= BREAK | CONTINUE;
        Stmt body = parseStatement(false);
        context = outerContext;
        return body;
    }

    private Stmt parseWhile() {
        return new Stmt.While(Stmt.Kind.WHILE, start, parseCondition(), parseLoopBody());
    }

    private Stmt parseDoWhile() {
        int from = start;
        next();
        Stmt body = parseLoopBody();
        if (token != Token.WHILE) {
            throw unexpected();
        }
        Expr test = parseCondition();
        eat(Token.SEMICOLON);
        return new Stmt.While(Stmt.Kind.DO_WHILE, from, test, body);
    }

    private Stmt parseFor() {
        int from = start;
        next();
        boolean isAwait = has(AWAIT_EXPRESSION) && atWord(Token.AWAIT);
        if (isAwait) {
            noteSuspension();
            next();
        }
        expect(Token.LEFT_PAREN);
        Variable.Kind kind = declarationKind(true);
        Stmt init = null;
        if (kind != null) {
            Stmt.VariableDeclaration declaration = parseDeclarators(kind, NO_IN);
            if (atForEachKeyword()) {
                return parseForEach(from, kind, forEachDeclarator(declaration), isAwait);
            }
            checkInitializers(declaration);
            init = declaration;
        } else if (token != Token.SEMICOLON) {
            int initStart = start;
            Token firstWord = token == Token.NAME && !escaped ? word : Token.NAME;
            ParseException outerError = coverError;
            coverError = null;
            Expr first = parseAssignment(NO_IN | MAYBE_PATTERN);
            if (atForEachKeyword()) {
                coverError = outerError;
                return parseForEach(from, null, forEachTarget(first, firstWord, isAwait), isAwait);
            }
            throwCoverError();
            coverError = outerError;
            init = new Stmt.Expression(initStart, finishSequence(initStart, first, NO_IN));
        }
        if (isAwait) {
            throw unexpected();
        }
        expect(Token.SEMICOLON);
        Expr test = token == Token.SEMICOLON ? null : parseExpression();
        expect(Token.SEMICOLON);
        Expr update = token == Token.RIGHT_PAREN ? null : parseExpression();
        expect(Token.RIGHT_PAREN);
        return new Stmt.For(from, init, test, update, parseLoopBody());
    }

    private boolean atForEachKeyword() {
        return token == Token.IN || atWord(Token.OF);
    }

    private Binding forEachDeclarator(Stmt.VariableDeclaration declaration) {
        Binding declarator = declaration.declarators[0];
        String loop = token == Token.IN ? "for-in" : "for-of";
        if (declaration.declarators.length > 1) {
            throw error(declarator.start, "Invalid left-hand side in " + loop + " loop: Must have a single binding.");
        }
        if (token == Token.IN && isUsing(declaration.variableKind)) {
            throw error(declaration.start, "Invalid 'using' in for-in loop");
        }
        boolean mayInitialize = token == Token.IN
                && !has(STRICT)
                && declaration.variableKind == Variable.Kind.VAR
                && declarator.target.kind == Expr.Kind.IDENTIFIER;
        if (declarator.initializer != null && !mayInitialize) {
            throw error(declarator.start, loop + " loop variable declaration may not have an initializer.");
        }
        return declarator;
    }

    private Binding forEachTarget(Expr head, Token firstWord, boolean isAwait) {
        boolean bareAsync = firstWord == Token.ASYNC && head.kind == Expr.Kind.IDENTIFIER && !isAwait;
        if (token != Token.IN && (firstWord == Token.LET || bareAsync)) {
            throw error(head.start, "The left-hand side of a for-of loop may not be '" + firstWord.text + "'.");
        }
        Expr target = head;
        if (coversPattern(head)) {
            target = toPattern(head);
        } else {
            checkSimpleTarget(head, true, "Invalid left-hand side in for-loop");
        }
        return new Binding(head.start, previousEnd, null, target, null);
    }

    private Stmt parseForEach(int from, Variable.@Nullable Kind variableKind, Binding head, boolean isAwait) {
        boolean forIn = token == Token.IN;
        if (forIn && isAwait) {
            throw unexpected();
        }
        next();
        Expr subject = forIn ? parseExpression() : parseAssignment();
        expect(Token.RIGHT_PAREN);
        Stmt.Kind kind = forIn ? Stmt.Kind.FOR_IN : Stmt.Kind.FOR_OF;
        return new Stmt.ForEach(kind, from, variableKind, head, subject, parseLoopBody(), isAwait);
    }

    private Stmt parseSwitch() {
        int from = start;
        Expr discriminant = parseCondition();
        expect(Token.LEFT_BRACE);
        int outerContext = context;
        context |= BREAK;
        int base = listTop;
        boolean hasDefault = false;
        while (!eat(Token.RIGHT_BRACE)) {
            if (token == Token.DEFAULT && hasDefault) {
                throw error(start, "More than one default clause in switch statement");
            }
            hasDefault |= token == Token.DEFAULT;
            push(parseCase());
        }
        context = outerContext;
        return new Stmt.Switch(from, discriminant, pop(new Stmt.Case[listTop - base]));
    }

    private Stmt.Case parseCase() {
        int from = start;
        Expr test = null;
        if (!eat(Token.DEFAULT)) {
            expect(Token.CASE);
            test = parseExpression();
        }
        expect(Token.COLON);
        int base = listTop;
        while (token != Token.CASE && token != Token.DEFAULT && token != Token.RIGHT_BRACE) {
            push(parseItem(false));
        }
        return new Stmt.Case(from, previousEnd, test, popStatements(base));
    }

    private Stmt parseReturn() {
        int from = start;
        if (!has(RETURN)) {
            throw error(from, "Illegal return statement");
        }
        next();
        Expr result = atStatementEnd() ? null : parseExpression();
        expectSemicolon();
        return new Stmt.Return(from, result);
    }

    private Stmt parseJump() {
        int from = start;
        boolean isBreak = token == Token.BREAK;
        next();
        String label = null;
        if (!atStatementEnd()) {
            Expr.Identifier name = parseIdentifier();
            label = name.name;
            Boolean labelsLoop = labels().get(label);
            if (labelsLoop == null) {
                throw error(name.start, "Undefined label '" + label + "'");
            }
            if (!isBreak && !labelsLoop) {
                throw error(
                        name.start,
                        "Illegal continue statement: '" + label + "' does not denote an iteration statement");
            }
        } else if (!has(isBreak ? BREAK : CONTINUE)) {
            throw error(
                    from,
                    isBreak
                            ? "Illegal break statement"
                            : "Illegal continue statement: no surrounding iteration statement");
        }
        expectSemicolon();
        return new Stmt.Jump(isBreak ? Stmt.Kind.BREAK : Stmt.Kind.CONTINUE, from, label);
    }

    private Stmt parseThrow() {
        int from = start;
        next();
        if (newlineBefore) {
            throw error(from, "Illegal newline after throw");
        }
        Expr thrown = parseExpression();
        expectSemicolon();
        return new Stmt.Throw(from, thrown);
    }

    private Stmt parseTry() {
        int from = start;
        next();
        Stmt.Block block = parseBlock();
        if (token != Token.CATCH && token != Token.FINALLY) {
            throw error(start, "Missing catch or finally after try");
        }
        Expr parameter = null;
        Stmt.Block handler = null;
        if (eat(Token.CATCH)) {
            if (eat(Token.LEFT_PAREN)) {
                parameter = parseBindingTarget();
                expect(Token.RIGHT_PAREN);
            }
            handler = parseBlock();
        }
        return new Stmt.Try(from, block, parameter, handler, eat(Token.FINALLY) ? parseBlock() : null);
    }

    private Stmt parseWith() {
        if (has(STRICT)) {
            throw error(start, "Strict mode code may not include a with statement");
        }
        return new Stmt.With(start, parseCondition(), parseStatement(false));
    }
}
