package dev.badak.syntax;

import java.util.Arrays;

/**
 * What all parts of the parser share: the grammar's context, the rules for identifiers, and token helpers. The parts
 * form one chain of subclasses, from here to {@link ScriptParser} and {@link ModuleParser}, so that all state is in one object.
 */
abstract class ParserBase extends Lexer {
    static final int STRICT = 1;
    static final int AWAIT_EXPRESSION = 1 << 1;
    static final int AWAIT_RESERVED = 1 << 2;
    static final int YIELD_EXPRESSION = 1 << 3;
    static final int RETURN = 1 << 4;
    static final int NEW_TARGET = 1 << 5;
    static final int SUPER_PROPERTY = 1 << 6;
    static final int SUPER_CALL = 1 << 7;
    static final int NO_ARGUMENTS = 1 << 8;
    static final int BREAK = 1 << 9;
    static final int CONTINUE = 1 << 10;
    static final int TOP_LEVEL_AWAIT = 1 << 11;

    /** The part of the context that arrows and direct eval code take from the code around them. */
    static final int INHERITED = STRICT | NEW_TARGET | SUPER_PROPERTY | SUPER_CALL | NO_ARGUMENTS;

    /** How deep expressions, patterns and statements may nest. */
    static final int MAX_DEPTH = 4000;

    static final int NOWHERE = -1;

    private static final Expr[] NO_EXPRESSIONS = {};

    /** The flags above that hold at the current token. */
    int context;

    /** The start of the function's last {@code yield} or {@code await} expression, which parameters may not contain. */
    int lastSuspension = NOWHERE;

    /** The start of the function's last identifier {@code await}, which an async arrow's head may not contain. */
    int lastAwaitIdentifier = NOWHERE;

    boolean hasTopLevelAwait;

    /** The elements of all lists that are being parsed. A list starts at the {@link #listTop} that its parser saw. */
    private Node[] listElements = new Node[64];

    int listTop;
    int depth;

    ParserBase(Source source, boolean isModule) {
        super(source, isModule);
    }

    final boolean has(int flag) {
        return (context & flag) != 0;
    }

    /** Counts one more level of nesting. The caller takes it off {@link #depth} again. */
    final void descend() {
        if (++depth > MAX_DEPTH) {
            throw ParseException.tooDeep(source, start);
        }
    }

    final boolean eat(Token expected) {
        if (token != expected) {
            return false;
        }
        next();
        return true;
    }

    final void expect(Token expected) {
        if (token != expected) {
            throw unexpected();
        }
        next();
    }

    final boolean atWord(Token contextual) {
        return word == contextual && token == Token.NAME && !escaped;
    }

    final boolean eatWord(Token contextual) {
        return atWord(contextual) && eat(Token.NAME);
    }

    final void expectWord(Token contextual) {
        if (!eatWord(contextual)) {
            throw unexpected();
        }
    }

    /** After an element of a list: takes the comma, unless the list ends here. */
    final void expectCommaOr(Token close) {
        if (token != close) {
            expect(Token.COMMA);
        }
    }

    final boolean atStatementEnd() {
        return token == Token.SEMICOLON || newlineBefore || token == Token.RIGHT_BRACE || token == Token.END;
    }

    final void expectSemicolon() {
        if (token == Token.SEMICOLON) {
            next();
        } else if (!atStatementEnd()) {
            if (previousEnd == lastAwaitIdentifier + Token.AWAIT.text.length() && lastAwaitIdentifier != NOWHERE) {
                throw error(
                        lastAwaitIdentifier,
                        "await is only valid in async functions and the top level bodies of modules");
            }
            throw unexpected();
        }
    }

    final ParseException unexpected() {
        return error(
                start,
                switch (token) {
                    case END -> "Unexpected end of input";
                    case NUMBER, BIGINT -> "Unexpected number";
                    case STRING -> "Unexpected string";
                    case TEMPLATE_PART, TEMPLATE_END -> "Unexpected template string";
                    case NAME, PRIVATE_NAME -> "Unexpected identifier '" + value + "'";
                    case ESCAPED_KEYWORD -> "Keyword must not contain escaped characters";
                    case ENUM -> "Unexpected reserved word";
                    default -> "Unexpected token '" + token.text + "'";
                });
    }

    /** Parses an identifier that is read or assigned. */
    final Expr.Identifier parseIdentifier() {
        if (token != Token.NAME) {
            throw unexpected();
        }
        if (word != Token.NAME) {
            checkIdentifier(word, start);
        }
        Expr.Identifier identifier = new Expr.Identifier(start, value);
        next();
        return identifier;
    }

    final Expr.Identifier parseBindingIdentifier() {
        boolean plain = word == Token.NAME;
        Expr.Identifier identifier = parseIdentifier();
        if (!plain) {
            checkAssignable(identifier);
        }
        return identifier;
    }

    /** Checks that a word that is not always reserved can be an identifier here. */
    final void checkIdentifier(Token keyword, int offset) {
        if (has(STRICT) && keyword.isReservedInStrictCode()) {
            throw error(offset, "Unexpected strict mode reserved word");
        } else if (keyword == Token.YIELD && has(YIELD_EXPRESSION)) {
            throw error(offset, "Unexpected identifier 'yield'");
        } else if (keyword == Token.AWAIT) {
            if (isModule || has(AWAIT_EXPRESSION | AWAIT_RESERVED)) {
                throw error(offset, "Unexpected reserved word");
            }
            lastAwaitIdentifier = offset;
        } else if (keyword == Token.ARGUMENTS && has(NO_ARGUMENTS)) {
            throw error(offset, "'arguments' is not allowed in class field initializer or static initialization block");
        }
    }

    final void checkAssignable(Expr.Identifier identifier) {
        if (has(STRICT) && (identifier.name.equals("eval") || identifier.name.equals("arguments"))) {
            throw error(identifier.start, "Unexpected eval or arguments in strict mode");
        }
    }

    /** Records a {@code yield} or an {@code await} at the current token. */
    final void noteSuspension() {
        lastSuspension = start;
        hasTopLevelAwait |= has(TOP_LEVEL_AWAIT);
    }

    final void push(Node element) {
        if (listTop == listElements.length) {
            listElements = Arrays.copyOf(listElements, listTop * 2);
        }
        listElements[listTop++] = element;
    }

    /** Moves the last list, which must be as long as {@code list}, into it. */
    final <T extends Node> T[] pop(T[] list) {
        listTop -= list.length;
        System.arraycopy(listElements, listTop, list, 0, list.length);
        return list;
    }

    final Expr[] popExpressions(int base) {
        return listTop == base ? NO_EXPRESSIONS : pop(new Expr[listTop - base]);
    }

    final Stmt[] popStatements(int base) {
        return listTop == base ? FunctionNode.NO_STATEMENTS : pop(new Stmt[listTop - base]);
    }

    final Binding[] popBindings(int base) {
        return listTop == base ? FunctionNode.NO_PARAMETERS : pop(new Binding[listTop - base]);
    }
}
