package dev.badak.runtime;

/** Stops a script for good. No {@code catch} or {@code finally} of the script sees it. */
public final class Termination extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Termination(String reason) {
        super(reason, null, false, false);
    }
}
