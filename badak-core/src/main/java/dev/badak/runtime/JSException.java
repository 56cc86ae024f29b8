package dev.badak.runtime;

/** A JavaScript throw. It has no Java stack trace. */
public final class JSException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public final transient Object value;

    public JSException(Object value) {
        super(null, null, false, false);
        this.value = value;
    }

    /**
     * What a script sees of a Java throwable that reaches it: a JavaScript throw, or the RangeError for a stack overflow
     * that no probe foresaw. Anything else goes on unwinding.
     */
    public static JSException of(Throwable thrown) {
        if (thrown instanceof JSException exception) {
            return exception;
        }
        if (thrown instanceof StackOverflowError) {
            Agent.current().reprobe();
            return Messages.STACK_OVERFLOW.error();
        }
        if (thrown instanceof Error error) {
            throw error;
        }
        throw (RuntimeException) thrown;
    }

    @Override
    public String getMessage() {
        return Describe.value(value);
    }
}
