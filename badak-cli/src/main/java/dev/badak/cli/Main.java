package dev.badak.cli;

import dev.badak.engine.Engine;
import dev.badak.engine.EngineOptions;
import dev.badak.runtime.Termination;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** The entry point. */
public final class Main implements Runnable {
    private static final int FAILURE = 1;
    private static final int BAD_USAGE = 2;

    /** Ample for the deepest calls that an agent allows. Only the pages that get used take memory. */
    private static final long STACK_BYTES = 256L << 20;

    /** The system property that adds Java's stack trace to the report of a fault in the engine. */
    private static final String DEBUG = "badak.debug";

    private final String[] words;
    private final Terminal terminal;
    private int status = FAILURE;

    private Main(String[] words, Terminal terminal) {
        this.words = words;
        this.terminal = terminal;
    }

    public static void main(String[] words) throws InterruptedException {
        int status = execute(words, new FileOutputStream(FileDescriptor.out), new FileOutputStream(FileDescriptor.err));
        // Since JDK 21, System.exit first looks for a logger, which takes longer than a short script.
        if (status != 0) {
            System.exit(status);
        }
    }

    /** Returns the exit status. */
    static int execute(String[] words, OutputStream out, OutputStream err) throws InterruptedException {
        Main main = new Main(words, new Terminal(out, err));
        Thread thread = new Thread(null, main, "badak", STACK_BYTES);
        thread.start();
        thread.join();
        return main.status;
    }

    @Override
    public void run() {
        try {
            status = obey(Arguments.parse(words));
        } catch (UsageException misuse) {
            complain(String.valueOf(misuse.getMessage()));
            status = BAD_USAGE;
        } catch (Termination stop) {
            // Only lost output cancels a run, and closing the terminal tells why.
            if (stop.reason != Termination.Reason.CANCELLED) {
                complain(String.valueOf(stop.getMessage()));
            }
        } catch (OutOfMemoryError exhausted) {
            complain("out of memory; give the JVM more with -Xmx");
        } catch (RuntimeException | Error fault) {
            report(fault);
        }
        IOException lost = terminal.close();
        if (lost != null) {
            status = FAILURE;
            // A reader that has seen enough, as head does, needs no telling.
            if (!"Broken pipe".equals(lost.getMessage())) {
                complain("cannot write to standard output: " + lost.getMessage());
            }
        }
    }

    private int obey(Arguments arguments) {
        if (arguments.information != null) {
            terminal.print(arguments.information, false);
            return 0;
        }
        EngineOptions options = arguments.engineOptions(terminal.errors);
        Engine engine = new Engine(options);
        boolean succeeded = new Run(engine, terminal, arguments.limits).succeeds(arguments.inputs);
        // The stress modes exist to find these. Otherwise the interpreter has covered for them.
        if (options.stress() != EngineOptions.Stress.NONE) {
            for (Throwable fault : engine.compilerFaults()) {
                report(fault);
                succeeded = false;
            }
        }
        return succeeded ? 0 : FAILURE;
    }

    private void report(Throwable fault) {
        complain("internal error, please report it: " + fault);
        if (Boolean.getBoolean(DEBUG)) {
            fault.printStackTrace(terminal.errors);
        }
    }

    private void complain(String message) {
        terminal.errors.println("badak: " + message);
    }
}
