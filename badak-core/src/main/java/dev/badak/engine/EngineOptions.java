package dev.badak.engine;

import java.io.PrintStream;
import java.util.Set;

/**
 * How an engine runs code, and what it tells about that.
 *
 * @param seed chooses where {@link Stress#DEOPT} makes guards fail
 * @param log receives dumps and traces, from any thread
 */
public record EngineOptions(Tier tier, Stress stress, long seed, Set<Dump> dumps, Set<Trace> traces, PrintStream log) {
    /** The highest tier. */
    public enum Tier {
        INTERPRETER,
        JVM
    }

    /** Modes that test the compiler. */
    public enum Stress {
        NONE,
        /** Compiles nearly everything, at once and synchronously. */
        COMPILE,
        /** Also makes guards fail. */
        DEOPT
    }

    /** Forms of the code that can be printed. */
    public enum Dump {
        AST,
        BYTECODE,
        IR
    }

    /** Events that can be printed. */
    public enum Trace {
        COMPILE,
        DEOPT,
        IC
    }

    public static EngineOptions of(Tier tier, Stress stress) {
        return new EngineOptions(tier, stress, 1, Set.of(), Set.of(), System.err);
    }
}
