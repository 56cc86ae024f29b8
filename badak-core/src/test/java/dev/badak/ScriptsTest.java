package dev.badak;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.badak.builtins.console.Inspector;
import dev.badak.engine.Engine;
import dev.badak.engine.EngineOptions;
import dev.badak.engine.Session;
import dev.badak.modules.FileHost;
import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.async.Promise;
import dev.badak.syntax.ParseException;
import dev.badak.syntax.Source;
import dev.badak.testing.HostFunction;
import dev.badak.testing.RecordingHost;
import dev.badak.testing.Watchdog;
import dev.badak.values.Undefined;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs each self-checking script under {@code resources/scripts} in the interpreter and under both stress modes, after
 * {@code resources/prelude.js}. A file that ends in {@code .mjs} is a module, and one in a folder named {@code fixtures}
 * is only there to be imported. The system property {@code scripts} selects the files whose path contains it.
 */
class ScriptsTest {
    private static final Path RESOURCES = Path.of("src/test/resources");
    private static final Duration TIMEOUT = Duration.ofMinutes(2);

    /** It has summer time and an offset of whole hours that is not zero, so it shows mix-ups of local time and UTC. */
    private static final ZoneId ZONE = ZoneId.of("America/New_York");

    @TestFactory
    Stream<DynamicTest> scriptsPass() throws IOException {
        Path root = RESOURCES.resolve("scripts").toRealPath();
        List<Path> scripts;
        try (Stream<Path> files = Files.walk(root)) {
            scripts = files.map(root::relativize)
                    .filter(ScriptsTest::isSelected)
                    .sorted()
                    .toList();
        }
        assertFalse(scripts.isEmpty(), "no script is selected");
        return Stream.of(
                        EngineOptions.of(EngineOptions.Tier.INTERPRETER, EngineOptions.Stress.NONE),
                        EngineOptions.of(EngineOptions.Tier.JVM, EngineOptions.Stress.COMPILE),
                        EngineOptions.of(EngineOptions.Tier.JVM, EngineOptions.Stress.DEOPT))
                .flatMap(options -> scripts.stream().map(script -> {
                    String name = script + " (stress " + options.stress() + ')';
                    return DynamicTest.dynamicTest(
                            name,
                            () -> check(name, FileHost.read(root.resolve(script).toString()), options));
                }));
    }

    private static boolean isSelected(Path script) {
        String name = script.toString();
        return (name.endsWith(".js") || name.endsWith(".mjs"))
                && !name.contains("fixtures")
                && name.contains(System.getProperty("scripts", ""));
    }

    private static void check(String name, Source script, EngineOptions options) throws Exception {
        Engine engine = new Engine(options);
        RecordingHost host = new RecordingHost(ZONE);
        Session session = engine.newSession(host);
        Source prelude = FileHost.read(RESOURCES.resolve("prelude.js").toString());
        FutureTask<String> task =
                new FutureTask<>(() -> Watchdog.guard(session, TIMEOUT, () -> failure(session, host, prelude, script)));
        Watchdog.newThread(task).start();
        String failure = task.get();
        assertTrue(failure.isEmpty(), () -> name + ": " + failure);
        if (!engine.compilerFaults().isEmpty()) {
            throw new AssertionError(
                    name + ": a fault in the compiler", engine.compilerFaults().get(0));
        }
    }

    /** Empty if the script passes. */
    private static String failure(Session session, RecordingHost host, Source prelude, Source script) {
        try {
            HostFunction.define(
                    session.realm, session.realm.global, "takeOutput", (first, second) -> host.takeOutput());
            JSObject finish = (JSObject) session.run(prelude);
            Object completion = script.name().endsWith(".mjs") ? session.runModule(script) : session.run(script);
            session.runJobs();
            if (completion instanceof Promise promise && promise.state() == Promise.State.REJECTED) {
                throw new JSException(promise.result());
            }
            host.throwUnhandledRejection();
            finish.call(Undefined.VALUE);
            return completion instanceof Promise promise && promise.state() == Promise.State.PENDING
                    ? "its last promise never settled"
                    : "";
        } catch (ParseException error) {
            return error.render();
        } catch (JSException thrown) {
            return Inspector.inspect(thrown.value);
        }
    }
}
