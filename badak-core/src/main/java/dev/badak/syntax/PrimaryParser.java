package dev.badak.syntax;

import dev.badak.regexp.RegExpSyntax;
import dev.badak.regexp.RegExpSyntaxException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses primary expressions: literals, parentheses, and the forms that start with a keyword. */
abstract class PrimaryParser extends ExpressionParser {
    /** What precedes the parameters or the value of an object's property or a class's member. */
    static final class MemberHead {
        final int start;
        final Expr key;

        /** The first token of the key. */
        final Token keyToken;

        final Token keyWord;
        final FunctionKind kind;
        final boolean async;
        final boolean generator;

        MemberHead(
                int start,
                Expr key,
                Token keyToken,
                Token keyWord,
                FunctionKind kind,
                boolean async,
                boolean generator) {
            this.start = start;
            this.key = key;
            this.keyToken = keyToken;
            this.keyWord = keyWord;
            this.kind = kind;
            this.async = async;
            this.generator = generator;
        }

        boolean isComputed() {
            return keyToken == Token.LEFT_BRACKET;
        }

        boolean hasModifier() {
            return async || generator || kind != FunctionKind.METHOD;
        }

        /** The key, or the empty string if it is computed. */
        String name() {
            return isComputed() ? "" : ((Expr.StringLiteral) key).value;
        }
    }

    private int newOperandStart = NOWHERE;

    PrimaryParser(Source source, boolean isModule) {
        super(source, isModule);
    }

    abstract FunctionNode parseFunctionExpression(int from, boolean async);

    abstract FunctionNode parseMethod(MemberHead head, FunctionKind kind);

    abstract ClassNode parseClassExpression();

    @Override
    final Expr parsePrimary() {
        int from = start;
        return switch (token) {
            case NAME -> atWord(Token.ASYNC) ? parseAfterAsync() : parseIdentifier();
            case NUMBER, STRING, BIGINT -> parseLiteral();
            case THIS -> consumed(new Expr.This(from));
            case NULL -> consumed(new Expr.Constant(Expr.Kind.NULL, from));
            case TRUE -> consumed(new Expr.Constant(Expr.Kind.TRUE, from));
            case FALSE -> consumed(new Expr.Constant(Expr.Kind.FALSE, from));
            case LEFT_PAREN -> parseParenthesized();
            case LEFT_BRACKET -> parseArray();
            case LEFT_BRACE -> parseObject();
            case FUNCTION -> parseFunctionExpression(from, false);
            case CLASS -> parseClassExpression();
            case NEW -> parseNew();
            case SUPER -> parseSuper();
            case IMPORT -> parseImportExpression();
            case TEMPLATE_PART, TEMPLATE_END -> parseTemplate();
            case DIVIDE, DIVIDE_ASSIGN -> parseRegExp();
            default -> throw unexpected();
        };
    }

    private Expr consumed(Expr expression) {
        next();
        return expression;
    }

    private Expr parseAfterAsync() {
        Expr.Identifier async = parseIdentifier();
        int from = async.start;
        if (newlineBefore) {
            return async;
        }
        if (token == Token.FUNCTION) {
            return parseFunctionExpression(from, true);
        }
        if (token == Token.NAME && peek(1) == Token.ARROW) {
            return newArrow(from, new Expr[] {parseIdentifier()}, true);
        }
        if (token != Token.LEFT_PAREN || startsNewOperand(from)) {
            return async;
        }
        int base = listTop;
        int trailingComma = parseArgumentList(MAYBE_PATTERN);
        Expr[] arguments = popExpressions(base);
        if (token == Token.ARROW) {
            return toArrow(from, arguments, trailingComma, true);
        }
        throwCoverError();
        return new Expr.Call(Expr.Kind.CALL, from, from, async, arguments, false);
    }

    private Expr toArrow(int from, Expr[] head, int trailingComma, boolean async) {
        FunctionNode arrow = newArrow(from, head, async);
        if (arrow.rest != null && trailingComma != NOWHERE) {
            throw restNotLast(trailingComma);
        }
        return arrow;
    }

    private Expr parseParenthesized() {
        int from = start;
        int base = listTop;
        int trailingComma = parseArgumentList(MAYBE_PATTERN);
        Expr[] elements = popExpressions(base);
        if (token == Token.ARROW) {
            return toArrow(from, elements, trailingComma, false);
        }
        throwCoverError();
        for (Expr element : elements) {
            if (element.kind == Expr.Kind.SPREAD) {
                throw error(element.start, "Unexpected token '...'");
            }
        }
        if (elements.length == 0 || trailingComma != NOWHERE) {
            throw error(previousEnd - 1, "Unexpected token ')'");
        }
        Expr result = elements.length == 1 ? elements[0] : new Expr.Sequence(elements[0].start, elements);
        result.parenthesized = true;
        return result;
    }

    private Expr parseArray() {
        int from = start;
        int base = listTop;
        boolean trailingComma = false;
        next();
        while (token != Token.RIGHT_BRACKET) {
            push(token == Token.COMMA ? new Expr.Constant(Expr.Kind.HOLE, start) : parseElement(MAYBE_PATTERN));
            trailingComma = token == Token.COMMA;
            expectCommaOr(Token.RIGHT_BRACKET);
        }
        next();
        return new Expr.ArrayLiteral(from, popExpressions(base), trailingComma);
    }

    private Expr parseObject() {
        int from = start;
        int base = listTop;
        boolean trailingComma = false;
        boolean hasPrototype = false;
        next();
        while (token != Token.RIGHT_BRACE) {
            Property property = parseProperty();
            if (property.kind == Property.Kind.PROTOTYPE) {
                if (hasPrototype) {
                    failUnlessPattern(property.start, "Duplicate __proto__ fields are not allowed in object literals");
                }
                hasPrototype = true;
            }
            push(property);
            trailingComma = token == Token.COMMA;
            expectCommaOr(Token.RIGHT_BRACE);
        }
        next();
        return new Expr.ObjectLiteral(from, pop(new Property[listTop - base]), trailingComma);
    }

    private void failUnlessPattern(int offset, String message) {
        if (coverError == null) {
            coverError = error(offset, message);
        }
    }

    private Property parseProperty() {
        int from = start;
        if (eat(Token.ELLIPSIS)) {
            Expr operand = parseAssignment();
            return new Property(from, Property.Kind.SPREAD, operand, false, operand);
        }
        MemberHead head = parseMemberHead(false);
        if (head.hasModifier() || token == Token.LEFT_PAREN) {
            Property.Kind kind = head.kind == FunctionKind.METHOD
                    ? Property.Kind.METHOD
                    : head.kind == FunctionKind.GETTER ? Property.Kind.GETTER : Property.Kind.SETTER;
            return new Property(from, kind, head.key, head.isComputed(), parseMethod(head, head.kind));
        }
        if (eat(Token.COLON)) {
            Expr assigned = parseAssignment(MAYBE_PATTERN);
            if (head.name().equals("__proto__")) {
                return new Property(from, Property.Kind.PROTOTYPE, head.key, false, assigned);
            }
            FunctionNames.assign(assigned, head.name());
            return new Property(from, Property.Kind.VALUE, head.key, head.isComputed(), assigned);
        }
        Expr.Identifier name = shorthand(head.key, head.keyToken, head.keyWord);
        Expr assigned = name;
        if (token == Token.ASSIGN) {
            int operatorStart = start;
            failUnlessPattern(operatorStart, "Invalid shorthand property initializer");
            checkAssignable(name);
            next();
            Expr initializer = parseAssignment();
            FunctionNames.assign(initializer, name.name);
            assigned = new Expr.Assign(from, operatorStart, null, name, initializer);
        }
        return new Property(from, Property.Kind.VALUE, head.key, false, assigned);
    }

    final MemberHead parseMemberHead(boolean inClass) {
        int from = start;
        FunctionKind kind = FunctionKind.METHOD;
        boolean async = false;
        if (atWord(Token.ASYNC)) {
            Token following = peek(1);
            async = (following == Token.MULTIPLY || startsKey(following)) && !newlineBeforePeeked;
        } else if ((atWord(Token.GET) || atWord(Token.SET)) && startsKey(peek(1))) {
            kind = word == Token.GET ? FunctionKind.GETTER : FunctionKind.SETTER;
        }
        if (async || kind != FunctionKind.METHOD) {
            next();
        }
        boolean generator = eat(Token.MULTIPLY);
        Token keyToken = token;
        Token keyWord = word;
        Expr key = inClass && token == Token.PRIVATE_NAME ? parseNameAsString() : parsePropertyKey();
        return new MemberHead(from, key, keyToken, keyWord, kind, async, generator);
    }

    static boolean startsKey(Token first) {
        return switch (first) {
            case STRING, NUMBER, BIGINT, LEFT_BRACKET, PRIVATE_NAME -> true;
            default -> first.isWord();
        };
    }

    private Expr parseNew() {
        int from = start;
        next();
        if (eat(Token.DOT)) {
            expectWord(Token.TARGET);
            if (!has(NEW_TARGET)) {
                throw error(from, "new.target expression is not allowed here");
            }
            return new Expr.NewTarget(from);
        }
        newOperandStart = start;
        Expr callee = parseLeftHandSide(false);
        Expr[] arguments = token == Token.LEFT_PAREN ? parseArguments() : popExpressions(listTop);
        return new Expr.Call(Expr.Kind.NEW, from, from, callee, arguments, false);
    }

    /** Whether the primary expression at this offset follows {@code new}, which claims the arguments after it. */
    private boolean startsNewOperand(int offset) {
        return offset == newOperandStart;
    }

    private Expr parseSuper() {
        int from = start;
        next();
        if (token == Token.LEFT_PAREN && has(SUPER_CALL) && !startsNewOperand(from)) {
            return new Expr.SuperCall(from, parseArguments());
        }
        if (token == Token.LEFT_BRACKET && has(SUPER_PROPERTY)) {
            return new Expr.SuperMember(from, start, parseBracketed());
        }
        if (!has(SUPER_PROPERTY) || !eat(Token.DOT)) {
            throw error(from, "'super' keyword unexpected here");
        }
        if (!token.isWord()) {
            throw unexpected();
        }
        return new Expr.SuperMember(from, start, parseNameAsString());
    }

    private Expr parseImportExpression() {
        int from = start;
        next();
        boolean deferred = eat(Token.DOT);
        if (deferred && !eatWord(Token.DEFER)) {
            expectWord(Token.META);
            if (!isModule) {
                throw error(from, "Cannot use 'import.meta' outside a module");
            }
            return new Expr.Constant(Expr.Kind.IMPORT_META, from);
        }
        if (startsNewOperand(from)) {
            throw error(from, "Cannot use new with import");
        }
        if (token != Token.LEFT_PAREN && !deferred && !isModule) {
            throw error(from, "Cannot use import statement outside a module");
        }
        expect(Token.LEFT_PAREN);
        Expr specifier = parseAssignment();
        expectCommaOr(Token.RIGHT_PAREN);
        Expr options = null;
        if (token != Token.RIGHT_PAREN) {
            options = parseAssignment();
            expectCommaOr(Token.RIGHT_PAREN);
        }
        expect(Token.RIGHT_PAREN);
        return new Expr.ImportCall(from, specifier, options, deferred);
    }

    private Expr parseRegExp() {
        String flags = scanRegExp();
        try {
            RegExpSyntax.validate(value, flags);
        } catch (RegExpSyntaxException e) {
            throw error(start, String.valueOf(e.getMessage()));
        }
        return consumed(new Expr.RegExpLiteral(start, value, flags));
    }

    private Expr parseTemplate() {
        int from = start;
        int base = listTop;
        List<String> strings = new ArrayList<>();
        do {
            if (restriction != null) {
                throw error(start, restriction);
            }
            strings.add(value);
        } while (parseSubstitution());
        return strings.size() == 1
                ? new Expr.StringLiteral(from, strings.get(0))
                : new Expr.Template(from, strings.toArray(new String[0]), popExpressions(base));
    }

    @Override
    final Expr parseTaggedTemplate(Expr tag, int from) {
        int templateStart = start;
        int base = listTop;
        List<@Nullable String> cooked = new ArrayList<>();
        List<String> raw = new ArrayList<>();
        push(tag); // Keeps a place for the template object.
        do {
            cooked.add(restriction == null ? value : null);
            String text = source.text().substring(start + 1, position - (token == Token.TEMPLATE_END ? 1 : 2));
            raw.add(text.replace("\r\n", "\n").replace('\r', '\n'));
        } while (parseSubstitution());
        Expr[] arguments = popExpressions(base);
        arguments[0] =
                new Expr.TemplateObject(templateStart, cooked.toArray(new String[0]), raw.toArray(new String[0]));
        return new Expr.Call(Expr.Kind.CALL, from, templateStart, tag, arguments, false);
    }

    /** Passes a piece of a template. If a substitution follows, pushes it and scans the next piece. */
    private boolean parseSubstitution() {
        boolean more = token == Token.TEMPLATE_PART;
        next();
        if (more) {
            push(parseExpression());
            if (token != Token.RIGHT_BRACE) {
                throw error(start, "Missing } in template expression");
            }
            token = scanTemplate();
        }
        return more;
    }
}
