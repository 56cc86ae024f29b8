package dev.badak.regexp;

/** A match had to remember more choices than the backtrack stack may hold. */
public final class BacktrackOverflowException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    BacktrackOverflowException() {
        super("Regular expression needs too much backtracking memory", null, false, false);
    }
}
