package dev.badak.engine;

import dev.badak.runtime.Termination;
import dev.badak.syntax.Source;
import dev.badak.testing.HostFunction;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One line of a list in {@code resources/limits}: a name, and the body of a function. */
record Trial(String name, String body) {
    static List<Trial> load(String list) throws IOException {
        try (InputStream in = Objects.requireNonNull(Trial.class.getResourceAsStream("/limits/" + list + ".txt"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> line.split(": ", 2))
                    .map(parts -> new Trial(parts[0], parts[1]))
                    .toList();
        }
    }

    /** A session that prints nothing. */
    static Session newSession(Engine engine, Limits limits) {
        return engine.newSession((text, isError) -> {}, limits);
    }

    static void define(Session session, String name, Runnable action) {
        session.inside(() -> {
            HostFunction.defineAction(session.realm, session.realm.global, name, (first, second) -> action.run());
            return name;
        });
    }

    /** Runs the body and its jobs as one call. Returns what stopped it, if anything did. */
    @Nullable
    Termination run(Session session) {
        session.enter();
        try {
            session.run(new Source(name, "(function () {" + body + "\n})()"));
            session.runJobs();
            return null;
        } catch (Termination stop) {
            return stop;
        } finally {
            session.exit();
        }
    }

    @Override
    public String toString() {
        return name;
    }
}
