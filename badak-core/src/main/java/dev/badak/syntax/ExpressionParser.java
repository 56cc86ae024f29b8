package dev.badak.syntax;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Parses operators, from the comma down to member accesses and calls. */
abstract class ExpressionParser extends PatternParser {
    /** The operator {@code in} ends the expression, as in the head of a {@code for}. */
    static final int NO_IN = 1;

    /** The expression may yet become a pattern, so its {@link #coverError} is left to the caller. */
    static final int MAYBE_PATTERN = 2;

    /** What is wrong with the literals just parsed, unless they become patterns. */
    @Nullable
    ParseException coverError;

    /**
     * An arrow whose parameters have just been parsed. It is returned as a primary expression, and since the current
     * token is the arrow, it passes up unchanged to the assignment that parses its body.
     */
    @Nullable
    FunctionNode arrowHead;

    ExpressionParser(Source source, boolean isModule) {
        super(source, isModule);
    }

    abstract Expr parsePrimary();

    abstract Expr parseTaggedTemplate(Expr tag, int from);

    abstract FunctionNode parseArrowBody(FunctionNode arrow, int flags);

    final Expr parseExpression() {
        int from = start;
        return finishSequence(from, parseAssignment(0), 0);
    }

    final Expr finishSequence(int from, Expr first, int flags) {
        if (token != Token.COMMA) {
            return first;
        }
        int base = listTop;
        push(first);
        while (eat(Token.COMMA)) {
            push(parseAssignment(flags));
        }
        return new Expr.Sequence(from, popExpressions(base));
    }

    @Override
    final Expr parseAssignment() {
        return parseAssignment(0);
    }

    final Expr parseAssignment(int flags) {
        descend();
        ParseException outerError = coverError;
        coverError = null;
        int from = start;
        Expr result;
        if (word == Token.YIELD && has(YIELD_EXPRESSION) && atWord(Token.YIELD)) {
            result = parseYield(flags & NO_IN);
        } else {
            result = parseOperand(0, flags);
            if (token.precedence > 0) {
                result = parseBinary(from, result, 0, flags);
            }
            if (token == Token.QUESTION) {
                result = parseConditional(from, result, flags & NO_IN);
            } else if (token.precedence == Token.ASSIGNMENT) {
                result = parseAssigned(from, result, flags & NO_IN);
            } else if (token == Token.ARROW) {
                result = parseArrow(result, flags & NO_IN);
            }
        }
        if (coverError != null && !((flags & MAYBE_PATTERN) != 0 && coversPattern(result))) {
            throw coverError;
        }
        if (outerError != null) {
            coverError = outerError;
        }
        depth--;
        return result;
    }

    final void throwCoverError() {
        if (coverError != null) {
            throw coverError;
        }
    }

    private Expr parseConditional(int from, Expr test, int flags) {
        next();
        Expr consequent = parseAssignment(0);
        expect(Token.COLON);
        return new Expr.Conditional(from, test, consequent, parseAssignment(flags));
    }

    private Expr parseAssigned(int from, Expr left, int flags) {
        Operator operator = token.operator;
        boolean logical = operator != null && operator.isLogical();
        Expr target = left;
        if (operator == null && coversPattern(left)) {
            target = toPattern(left);
            coverError = null;
        } else {
            checkSimpleTarget(left, !logical, "Invalid left-hand side in assignment");
        }
        int operatorStart = start;
        next();
        Expr assigned = parseAssignment(flags);
        if (operator == null || logical) {
            FunctionNames.assignFromTarget(assigned, target);
        }
        return new Expr.Assign(from, operatorStart, operator, target, assigned);
    }

    private Expr parseArrow(Expr head, int flags) {
        if (newlineBefore) {
            throw unexpected();
        }
        if (head.kind == Expr.Kind.IDENTIFIER && !head.parenthesized) {
            return parseArrowBody(newArrow(head.start, new Expr[] {head}, false), flags);
        }
        if (head != arrowHead) {
            throw error(head.start, "Malformed arrow function parameter list");
        }
        return parseArrowBody((FunctionNode) head, flags);
    }

    /** Turns the expressions before the current arrow token into parameters. */
    final FunctionNode newArrow(int from, Expr[] head, boolean async) {
        checkNoSuspensionSince(from);
        if (async && lastAwaitIdentifier >= from) {
            throw error(lastAwaitIdentifier, "'await' is not a valid identifier name in an async function");
        }
        FunctionNode arrow = new FunctionNode(source, from, FunctionKind.ARROW);
        arrow.async = async;
        int base = listTop;
        for (int i = 0; i < head.length; i++) {
            boolean last = i == head.length - 1;
            if (head[i] instanceof Expr.Spread spread) {
                if (!last) {
                    throw restNotLast(spread.start);
                }
                arrow.rest = toTarget(spread.operand);
                checkDeclaresNames(arrow.rest);
            } else {
                Binding parameter = toBinding(null, head[i], last ? start : head[i + 1].start);
                checkDeclaresNames(parameter.target);
                push(parameter);
            }
        }
        arrow.parameters = popBindings(base);
        coverError = null;
        arrowHead = arrow;
        return arrow;
    }

    final ParseException restNotLast(int offset) {
        return error(offset, "Rest parameter must be last formal parameter");
    }

    final void checkNoSuspensionSince(int parametersStart) {
        if (lastSuspension >= parametersStart) {
            throw error(
                    lastSuspension,
                    chars[lastSuspension] == 'y'
                            ? "Yield expression not allowed in formal parameter"
                            : "Illegal await-expression in formal parameters of an async function");
        }
    }

    private Expr parseYield(int flags) {
        int from = start;
        noteSuspension();
        next();
        boolean hasOperand = switch (token) {
            case RIGHT_PAREN, RIGHT_BRACKET, COMMA, COLON, IN -> false;
            default -> !atStatementEnd();
        };
        boolean delegates = hasOperand && eat(Token.MULTIPLY);
        return new Expr.Yield(from, hasOperand ? parseAssignment(flags) : null, delegates);
    }

    /** Extends {@code first} with the operators that bind tighter than {@code floor}. */
    private Expr parseBinary(int from, Expr first, int floor, int flags) {
        Expr left = first;
        while (token.precedence > floor && !(token == Token.IN && (flags & NO_IN) != 0)) {
            Operator operator = Objects.requireNonNull(token.operator);
            int operatorStart = start;
            int rightFloor = token.precedence;
            if (token == Token.EXPONENT) {
                if ((left.kind == Expr.Kind.UNARY || left.kind == Expr.Kind.AWAIT) && !left.parenthesized) {
                    throw error(
                            left.start,
                            "Unary operator used immediately before exponentiation expression."
                                    + " Parenthesis must be used to disambiguate operator precedence");
                }
                rightFloor--;
            } else if (operator.isLogical()) {
                if (left.kind == Expr.Kind.LOGICAL
                        && !left.parenthesized
                        && (operator == Operator.COALESCE) != (((Expr.Binary) left).operator == Operator.COALESCE)) {
                    throw unexpected();
                }
                if (token == Token.COALESCE) {
                    rightFloor = Token.AND.precedence;
                }
            }
            next();
            left = new Expr.Binary(from, operatorStart, operator, left, parseTighter(rightFloor, flags));
        }
        return left;
    }

    private Expr parseTighter(int floor, int flags) {
        int from = start;
        Expr operand = parseOperand(floor, flags);
        if (token.precedence > floor) {
            descend();
            operand = parseBinary(from, operand, floor, flags);
            depth--;
        }
        return operand;
    }

    private Expr parseOperand(int floor, int flags) {
        return token == Token.PRIVATE_NAME ? parsePrivateIn(floor, flags) : parseUnary();
    }

    private Expr parsePrivateIn(int floor, int flags) {
        if (floor >= Token.IN.precedence || (flags & NO_IN) != 0 || peek(1) != Token.IN) {
            throw unexpected();
        }
        Expr.StringLiteral name = parseNameAsString();
        int operatorStart = start;
        next();
        Expr object = parseTighter(Token.IN.precedence, flags);
        return new Expr.PrivateMember(Expr.Kind.PRIVATE_IN, name.start, operatorStart, object, name.value, false);
    }

    private Expr parseUnary() {
        int from = start;
        Expr operand;
        if (token == Token.NAME && word == Token.NAME) {
            operand = new Expr.Identifier(from, value);
            next();
        } else {
            Operator operator = prefixOperator();
            if (operator != null) {
                return parsePrefixed(operator);
            }
            if (has(AWAIT_EXPRESSION) && atWord(Token.AWAIT)) {
                noteSuspension();
                return new Expr.Await(from, parseAfterPrefix());
            }
            operand = parsePrimary();
        }
        operand = parseSuffixes(from, operand, true);
        if ((token == Token.INCREMENT || token == Token.DECREMENT) && !newlineBefore) {
            checkSimpleTarget(operand, true, "Invalid left-hand side expression in postfix operation");
            operand = new Expr.Update(
                    from, token == Token.INCREMENT ? Operator.INCREMENT : Operator.DECREMENT, false, operand);
            next();
        }
        return operand;
    }

    private @Nullable Operator prefixOperator() {
        return switch (token) {
            case NOT -> Operator.NOT;
            case BIT_NOT -> Operator.BIT_NOT;
            case ADD -> Operator.PLUS;
            case SUBTRACT -> Operator.NEGATE;
            case TYPEOF -> Operator.TYPEOF;
            case VOID -> Operator.VOID;
            case DELETE -> Operator.DELETE;
            case INCREMENT -> Operator.INCREMENT;
            case DECREMENT -> Operator.DECREMENT;
            default -> null;
        };
    }

    private Expr parseAfterPrefix() {
        descend();
        next();
        Expr operand = parseUnary();
        depth--;
        return operand;
    }

    private Expr parsePrefixed(Operator operator) {
        int from = start;
        Expr operand = parseAfterPrefix();
        if (operator == Operator.INCREMENT || operator == Operator.DECREMENT) {
            checkSimpleTarget(operand, true, "Invalid left-hand side expression in prefix operation");
            return new Expr.Update(from, operator, true, operand);
        }
        if (operator == Operator.DELETE) {
            if (operand.kind == Expr.Kind.IDENTIFIER && has(STRICT)) {
                throw error(operand.start, "Delete of an unqualified identifier in strict mode.");
            }
            if ((operand instanceof Expr.OptionalChain optional ? optional.chain : operand).kind
                    == Expr.Kind.PRIVATE_MEMBER) {
                throw error(operand.start, "Private fields can not be deleted");
            }
        }
        return new Expr.Unary(from, operator, operand);
    }

    /** Parses a primary expression with its member accesses, and with its calls unless it is the operand of new. */
    final Expr parseLeftHandSide(boolean allowCalls) {
        descend();
        int from = start;
        Expr result = parseSuffixes(from, parsePrimary(), allowCalls);
        depth--;
        return result;
    }

    private Expr parseSuffixes(int from, Expr primary, boolean allowCalls) {
        Expr result = primary;
        boolean inChain = false;
        while (true) {
            boolean optional = token == Token.QUESTION_DOT;
            if (optional) {
                if (!allowCalls) {
                    throw error(start, "Invalid optional chain from new expression");
                }
                inChain = true;
                next();
            }
            if (token == Token.LEFT_PAREN && allowCalls) {
                result = new Expr.Call(Expr.Kind.CALL, from, callPosition(result), result, parseArguments(), optional);
            } else if (token == Token.LEFT_BRACKET) {
                result = new Expr.Index(from, start, result, parseBracketed(), optional);
            } else if (token == Token.TEMPLATE_PART || token == Token.TEMPLATE_END) {
                if (inChain) {
                    throw error(start, "Invalid tagged template on optional chain");
                }
                result = parseTaggedTemplate(result, from);
            } else if (optional || eat(Token.DOT)) {
                result = parseMemberName(from, result, optional);
            } else {
                return inChain ? new Expr.OptionalChain(result) : result;
            }
        }
    }

    private Expr parseMemberName(int from, Expr object, boolean optional) {
        Expr member;
        if (token.isWord()) {
            member = new Expr.Member(from, start, object, value, optional);
        } else if (token == Token.PRIVATE_NAME) {
            member = new Expr.PrivateMember(Expr.Kind.PRIVATE_MEMBER, from, start, object, value, optional);
        } else {
            throw unexpected();
        }
        next();
        return member;
    }

    final Expr parseBracketed() {
        next();
        Expr key = parseExpression();
        expect(Token.RIGHT_BRACKET);
        return key;
    }

    /** A call is shown at the name before its parenthesis, or if there is none, at the parenthesis. */
    private int callPosition(Expr callee) {
        if (callee.parenthesized) {
            return start;
        }
        return switch (callee.kind) {
            case IDENTIFIER -> callee.start;
            case MEMBER -> ((Expr.Member) callee).position;
            case SUPER_MEMBER -> ((Expr.SuperMember) callee).position;
            default -> start;
        };
    }

    final Expr[] parseArguments() {
        int base = listTop;
        parseArgumentList(0);
        return popExpressions(base);
    }

    /** Pushes the expressions between a pair of parentheses, and returns the offset of a trailing comma. */
    final int parseArgumentList(int flags) {
        int trailingComma = NOWHERE;
        next();
        while (token != Token.RIGHT_PAREN) {
            push(parseElement(flags));
            trailingComma = token == Token.COMMA ? start : NOWHERE;
            if (token != Token.RIGHT_PAREN && !eat(Token.COMMA)) {
                throw flags == 0 ? error(start, "missing ) after argument list") : unexpected();
            }
        }
        next();
        return trailingComma;
    }

    /** Parses an expression that may be spread. */
    final Expr parseElement(int flags) {
        int from = start;
        return eat(Token.ELLIPSIS) ? new Expr.Spread(from, parseAssignment(flags)) : parseAssignment(flags);
    }
}
