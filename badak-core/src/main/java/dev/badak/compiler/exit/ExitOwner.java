package dev.badak.compiler.exit;

import dev.badak.runtime.Linkage;

/** The compiled code that exits belong to. */
public interface ExitOwner {
    /** Whether the code took over a frame, so that the interpreter is waiting for it. */
    boolean isRegion();

    /** Called before the interpreter goes on. */
    void exited(Exit exit, Linkage linkage);
}
