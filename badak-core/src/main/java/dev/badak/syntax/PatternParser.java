package dev.badak.syntax;

import dev.badak.values.NumberText;
import org.jspecify.annotations.Nullable;

/** Parses property keys and binding patterns, and turns expressions into the targets that they prove to be. */
abstract class PatternParser extends ParserBase {
    private static final String INVALID_TARGET = "Invalid destructuring assignment target";
    private static final String REST_NOT_LAST = "Rest element must be last element";

    PatternParser(Source source, boolean isModule) {
        super(source, isModule);
    }

    abstract Expr parseAssignment();

    /** Parses a number or a string. */
    final Expr parseLiteral() {
        if (restriction != null && has(STRICT)) {
            throw error(start, restriction);
        }
        Expr literal;
        if (token == Token.STRING) {
            literal = new Expr.StringLiteral(start, value);
        } else if (token == Token.NUMBER) {
            literal = new Expr.NumberLiteral(start, number);
        } else {
            literal = new Expr.BigIntLiteral(start, bigInt);
        }
        next();
        return literal;
    }

    /** Parses a key, which is computed if the current token is a bracket, and otherwise becomes a string. */
    final Expr parsePropertyKey() {
        if (token.isWord()) {
            return parseNameAsString();
        }
        if (token == Token.STRING) {
            return parseLiteral();
        }
        if (token == Token.NUMBER || token == Token.BIGINT) {
            String text = token == Token.NUMBER ? NumberText.toString(number) : bigInt.toString();
            return new Expr.StringLiteral(parseLiteral().start, text);
        }
        expect(Token.LEFT_BRACKET);
        Expr key = parseAssignment();
        expect(Token.RIGHT_BRACKET);
        return key;
    }

    final Expr.StringLiteral parseNameAsString() {
        Expr.StringLiteral name = new Expr.StringLiteral(start, value);
        next();
        return name;
    }

    /** The identifier that a key stands for in a shorthand, given the token and the word that the key was. */
    final Expr.Identifier shorthand(Expr key, Token keyToken, Token keyWord) {
        if (keyToken != Token.NAME) {
            throw unexpected();
        }
        checkIdentifier(keyWord, key.start);
        return new Expr.Identifier(key.start, ((Expr.StringLiteral) key).value);
    }

    final Expr parseBindingTarget() {
        if (token != Token.LEFT_BRACKET && token != Token.LEFT_BRACE) {
            return parseBindingIdentifier();
        }
        descend();
        boolean array = token == Token.LEFT_BRACKET;
        Token close = array ? Token.RIGHT_BRACKET : Token.RIGHT_BRACE;
        int patternStart = start;
        int base = listTop;
        Expr rest = null;
        next();
        while (token != close) {
            if (eat(Token.ELLIPSIS)) {
                rest = array ? parseBindingTarget() : parseBindingIdentifier();
                if (token != close) {
                    throw error(rest.start, REST_NOT_LAST);
                }
            } else if (!array) {
                push(parseBindingProperty());
            } else if (token == Token.COMMA) {
                push(new Binding(start, start, null, new Expr.Constant(Expr.Kind.HOLE, start), null));
            } else {
                push(finishBinding(null, parseBindingTarget()));
            }
            expectCommaOr(close);
        }
        next();
        depth--;
        Expr.Kind kind = array ? Expr.Kind.ARRAY_PATTERN : Expr.Kind.OBJECT_PATTERN;
        return new Expr.Pattern(kind, patternStart, popBindings(base), rest);
    }

    private Binding parseBindingProperty() {
        Token keyToken = token;
        Token keyWord = word;
        Expr key = parsePropertyKey();
        if (eat(Token.COLON)) {
            return finishBinding(key, parseBindingTarget());
        }
        Expr.Identifier target = shorthand(key, keyToken, keyWord);
        checkAssignable(target);
        return finishBinding(key, target);
    }

    /** Parses the initialiser after a target, if there is one. */
    final Binding finishBinding(@Nullable Expr key, Expr target) {
        Expr initializer = eat(Token.ASSIGN) ? parseAssignment() : null;
        FunctionNames.assignFromTarget(initializer, target);
        return new Binding(key == null ? target.start : key.start, previousEnd, key, target, initializer);
    }

    /** Whether the expression is a literal that would be a pattern if it were assigned to. */
    static boolean coversPattern(Expr expression) {
        return (expression.kind == Expr.Kind.ARRAY || expression.kind == Expr.Kind.OBJECT) && !expression.parenthesized;
    }

    /** Checks a target that is not a pattern. */
    final void checkSimpleTarget(Expr target, boolean allowCall, String message) {
        switch (target.kind) {
            case IDENTIFIER -> checkAssignable((Expr.Identifier) target);
            case MEMBER, INDEX, PRIVATE_MEMBER, SUPER_MEMBER -> {}
            default -> {
                if (!allowCall
                        || target.kind != Expr.Kind.CALL
                        || has(STRICT)
                        || ((Expr.Call) target).isTaggedTemplate()) {
                    throw error(target.start, message);
                }
            }
        }
    }

    /** Converts a literal for which {@link #coversPattern} holds. */
    final Expr.Pattern toPattern(Expr literal) {
        int base = listTop;
        Expr rest = null;
        if (literal instanceof Expr.ArrayLiteral array) {
            for (int i = 0; i < array.elements.length; i++) {
                Expr element = array.elements[i];
                if (element instanceof Expr.Spread spread) {
                    checkRestIsLast(spread, i == array.elements.length - 1 && !array.trailingComma);
                    rest = toTarget(spread.operand);
                } else {
                    push(toBinding(null, element, element.start));
                }
            }
            return new Expr.Pattern(Expr.Kind.ARRAY_PATTERN, literal.start, popBindings(base), rest);
        }
        Expr.ObjectLiteral object = (Expr.ObjectLiteral) literal;
        for (int i = 0; i < object.properties.length; i++) {
            Property property = object.properties[i];
            if (property.kind == Property.Kind.SPREAD) {
                checkRestIsLast(property, i == object.properties.length - 1 && !object.trailingComma);
                rest = property.value;
                checkSimpleTarget(
                        rest, false, "`...` must be followed by an assignable reference in assignment contexts");
            } else {
                push(toBinding(property.key, property.value, property.start));
            }
        }
        return new Expr.Pattern(Expr.Kind.OBJECT_PATTERN, literal.start, popBindings(base), rest);
    }

    private void checkRestIsLast(Node rest, boolean last) {
        if (!last) {
            throw error(rest.start, REST_NOT_LAST);
        }
    }

    final Binding toBinding(@Nullable Expr key, Expr element, int end) {
        int bindingStart = key == null ? element.start : key.start;
        if (element instanceof Expr.Assign assign
                && assign.operator == null
                && !assign.parenthesized
                && assign.target.kind != Expr.Kind.CALL) {
            return new Binding(bindingStart, end, key, assign.target, assign.value);
        }
        return new Binding(bindingStart, end, key, element.kind == Expr.Kind.HOLE ? element : toTarget(element), null);
    }

    final Expr toTarget(Expr expression) {
        if (coversPattern(expression)) {
            return toPattern(expression);
        }
        checkSimpleTarget(expression, false, INVALID_TARGET);
        return expression;
    }

    /** Checks that an assignment target only declares names, as an arrow's parameter must. */
    final void checkDeclaresNames(Expr target) {
        if (target instanceof Expr.Pattern pattern) {
            for (Binding element : pattern.elements) {
                checkDeclaresNames(element.target);
            }
            if (pattern.rest != null) {
                checkDeclaresNames(pattern.rest);
            }
        } else if (target.parenthesized || (target.kind != Expr.Kind.IDENTIFIER && target.kind != Expr.Kind.HOLE)) {
            throw error(target.start, INVALID_TARGET);
        }
    }
}
