package dev.badak.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.badak.compiler.support.CompiledEntry;
import dev.badak.engine.Engine;
import dev.badak.engine.EngineOptions;
import dev.badak.engine.Session;
import dev.badak.runtime.Closure;
import dev.badak.runtime.Convert;
import dev.badak.runtime.JSException;
import dev.badak.syntax.Source;
import java.io.OutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/**
 * One realm in an engine of its own, with what the compiler says about it. Scripts get {@code isCompiled(function)}.
 * Closing it checks that the compiler had no fault.
 */
public final class Trial implements AutoCloseable {
    private static final Duration TIMEOUT = Duration.ofMinutes(2);

    public final Engine engine;
    public final Session session;
    private final List<String> log = new CopyOnWriteArrayList<>();

    public Trial(Mode mode) {
        this(mode, null);
    }

    /** If there is a listener, it gets each printed circuit, on the thread that compiles. */
    public Trial(Mode mode, Consumer<String> circuits) {
        PrintStream stream = new PrintStream(OutputStream.nullOutputStream()) {
            @Override
            public void println(String entry) {
                (entry.startsWith("circuit of ") ? circuits : (Consumer<String>) log::add).accept(entry);
            }
        };
        engine = new Engine(new EngineOptions(
                mode.options.tier(),
                mode.options.stress(),
                mode.options.seed(),
                circuits == null ? Set.of() : Set.of(EngineOptions.Dump.IR),
                Set.of(EngineOptions.Trace.COMPILE, EngineOptions.Trace.DEOPT),
                stream));
        session = engine.newSession(new RecordingHost(ZoneOffset.UTC));
        define("isCompiled", (function, unused) -> ((Closure) function).linkage.entry instanceof CompiledEntry);
    }

    public void define(String name, HostFunction.Body body) {
        HostFunction.define(session.realm, session.realm.global, name, body);
    }

    /** The script's completion value as a string. What it throws fails the test. */
    public String run(String script) {
        return Watchdog.guard(session, TIMEOUT, () -> {
            try {
                return Convert.toString(session.run(new Source("test.js", script)));
            } catch (JSException thrown) {
                throw new AssertionError("uncaught " + Convert.toString(thrown.value), thrown);
            }
        });
    }

    /** The lines of the compile and deopt traces that start with this. */
    public List<String> traced(String prefix) {
        return log.stream().filter(line -> line.startsWith(prefix)).toList();
    }

    @Override
    public void close() {
        assertEquals(List.of(), engine.compilerFaults());
    }
}
