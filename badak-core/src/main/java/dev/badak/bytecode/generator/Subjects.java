package dev.badak.bytecode.generator;

import dev.badak.syntax.Expr;
import dev.badak.values.NumberText;

/** How a message names an expression, as in {@code user.save is not a function}. */
final class Subjects {
    static final int NO_END = -1;
    static final String SUPER_CONSTRUCTOR = "Super constructor";

    /** Keeps the work for a long chain of calls linear. */
    private static final int MAX_DEPTH = 8;

    private static final String UNNAMED = "(intermediate value)";

    private Subjects() {}

    /** The end of a path like {@code a.b.c} that the source spells just so, or else {@link #NO_END}. */
    static int endOfPath(Expr expression, String text) {
        return endOfPath(expression, text, MAX_DEPTH);
    }

    private static int endOfPath(Expr expression, String text, int depth) {
        if (expression instanceof Expr.Member member && depth > 0 && member.object.start == member.start) {
            int dot = endOfPath(member.object, text, depth - 1);
            return dot != NO_END && text.charAt(dot) == '.' ? endOf(member.name, text, dot + 1) : NO_END;
        }
        if (expression instanceof Expr.Identifier identifier) {
            return endOf(identifier.name, text, expression.start);
        }
        return expression.kind == Expr.Kind.THIS ? endOf("this", text, expression.start) : NO_END;
    }

    private static int endOf(String word, String text, int start) {
        return text.startsWith(word, start) ? start + word.length() : NO_END;
    }

    static String spell(Expr expression) {
        StringBuilder out = new StringBuilder();
        spell(expression, out, MAX_DEPTH);
        return out.toString();
    }

    private static void spell(Expr expression, StringBuilder out, int depth) {
        if (depth == 0) {
            out.append(UNNAMED);
            return;
        }
        int rest = depth - 1;
        switch (expression.kind) {
            case NULL -> out.append("null");
            case TRUE -> out.append("true");
            case FALSE -> out.append("false");
            case THIS -> out.append("this");
            case NUMBER -> out.append(NumberText.toString(((Expr.NumberLiteral) expression).value));
            case STRING ->
                out.append('"').append(((Expr.StringLiteral) expression).value).append('"');
            case IDENTIFIER -> out.append(((Expr.Identifier) expression).name);
            case OPTIONAL_CHAIN -> spell(((Expr.OptionalChain) expression).chain, out, rest);
            case MEMBER -> {
                Expr.Member member = (Expr.Member) expression;
                spell(member.object, out, rest);
                out.append(member.optional ? "?." : ".").append(member.name);
            }
            case PRIVATE_MEMBER -> {
                Expr.PrivateMember member = (Expr.PrivateMember) expression;
                spell(member.object, out, rest);
                out.append(member.optional ? "?." : ".").append(member.name);
            }
            case INDEX -> {
                Expr.Index index = (Expr.Index) expression;
                spell(index.object, out, rest);
                spellKey(index.key, index.optional, out, rest);
            }
            case SUPER_MEMBER -> spellKey(((Expr.SuperMember) expression).key, false, out.append(UNNAMED), rest);
            case SUPER_CALL -> out.append(SUPER_CONSTRUCTOR);
            case CALL -> {
                spell(((Expr.Call) expression).callee, out, rest);
                out.append("(...)");
            }
            case SEQUENCE -> {
                Expr[] parts = ((Expr.Sequence) expression).expressions;
                if (parts.length == 2) {
                    spellPair(parts[0], ",", parts[1], out, rest);
                } else {
                    out.append(UNNAMED);
                }
            }
            case BINARY, LOGICAL -> {
                Expr.Binary binary = (Expr.Binary) expression;
                spellPair(binary.left, binary.operator.text, binary.right, out, rest / 2);
            }
            default -> out.append(UNNAMED);
        }
    }

    private static void spellKey(Expr key, boolean optional, StringBuilder out, int depth) {
        if (key instanceof Expr.StringLiteral name) {
            out.append(optional ? "?." : ".").append(name.value);
        } else {
            spell(key, out.append(optional ? "?.[" : "["), depth);
            out.append(']');
        }
    }

    private static void spellPair(Expr left, String operator, Expr right, StringBuilder out, int depth) {
        spell(left, out.append('('), depth);
        spell(right, out.append(' ').append(operator).append(' '), depth);
        out.append(')');
    }
}
