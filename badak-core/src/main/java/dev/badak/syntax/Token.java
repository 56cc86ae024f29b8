package dev.badak.syntax;

import org.jspecify.annotations.Nullable;

/** The kinds of token. Their order matters. */
@SuppressWarnings("EnumOrdinal")
enum Token {
    END(""),
    NUMBER(""),
    BIGINT(""),
    STRING(""),
    /** A piece of a template that ends in a substitution. */
    TEMPLATE_PART(""),
    TEMPLATE_END(""),
    PRIVATE_NAME(""),
    LEFT_PAREN("("),
    RIGHT_PAREN(")"),
    LEFT_BRACKET("["),
    RIGHT_BRACKET("]"),
    LEFT_BRACE("{"),
    RIGHT_BRACE("}"),
    DOT("."),
    ELLIPSIS("..."),
    SEMICOLON(";"),
    COMMA(","),
    COLON(":"),
    QUESTION("?"),
    QUESTION_DOT("?."),
    ARROW("=>"),
    NOT("!"),
    BIT_NOT("~"),
    INCREMENT("++"),
    DECREMENT("--"),
    COALESCE(Operator.COALESCE, 1),
    OR(Operator.OR, 2),
    AND(Operator.AND, 3),
    BIT_OR(Operator.BIT_OR, 4),
    BIT_XOR(Operator.BIT_XOR, 5),
    BIT_AND(Operator.BIT_AND, 6),
    EQUAL(Operator.EQUAL, 7),
    NOT_EQUAL(Operator.NOT_EQUAL, 7),
    STRICT_EQUAL(Operator.STRICT_EQUAL, 7),
    STRICT_NOT_EQUAL(Operator.STRICT_NOT_EQUAL, 7),
    LESS(Operator.LESS, 8),
    GREATER(Operator.GREATER, 8),
    LESS_EQUAL(Operator.LESS_EQUAL, 8),
    GREATER_EQUAL(Operator.GREATER_EQUAL, 8),
    SHIFT_LEFT(Operator.SHIFT_LEFT, 9),
    SHIFT_RIGHT(Operator.SHIFT_RIGHT, 9),
    SHIFT_RIGHT_UNSIGNED(Operator.SHIFT_RIGHT_UNSIGNED, 9),
    ADD(Operator.ADD, 10),
    SUBTRACT(Operator.SUBTRACT, 10),
    MULTIPLY(Operator.MULTIPLY, 11),
    DIVIDE(Operator.DIVIDE, 11),
    REMAINDER(Operator.REMAINDER, 11),
    EXPONENT(Operator.EXPONENT, 12),
    ASSIGN("=", null, Token.ASSIGNMENT),
    COALESCE_ASSIGN(Operator.COALESCE),
    OR_ASSIGN(Operator.OR),
    AND_ASSIGN(Operator.AND),
    BIT_OR_ASSIGN(Operator.BIT_OR),
    BIT_XOR_ASSIGN(Operator.BIT_XOR),
    BIT_AND_ASSIGN(Operator.BIT_AND),
    SHIFT_LEFT_ASSIGN(Operator.SHIFT_LEFT),
    SHIFT_RIGHT_ASSIGN(Operator.SHIFT_RIGHT),
    SHIFT_RIGHT_UNSIGNED_ASSIGN(Operator.SHIFT_RIGHT_UNSIGNED),
    ADD_ASSIGN(Operator.ADD),
    SUBTRACT_ASSIGN(Operator.SUBTRACT),
    MULTIPLY_ASSIGN(Operator.MULTIPLY),
    DIVIDE_ASSIGN(Operator.DIVIDE),
    REMAINDER_ASSIGN(Operator.REMAINDER),
    EXPONENT_ASSIGN(Operator.EXPONENT),
    /** Any identifier that is not always reserved. This and all later tokens are words. */
    NAME(""),
    /** A reserved word written with an escape, which can only name a property. */
    ESCAPED_KEYWORD(""),
    IN(Operator.IN, 8),
    INSTANCEOF(Operator.INSTANCEOF, 8),
    BREAK("break"),
    CASE("case"),
    CATCH("catch"),
    CLASS("class"),
    CONST("const"),
    CONTINUE("continue"),
    DEBUGGER("debugger"),
    DEFAULT("default"),
    DELETE("delete"),
    DO("do"),
    ELSE("else"),
    ENUM("enum"),
    EXPORT("export"),
    EXTENDS("extends"),
    FALSE("false"),
    FINALLY("finally"),
    FOR("for"),
    FUNCTION("function"),
    IF("if"),
    IMPORT("import"),
    NEW("new"),
    NULL("null"),
    RETURN("return"),
    SUPER("super"),
    SWITCH("switch"),
    THIS("this"),
    THROW("throw"),
    TRUE("true"),
    TRY("try"),
    TYPEOF("typeof"),
    VAR("var"),
    VOID("void"),
    WHILE("while"),
    WITH("with"),
    /** This and all later tokens are scanned as a {@link #NAME}, and told apart by {@link Lexer#word}. */
    AS("as"),
    ASYNC("async"),
    AWAIT("await"),
    ARGUMENTS("arguments"),
    DEFER("defer"),
    EVAL("eval"),
    FROM("from"),
    GET("get"),
    META("meta"),
    OF("of"),
    SET("set"),
    TARGET("target"),
    USING("using"),
    IMPLEMENTS("implements"),
    INTERFACE("interface"),
    LET("let"),
    PACKAGE("package"),
    PRIVATE("private"),
    PROTECTED("protected"),
    PUBLIC("public"),
    STATIC("static"),
    YIELD("yield");

    /** The precedence of assignment operators. That of binary operators is positive, and all others have 0. */
    static final int ASSIGNMENT = -1;

    final String text;
    final @Nullable Operator operator;
    final int precedence;

    Token(String text) {
        this(text, null, 0);
    }

    Token(Operator compound) {
        this(compound.text.concat("="), compound, ASSIGNMENT);
    }

    Token(Operator binary, int precedence) {
        this(binary.text, binary, precedence);
    }

    Token(String text, @Nullable Operator operator, int precedence) {
        this.text = text;
        this.operator = operator;
        this.precedence = precedence;
    }

    boolean isWord() {
        return ordinal() >= NAME.ordinal();
    }

    boolean isContextual() {
        return ordinal() >= AS.ordinal();
    }

    boolean isReservedInStrictCode() {
        return ordinal() >= IMPLEMENTS.ordinal();
    }
}
