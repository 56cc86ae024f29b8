package dev.badak.syntax;

/** Parses the top levels that are not modules: scripts, eval code, and functions that are given in pieces. */
final class ScriptParser extends StatementParser {
    ScriptParser(Source source) {
        super(source, false);
    }

    Program parseDirectEval(Scope callSite) {
        int inherited = contextOf(callSite.thisScope().function.functionKind) & INHERITED & ~STRICT;
        return parseProgram(FunctionKind.EVAL, inherited | (callSite.strict ? STRICT : 0));
    }

    /**
     * Parses the parenthesised function that the Function constructor puts together. Its parameters and its body must
     * end where they were meant to, which proves that each is valid by itself.
     */
    Program parseDynamicFunction(int parametersEnd) {
        begin();
        next();
        int from = start;
        FunctionNode function = beginFunction(from, eatWord(Token.ASYNC));
        function.name = parseNameAsString().value;
        enter(function);
        parseParameters(function);
        if (previousEnd != parametersEnd) {
            throw error(previousEnd - 1, "Arg string terminates parameters early");
        }
        parseBracedBody(function, null);
        if (function.end != length - 1) {
            throw error(function.end - 1, "Unexpected token '}'");
        }
        return scriptOf(function);
    }

    Program parseFunctionBody(String[] parameterNames) {
        FunctionNode function = new FunctionNode(source, 0, FunctionKind.NORMAL);
        function.parameters = new Binding[parameterNames.length];
        for (int i = 0; i < parameterNames.length; i++) {
            function.parameters[i] = new Binding(0, 0, null, new Expr.Identifier(0, parameterNames[i]), null);
        }
        begin();
        enter(function);
        parseBody(function, Token.END);
        return scriptOf(function);
    }

    private Program scriptOf(FunctionNode function) {
        FunctionNode script = new FunctionNode(source, 0, FunctionKind.SCRIPT);
        script.body = new Stmt[] {new Stmt.Expression(function.start, function)};
        script.end = length;
        return new Program(script);
    }
}
