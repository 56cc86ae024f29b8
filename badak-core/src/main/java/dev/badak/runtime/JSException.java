package dev.badak.runtime;

import dev.badak.values.Work;
import java.util.List;

/** A JavaScript throw. It has no Java stack trace. */
public final class JSException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public final transient Object value;

    /** Where a value was thrown that does not know where it was made. */
    private final transient List<StackFrame> site;

    public JSException(Object value) {
        super(null, null, false, false);
        this.value = value;
        this.site = !(value instanceof ErrorObject) && Work.owner() instanceof Agent agent
                ? agent.stackTrace(1)
                : List.of();
    }

    /** The calls that made the error, or else the one that threw the value. */
    public List<StackFrame> frames() {
        return value instanceof ErrorObject error ? error.frames : site;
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
