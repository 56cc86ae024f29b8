package dev.badak.fuzz;

import dev.badak.engine.EngineOptions.Stress;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * How a program went wrong in one mode.
 *
 * @param symptom the same for failures that are likely to have the same cause, and kept while a program shrinks
 */
record Failure(Stress stress, String symptom, String details) {
    private static final int TRACE_LINES = 14;
    private static final String OTHER_RESULT = "another result";
    private static final String OTHER_TRACE = "another stack trace";

    /** Null if a run agrees with that of the interpreter, which may be itself. */
    static @Nullable Failure of(Stress stress, Execution expected, Execution actual) {
        Throwable crash = actual.crash();
        if (crash != null) {
            return crash(stress, crash);
        }
        String[] wanted = (expected.transcript() + "(the end)").split("\n", -1);
        String[] found = (actual.transcript() + "(the end)").split("\n", -1);
        int line = Arrays.mismatch(wanted, found);
        if (line < 0) {
            return null;
        }
        return new Failure(
                stress,
                wanted[line].startsWith("    at ") ? OTHER_TRACE : OTHER_RESULT,
                "line %d of the log%ninterpreter: %s%ncompiled:    %s".formatted(line + 1, wanted[line], found[line]));
    }

    boolean isCrash() {
        return !symptom.equals(OTHER_RESULT) && !symptom.equals(OTHER_TRACE);
    }

    private static Failure crash(Stress stress, Throwable crash) {
        Throwable cause = crash;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        // The names of generated classes differ from run to run.
        String place = Arrays.stream(cause.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith("dev.badak.") && frame.getLineNumber() > 0)
                .map(frame -> " at " + frame.getFileName() + ":" + frame.getLineNumber())
                .findFirst()
                .orElse("");
        StringWriter trace = new StringWriter();
        cause.printStackTrace(new PrintWriter(trace));
        return new Failure(
                stress,
                cause.getClass().getSimpleName() + place,
                String.join("\n", trace.toString().lines().limit(TRACE_LINES).toList()));
    }
}
