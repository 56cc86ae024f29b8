package dev.badak.syntax;

import org.jspecify.annotations.Nullable;

/** Gives anonymous functions and classes the name of the place where they are put. */
final class FunctionNames {
    /** How many names of a path such as {@code a.b.c} a stack trace shows. */
    private static final int MAX_PATH_LENGTH = 4;

    private FunctionNames() {}

    static void assign(@Nullable Expr value, String name) {
        FunctionNode function = anonymousFunction(value);
        if (function != null) {
            function.name = name;
        }
    }

    static void assignFromTarget(@Nullable Expr value, Expr target) {
        FunctionNode function = anonymousFunction(value);
        if (function == null) {
            return;
        }
        if (target instanceof Expr.Identifier identifier && !target.parenthesized) {
            function.name = identifier.name;
        } else {
            function.inferredName = path(target, MAX_PATH_LENGTH);
        }
    }

    private static @Nullable FunctionNode anonymousFunction(@Nullable Expr value) {
        if (value == null || !value.isAnonymousDefinition()) {
            return null;
        }
        return value instanceof ClassNode definition ? definition.constructor : (FunctionNode) value;
    }

    private static String path(Expr target, int maxLength) {
        if (target instanceof Expr.Identifier identifier) {
            return identifier.name;
        }
        if (!(target instanceof Expr.Member member) || maxLength == 0) {
            return "";
        }
        String owner = path(member.object, maxLength - 1);
        if (owner.isEmpty()) {
            return member.name;
        }
        return member.name.equals("prototype") ? owner : owner.concat(".").concat(member.name);
    }
}
