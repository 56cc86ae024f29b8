package dev.badak.fuzz;

import dev.badak.bytecode.FunctionTemplate;
import dev.badak.engine.Engine;
import dev.badak.engine.EngineOptions;
import dev.badak.engine.EngineOptions.Stress;
import dev.badak.engine.EngineOptions.Tier;
import dev.badak.engine.Session;
import dev.badak.runtime.JSException;
import dev.badak.syntax.Source;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One run of a program, in an engine of its own.
 *
 * @param crash a Java exception, a fault of the compiler, or the termination of a run that did not end
 */
record Execution(String transcript, @Nullable Throwable crash) {
    private static final int PATIENCE_SECONDS = 20;

    /** A program that takes the interpreter longer has most likely grown the array that it loops over. */
    private static final int INTERPRETER_PATIENCE_SECONDS = 2;

    private static final Pattern FIELD_NAME = Pattern.compile("\\b[xyzw]\\b");

    /** Starts where its digits stay equally many, because stack traces have columns. */
    private static final AtomicLong RUNS = new AtomicLong(1_000_000_000);

    static Execution of(String program, Stress stress) {
        // Shapes belong to the process and only ever widen. With the same names, later runs would find them all
        // general.
        String suffix = "_" + RUNS.incrementAndGet();
        Source source = new Source("fuzz.js", FIELD_NAME.matcher(program).replaceAll("$0" + suffix));
        Engine engine = new Engine(EngineOptions.of(stress == Stress.NONE ? Tier.INTERPRETER : Tier.JVM, stress));
        Transcript transcript = new Transcript();
        Throwable crash = null;
        try {
            FunctionTemplate script = engine.compile(source);
            for (int realms = program.contains("second realm") ? 2 : 1; realms > 0; realms--) {
                int seconds = stress == Stress.NONE ? INTERPRETER_PATIENCE_SECONDS : PATIENCE_SECONDS;
                run(engine.newSession((text, isError) -> {}), script, transcript, seconds);
            }
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError thrown) {
            crash = thrown;
        }
        List<Throwable> faults = engine.compilerFaults();
        return new Execution(transcript.toString().replace(suffix, ""), faults.isEmpty() ? crash : faults.get(0));
    }

    private static void run(Session session, FunctionTemplate script, Transcript transcript, int seconds) {
        CompletableFuture<Boolean> timedOut =
                new CompletableFuture<Boolean>().completeOnTimeout(true, seconds, TimeUnit.SECONDS);
        var unused = timedOut.thenAccept(late -> session.realm.agent.terminate("the program did not end"));
        try {
            session.inside(() -> {
                Harness.install(session.realm, transcript);
                try {
                    session.run(script);
                } catch (JSException thrown) {
                    transcript.add("uncaught", thrown.value);
                }
                return transcript;
            });
            session.runJobs();
        } finally {
            timedOut.cancel(false);
        }
    }
}
