package dev.badak.engine;

import dev.badak.builtins.StandardLibrary;
import dev.badak.bytecode.FunctionTemplate;
import dev.badak.bytecode.generator.Templates;
import dev.badak.compiler.CompilerSettings;
import dev.badak.compiler.Tiering;
import dev.badak.interpreter.CodeSpace;
import dev.badak.runtime.Agent;
import dev.badak.runtime.Host;
import dev.badak.runtime.builtin.Library;
import dev.badak.syntax.AstPrinter;
import dev.badak.syntax.Source;
import dev.badak.syntax.Syntax;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Holds code and what has been learned about it, for any number of realms and threads. */
public final class Engine {
    private static final int COLD_RUNS = 4;

    final Library library = new StandardLibrary();
    final CodeSpace codeSpace;
    private final EngineOptions options;
    private final @Nullable Tiering tiering;

    public Engine(EngineOptions options) {
        this.options = options;
        this.tiering = options.tier() == EngineOptions.Tier.INTERPRETER
                ? null
                : new Tiering(new CompilerSettings(
                        options.stress() != EngineOptions.Stress.NONE,
                        options.stress() == EngineOptions.Stress.DEOPT ? options.seed() : null,
                        logIf(options.dumps().contains(EngineOptions.Dump.IR)),
                        logIf(options.traces().contains(EngineOptions.Trace.COMPILE)),
                        logIf(options.traces().contains(EngineOptions.Trace.DEOPT))));
        this.codeSpace = new CodeSpace(
                tiering,
                options.stress() == EngineOptions.Stress.NONE ? COLD_RUNS : 0,
                logIf(options.dumps().contains(EngineOptions.Dump.BYTECODE)),
                logIf(options.traces().contains(EngineOptions.Trace.IC)));
    }

    private @Nullable Consumer<String> logIf(boolean wanted) {
        return wanted ? options.log()::println : null;
    }

    /** Parses a classic script, which any session of this engine can then run. Throws a {@link ParseException}. */
    public FunctionTemplate compile(Source source) {
        if (options.dumps().contains(EngineOptions.Dump.AST)) {
            options.log().println(AstPrinter.print(Syntax.parseScript(source)));
        }
        return Templates.script(source);
    }

    public Session newSession(Host host) {
        return newSession(host, Limits.NONE);
    }

    public Session newSession(Host host, Limits limits) {
        return new Session(this, new Visits(new Agent(codeSpace), limits), host);
    }

    /** What went wrong inside the compiler. Each such function stays in the interpreter; a test must find none. */
    public List<Throwable> compilerFaults() {
        return tiering == null ? List.of() : tiering.faults();
    }
}
