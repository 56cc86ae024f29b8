package dev.badak.syntax;

import org.jspecify.annotations.Nullable;

/** Parses and analyses source text. Every method throws a {@link ParseException} for text that is not valid. */
public final class Syntax {
    private enum Goal {
        SCRIPT,
        MODULE,
        EVAL,
        DYNAMIC_FUNCTION,
        FUNCTION_BODY
    }

    private final Source source;
    private final Goal goal;
    private @Nullable Scope callSite;
    private int parametersEnd;
    private String[] parameterNames = {};

    private Syntax(Source source, Goal goal) {
        this.source = source;
        this.goal = goal;
    }

    public static Program parseScript(Source source) {
        return new Syntax(source, Goal.SCRIPT).run();
    }

    public static Program parseModule(Source source) {
        return new Syntax(source, Goal.MODULE).run();
    }

    public static Program parseIndirectEval(Source source) {
        return new Syntax(source, Goal.EVAL).run();
    }

    /** Parses the argument of a direct eval, whose {@link Expr.Call#evalScope} is {@code callSite}. */
    public static Program parseDirectEval(Source source, Scope callSite) {
        Syntax job = new Syntax(source, Goal.EVAL);
        job.callSite = callSite;
        return job.run();
    }

    /** For the Function constructor and its kin: returns a script whose one statement is the function's expression. */
    public static Program parseFunction(
            String origin, String parameters, String body, boolean async, boolean generator) {
        StringBuilder text = new StringBuilder(async ? "(async function" : "(function");
        text.append(generator ? "* anonymous(" : " anonymous(")
                .append(parameters)
                .append("\n)");
        int parametersEnd = text.length();
        text.append(" {\n").append(body).append("\n})");
        Syntax job = new Syntax(Source.dynamic(origin, text.toString()), Goal.DYNAMIC_FUNCTION);
        job.parametersEnd = parametersEnd;
        return job.run();
    }

    /** Parses a whole source as a function's body, and returns a script whose one statement is that function. */
    public static Program parseFunctionBody(Source source, String... parameterNames) {
        Syntax job = new Syntax(source, Goal.FUNCTION_BODY);
        job.parameterNames = parameterNames;
        return job.run();
    }

    private Program run() {
        try {
            Program program = parse();
            ScopeAnalyzer.analyze(program, callSite);
            return program;
        } catch (StackOverflowError e) {
            // The thread had less stack left than the nesting limit needs.
            throw ParseException.tooDeep(source, 0);
        }
    }

    private Program parse() {
        if (goal == Goal.MODULE) {
            return new ModuleParser(source).parse();
        }
        ScriptParser parser = new ScriptParser(source);
        if (goal == Goal.DYNAMIC_FUNCTION) {
            return parser.parseDynamicFunction(parametersEnd);
        }
        if (goal == Goal.FUNCTION_BODY) {
            return parser.parseFunctionBody(parameterNames);
        }
        if (callSite != null) {
            return parser.parseDirectEval(callSite);
        }
        return parser.parseProgram(goal == Goal.EVAL ? FunctionKind.EVAL : FunctionKind.SCRIPT, 0);
    }
}
