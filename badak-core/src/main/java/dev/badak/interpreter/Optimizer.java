package dev.badak.interpreter;

import dev.badak.runtime.Closure;
import org.jspecify.annotations.Nullable;

/** The tier above the interpreter. Both methods run on the script's thread, and renew the linkage's budget. */
public interface Optimizer {
    /** A warm function has used up its budget, and is being called again. This may change its linkage's entry. */
    void onCall(Closure callee);

    /** The compiled code with which a warm function can go on from here, if there is any yet. */
    @Nullable
    Region regionAt(Closure callee, Continuation place);
}
