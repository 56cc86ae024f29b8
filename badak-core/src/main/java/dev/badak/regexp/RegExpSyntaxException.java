package dev.badak.regexp;

/** A pattern or its flags are malformed. The message is ready for a JavaScript {@code SyntaxError}. */
public final class RegExpSyntaxException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    RegExpSyntaxException(String message) {
        super(message, null, false, false);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
