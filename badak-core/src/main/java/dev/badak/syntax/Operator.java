package dev.badak.syntax;

/** The operators of unary, update, binary, logical and compound-assignment expressions. */
public enum Operator {
    COALESCE("??"),
    OR("||"),
    AND("&&"),
    BIT_OR("|"),
    BIT_XOR("^"),
    BIT_AND("&"),
    EQUAL("=="),
    NOT_EQUAL("!="),
    STRICT_EQUAL("==="),
    STRICT_NOT_EQUAL("!=="),
    LESS("<"),
    GREATER(">"),
    LESS_EQUAL("<="),
    GREATER_EQUAL(">="),
    INSTANCEOF("instanceof"),
    IN("in"),
    SHIFT_LEFT("<<"),
    SHIFT_RIGHT(">>"),
    SHIFT_RIGHT_UNSIGNED(">>>"),
    ADD("+"),
    SUBTRACT("-"),
    MULTIPLY("*"),
    DIVIDE("/"),
    REMAINDER("%"),
    EXPONENT("**"),
    NOT("!"),
    BIT_NOT("~"),
    PLUS("+"),
    NEGATE("-"),
    TYPEOF("typeof"),
    VOID("void"),
    DELETE("delete"),
    INCREMENT("++"),
    DECREMENT("--");

    /** How the operator is written. */
    public final String text;

    Operator(String text) {
        this.text = text;
    }

    /** Whether the operator may skip its right operand. */
    public boolean isLogical() {
        return this == COALESCE || this == OR || this == AND;
    }
}
