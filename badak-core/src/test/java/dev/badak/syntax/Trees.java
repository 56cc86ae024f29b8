package dev.badak.syntax;

import static java.util.Objects.requireNonNull;

import java.util.List;

/** Shortcuts for building and reading trees in tests. */
final class Trees {
    private Trees() {}

    static Source source(String text) {
        return new Source("test.js", text);
    }

    static Program script(String text) {
        return Syntax.parseScript(source(text));
    }

    static Program module(String text) {
        return Syntax.parseModule(source(text));
    }

    static Expr expression(String text) {
        return firstExpression(script(text).code);
    }

    static Expr firstExpression(FunctionNode function) {
        return ((Stmt.Expression) function.body()[0]).expression;
    }

    static FunctionNode function(String parameters, String body) {
        return (FunctionNode) expression("(function (" + parameters + ") {" + body + "})");
    }

    /** The scope of the {@code eval()} that is the function's last statement. */
    static Scope lastEval(FunctionNode function) {
        Stmt last = function.body()[function.body().length - 1];
        return requireNonNull(((Expr.Call) ((Stmt.Expression) last).expression).evalScope());
    }

    /** The printed lines that start with {@code prefix}, without it. */
    static List<String> lines(Program program, String prefix) {
        return AstPrinter.print(program)
                .lines()
                .map(line -> line.strip().replaceFirst("^[a-z ]+: ", ""))
                .filter(line -> line.startsWith(prefix))
                .map(line -> line.substring(prefix.length()).strip())
                .toList();
    }
}
