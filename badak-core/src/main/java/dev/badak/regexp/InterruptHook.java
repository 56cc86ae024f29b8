package dev.badak.regexp;

/** Lets the caller stop a match that runs long. */
@FunctionalInterface
public interface InterruptHook {
    /** Called after every fixed amount of work. It throws to stop the match, and must not use the match's state. */
    void pollInterrupt();
}
