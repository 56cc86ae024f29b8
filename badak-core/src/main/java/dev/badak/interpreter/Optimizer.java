package dev.badak.interpreter;

import dev.badak.runtime.Closure;
import dev.badak.runtime.Entry;
import dev.badak.runtime.Realm;
import org.jspecify.annotations.Nullable;

/** The tier above the interpreter. Its methods run on the script's thread, and renew a budget that is used up. */
public interface Optimizer {
    /** A warm function has used up its budget, and is being called again. This may change its linkage's entry. */
    void onCall(Closure callee);

    /** Another realm is linking a warm function. Gives the code that serves all realms, if there is any yet. */
    @Nullable
    Entry sharedEntry(InterpretedCode code, Realm realm);

    /** The compiled code with which a warm function can go on from here, if there is any yet. */
    @Nullable
    Region regionAt(Closure callee, Continuation place);
}
