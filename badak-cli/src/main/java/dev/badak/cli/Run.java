package dev.badak.cli;

import dev.badak.builtins.console.Inspector;
import dev.badak.engine.Engine;
import dev.badak.engine.Limits;
import dev.badak.engine.Session;
import dev.badak.runtime.Describe;
import dev.badak.runtime.JSException;
import dev.badak.runtime.async.Promise;
import dev.badak.syntax.ParseException;
import java.util.List;

/** Runs the inputs in one realm, and reports what they leave uncaught. */
final class Run {
    private final Terminal terminal;
    private final Session session;

    Run(Engine engine, Terminal terminal, Limits limits) {
        this.terminal = terminal;
        this.session = engine.newSession(terminal, limits);
    }

    /** Stops at the first input that fails. The limits apply to all of them together. */
    boolean succeeds(List<Input> inputs) {
        session.enter();
        try {
            for (Input input : inputs) {
                if (!finishes(input)) {
                    terminal.errors.println(
                            "badak: " + input.source().name() + " awaits a promise that can never settle");
                    return false;
                }
            }
            return true;
        } catch (ParseException error) {
            terminal.errors.println(error.render());
        } catch (JSException | StackOverflowError thrown) {
            terminal.errors.println(describe(JSException.of(thrown).value));
        } catch (OutOfMemoryError exhausted) {
            throw session.failure(exhausted);
        } finally {
            session.exit();
        }
        return false;
    }

    private boolean finishes(Input input) {
        Promise evaluation = null;
        if (input.isModule()) {
            evaluation = session.runModule(input.source());
        } else {
            session.run(input.source());
        }
        session.runJobs();
        if (evaluation != null && evaluation.state() == Promise.State.REJECTED) {
            throw new JSException(evaluation.result());
        }
        terminal.throwUnhandledRejection();
        return evaluation == null || evaluation.state() == Promise.State.FULFILLED;
    }

    private static String describe(Object thrown) {
        try {
            return "Uncaught " + Inspector.inspect(thrown);
        } catch (JSException whileShowing) {
            return "Uncaught " + Describe.value(thrown);
        }
    }
}
