package dev.badak.cli;

/** A fault in the command rather than in the program. Its message is one line for the user. */
final class UsageException extends Exception {
    private static final long serialVersionUID = 1;

    UsageException(String message) {
        super(message);
    }
}
