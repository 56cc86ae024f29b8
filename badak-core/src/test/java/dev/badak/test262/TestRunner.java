package dev.badak.test262;

import dev.badak.bytecode.FunctionTemplate;
import dev.badak.engine.Engine;
import dev.badak.engine.Session;
import dev.badak.modules.FileHost;
import dev.badak.modules.ModuleRecord;
import dev.badak.modules.Modules;
import dev.badak.runtime.Describe;
import dev.badak.runtime.ErrorObject;
import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.StackFrame;
import dev.badak.runtime.Termination;
import dev.badak.runtime.async.Promise;
import dev.badak.syntax.ParseException;
import dev.badak.syntax.Source;
import dev.badak.testing.RecordingHost;
import dev.badak.testing.Watchdog;
import dev.badak.values.Keys;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs single tests as INTERPRETING.md says. All threads share it, with its engine and its compiled harness files. */
final class TestRunner {
    private static final String ASYNC_SUCCESS = "Test262:AsyncTestComplete";

    private final Engine engine;
    private final Path harness;
    private final Duration timeout;
    private final Map<String, FunctionTemplate> compiled = new ConcurrentHashMap<>();

    /** An error that a test left uncaught. */
    private record Thrown(String phase, String type, String text) {}

    TestRunner(Engine engine, Path harness, Duration timeout) {
        this.engine = engine;
        this.harness = harness;
        this.timeout = timeout;
    }

    /** Why the test fails, or nothing if it passes in each of its modes. */
    Optional<String> run(TestCase test) {
        for (boolean strict : test.strictModes()) {
            Optional<String> failure = run(test, strict);
            if (failure.isPresent()) {
                return failure.map(reason -> (strict ? "(strict) " : "") + reason);
            }
        }
        return Optional.empty();
    }

    private Optional<String> run(TestCase test, boolean strict) {
        RecordingHost host = new RecordingHost(ZoneOffset.UTC);
        Agents agents = new Agents(engine);
        try {
            Session session = engine.newSession(host);
            session.realm.agent.canBlock = !test.has("CanBlockIsFalse");
            try {
                Optional<Thrown> thrown =
                        Watchdog.guard(session, timeout, () -> execute(test, strict, session, agents));
                return judge(test, thrown, host.takeOutput());
            } finally {
                agents.stop();
            }
        } catch (Termination stopped) {
            return Optional.of(stopped.getMessage());
        } catch (RuntimeException | Error fault) {
            return Optional.of(describeFault(fault));
        }
    }

    static String describeFault(Throwable fault) {
        return "Java " + fault
                + Arrays.stream(fault.getStackTrace())
                        .filter(frame -> frame.getClassName().startsWith("dev.badak"))
                        .limit(3)
                        .map(frame -> " at " + frame.getFileName() + ':' + frame.getLineNumber())
                        .collect(Collectors.joining())
                + (fault.getCause() == null ? "" : ", from " + describeFault(fault.getCause()));
    }

    private Optional<Thrown> execute(TestCase test, boolean strict, Session session, Agents agents) {
        String phase = "harness";
        try {
            HostObject.install(session, agents.controller(session.realm), agents);
            harnessFiles(test).forEach(name -> session.run(compiled.computeIfAbsent(name, this::compileHarness)));
            Source source = new Source(test.file().toString(), (strict ? "\"use strict\";\n" : "") + test.text());
            if (test.has("module")) {
                phase = "resolution";
                ModuleRecord module = Modules.link(session.realm, source);
                phase = "runtime";
                Promise evaluation = Modules.evaluate(module);
                session.runJobs();
                if (evaluation.state() != Promise.State.FULFILLED) {
                    throw new JSException(
                            evaluation.state() == Promise.State.REJECTED
                                    ? evaluation.result()
                                    : "the module never finished");
                }
            } else {
                FunctionTemplate script = engine.compile(source);
                phase = "runtime";
                session.run(script);
                session.runJobs();
            }
            return Optional.empty();
        } catch (ParseException error) {
            return Optional.of(new Thrown(
                    "parse",
                    error.isRangeError() ? "RangeError" : "SyntaxError",
                    error.getMessage() + " (line " + error.line() + ')'));
        } catch (JSException | StackOverflowError thrown) {
            return Optional.of(describe(phase, JSException.of(thrown).value, test));
        }
    }

    private static Thrown describe(String phase, Object value, TestCase test) {
        if (!(value instanceof JSObject object)) {
            return new Thrown(phase, "primitive", Describe.quoted(value));
        }
        String text =
                Describe.storedValue(object, Keys.MESSAGE) instanceof CharSequence message ? message.toString() : "";
        List<StackFrame> frames = object instanceof ErrorObject error ? error.frames : List.of();
        String line = frames.stream()
                .filter(frame ->
                        frame.function().source().name().equals(test.file().toString()))
                .map(frame -> " (line " + frame.function().source().line(frame.offset()) + ')')
                .findFirst()
                .orElse("");
        return new Thrown(phase, Describe.className(object), text + line);
    }

    private static Optional<String> judge(TestCase test, Optional<Thrown> thrown, String output) {
        Optional<String> actual = thrown.map(error -> error.type + " in " + error.phase + ": " + error.text);
        TestCase.Negative expected = test.negative();
        if (expected != null) {
            return thrown.filter(error -> expected.equals(new TestCase.Negative(error.phase, error.type)))
                            .isPresent()
                    ? Optional.empty()
                    : Optional.of("expected " + expected.type() + " in " + expected.phase() + ", got "
                            + actual.orElse("no error"));
        }
        if (actual.isEmpty()
                && test.has("async")
                && (!output.contains(ASYNC_SUCCESS) || output.contains("Test262:AsyncTestFailure"))) {
            return Optional.of(output.isEmpty() ? "$DONE was not called" : output.strip());
        }
        return actual;
    }

    private static Stream<String> harnessFiles(TestCase test) {
        if (test.has("raw")) {
            return Stream.of();
        }
        Stream<String> always = test.has("async")
                ? Stream.of("assert.js", "sta.js", "doneprintHandle.js")
                : Stream.of("assert.js", "sta.js");
        return Stream.concat(always, test.includes().stream()).distinct();
    }

    private FunctionTemplate compileHarness(String name) {
        try {
            return engine.compile(FileHost.read(harness.resolve(name).toString()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
