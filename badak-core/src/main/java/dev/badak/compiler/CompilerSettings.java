package dev.badak.compiler;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How the optimising tier behaves.
 *
 * @param eager whether to compile nearly everything, at once and on the script's thread
 * @param forcedExitSeed if set, guards also fail at points that it chooses
 */
public record CompilerSettings(
        boolean eager,
        @Nullable Long forcedExitSeed,
        @Nullable Consumer<String> irDump,
        @Nullable Consumer<String> compileTrace,
        @Nullable Consumer<String> deoptTrace) {}
