package dev.badak.interpreter;

import dev.badak.runtime.Closure;
import org.jspecify.annotations.Nullable;

/** The tier above the interpreter. Both methods run on the script's thread, and reset the linkage's budget. */
public interface Optimizer {
    /** A warm function has used up its budget, and is being called again. This may change its linkage's entry. */
    void onCall(Closure callee);

    /**
     * An activation has come to a loop's header with no budget left, is being resumed, or has left compiled code. Gives
     * the code to go on with, if there is any yet.
     */
    @Nullable
    Region regionAt(Closure callee, @Nullable Object[] frame, int pc);
}
