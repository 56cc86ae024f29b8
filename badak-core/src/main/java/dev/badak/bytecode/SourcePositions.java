package dev.badak.bytecode;

import org.jspecify.annotations.Nullable;

/** Where in the source each instruction that can throw or call came from. */
public interface SourcePositions {
    /** The offset that a stack trace shows for the instruction. */
    int offsetAt(int pc);

    /** The callee or iterable of the instruction as a message names it, such as {@code user.save}. */
    @Nullable
    String subjectAt(int pc);

    /** Whether the instruction loads a property in order to call it, as in {@code user.save()}. */
    boolean loadsMethodAt(int pc);
}
