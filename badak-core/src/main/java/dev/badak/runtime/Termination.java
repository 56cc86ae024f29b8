package dev.badak.runtime;

/** Stops a script for good. No {@code catch} or {@code finally} of the script sees it. */
public final class Termination extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Why a script was stopped. */
    public enum Reason {
        TIME,
        MEMORY,
        OUTPUT,
        CANCELLED,
        INTERRUPTED
    }

    public final Reason reason;

    public Termination(Reason reason, String message) {
        super(message, null, false, false);
        this.reason = reason;
    }

    /** A stop that the host asks for. */
    public Termination(String message) {
        this(Reason.CANCELLED, message);
    }

    public static Termination interrupted() {
        return new Termination(Reason.INTERRUPTED, "the thread was interrupted");
    }
}
