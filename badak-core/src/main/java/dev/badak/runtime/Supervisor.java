package dev.badak.runtime;

/** Holds an agent to its limits. It is called on the script's thread, and stops it with {@link Agent#stop}. */
public interface Supervisor {
    /** Runs at the first poll after {@link Agent#requestInspection}. */
    void inspect();

    /** Runs before one large allocation. */
    void beforeAllocation(long bytes);

    /** Runs before the script prints this many characters. */
    void beforeOutput(int length);
}
