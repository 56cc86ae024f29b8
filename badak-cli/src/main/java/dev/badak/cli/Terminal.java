package dev.badak.cli;

import dev.badak.modules.FileHost;
import dev.badak.runtime.Termination;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.Writer;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * The standard streams, in UTF-8. Output is buffered, since a system call for each line would slow a program that
 * prints much. A background thread flushes it soon after each write, so that it keeps up with a program that is busy.
 */
final class Terminal extends FileHost {
    private static final long FLUSH_DELAY_MILLIS = 20;
    private static final byte[] REPLACEMENT_CHARACTER = "\uFFFD".getBytes(StandardCharsets.UTF_8);

    /** Standard error. What was printed to standard output comes out first. */
    final PrintStream errors;

    private final Writer out;
    private final Flusher flusher = new Flusher();
    private boolean isDirty;
    private boolean isClosed;
    private @Nullable IOException failure;

    Terminal(OutputStream out, OutputStream err) {
        this.out = new OutputStreamWriter(
                out,
                StandardCharsets.UTF_8
                        .newEncoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .replaceWith(REPLACEMENT_CHARACTER));
        this.errors = new PrintStream(new AfterOutput(err), true, StandardCharsets.UTF_8);
    }

    @Override
    public void print(String text, boolean isError) {
        if (isError) {
            errors.print(text);
        } else if (!write(text)) {
            throw new Termination("standard output is closed");
        }
    }

    /** Flushes the output for the last time. Returns why some of it was lost, if it was. */
    synchronized @Nullable IOException close() {
        flush();
        isClosed = true;
        notifyAll();
        return failure;
    }

    private synchronized boolean write(String text) {
        try {
            out.write(text);
        } catch (IOException e) {
            failure = e;
        }
        if (!isDirty) {
            isDirty = true;
            if (flusher.getState() == Thread.State.NEW) {
                flusher.start();
            }
            notifyAll();
        }
        return failure == null;
    }

    private synchronized void flush() {
        try {
            out.flush();
        } catch (IOException e) {
            failure = e;
        }
        isDirty = false;
    }

    /** False once there will be no more. */
    private synchronized boolean awaitOutput() throws InterruptedException {
        while (!isDirty && !isClosed) {
            wait();
        }
        return !isClosed;
    }

    private final class Flusher extends Thread {
        Flusher() {
            super("badak-flusher");
            setDaemon(true);
        }

        @Override
        public void run() {
            try {
                while (awaitOutput()) {
                    sleep(FLUSH_DELAY_MILLIS);
                    flush();
                }
            } catch (InterruptedException e) {
                interrupt();
            }
        }
    }

    private final class AfterOutput extends FilterOutputStream {
        AfterOutput(OutputStream err) {
            super(err);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            Terminal.this.flush();
            this.out.write(bytes, offset, length);
        }
    }
}
