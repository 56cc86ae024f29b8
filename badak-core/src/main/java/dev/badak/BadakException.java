package dev.badak;

import dev.badak.interop.Bridge;
import dev.badak.runtime.Describe;
import dev.badak.runtime.ErrorObject;
import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.StackFrame;
import dev.badak.runtime.Termination;
import dev.badak.syntax.ParseException;
import dev.badak.syntax.Source;
import dev.badak.values.Keys;
import java.io.Serial;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A script did not parse, threw, or was stopped. If it let an exception of a Java method pass, that is the {@linkplain
 * #getCause cause}. The Java stack trace starts with the script's calls.
 */
public final class BadakException extends RuntimeException {
    @Serial
    private static final long serialVersionUID = 1;

    /** What happened. No {@code catch} or {@code finally} of the script sees the kinds after {@link #THROWN}. */
    public enum Kind {
        /** The text is not valid JavaScript. */
        SYNTAX,
        /** The script threw a value, or a value did not fit the Java type that was asked for. */
        THROWN,
        /** The {@linkplain RealmOptions.Builder#timeLimit time limit} was exceeded. */
        TIME_LIMIT,
        /** The {@linkplain RealmOptions.Builder#memoryLimit memory limit} was exceeded. */
        MEMORY_LIMIT,
        /** The {@linkplain RealmOptions.Builder#outputLimit output limit} was exceeded. */
        OUTPUT_LIMIT,
        /** The call was {@linkplain Realm#cancel cancelled}. */
        CANCELLED,
        /** The thread was interrupted. Its flag is still set. */
        INTERRUPTED
    }

    /**
     * A place in a script.
     *
     * @param function the name of the function, which is empty at the top level and for one that has none
     * @param sourceName the name of the script
     * @param line counts from 1
     * @param column counts from 1
     */
    public record Frame(String function, String sourceName, int line, int column) implements Serializable {
        /** As {@code error.stack} shows it. */
        @Override
        public String toString() {
            String place = sourceName + ":" + line + ":" + column;
            return function.isEmpty() ? place : function + " (" + place + ")";
        }
    }

    /** What happened. */
    private final Kind kind;

    /** The message without the position. */
    private final String reason;

    /** The script's calls. */
    private final Frame[] frames;

    private final transient @Nullable Value thrown;

    private BadakException(
            Kind kind, String reason, @Nullable Value thrown, @Nullable Throwable cause, Frame... frames) {
        super(reason, cause);
        this.kind = kind;
        this.reason = reason;
        this.thrown = thrown;
        this.frames = frames;
        showScriptCalls();
    }

    static BadakException of(ParseException error) {
        String reason = (error.isRangeError() ? "RangeError: " : "SyntaxError: ") + error.getMessage();
        return new BadakException(Kind.SYNTAX, reason, null, null, frameAt("", error.source(), error.offset()));
    }

    static BadakException of(JSException exception, Value thrown) {
        Object value = exception.value;
        List<StackFrame> calls = exception.frames();
        Frame[] frames = new Frame[calls.size()];
        for (int i = 0; i < frames.length; i++) {
            StackFrame call = calls.get(i);
            frames[i] = frameAt(call.function().inferredName(), call.function().source(), call.offset());
        }
        // Older code makes errors that only inherit from Error.prototype, or only look like errors.
        String reason = value instanceof JSObject object
                        && Describe.storedValue(object, Keys.MESSAGE) instanceof CharSequence
                        && !(object instanceof ErrorObject)
                ? Describe.value(Describe.errorHeading(object))
                : Describe.value(value);
        return new BadakException(Kind.THROWN, reason, thrown, Bridge.causeOf(value), frames);
    }

    static BadakException of(Termination stop) {
        Kind kind = switch (stop.reason) {
            case TIME -> Kind.TIME_LIMIT;
            case MEMORY -> Kind.MEMORY_LIMIT;
            case OUTPUT -> Kind.OUTPUT_LIMIT;
            case CANCELLED -> Kind.CANCELLED;
            case INTERRUPTED -> Kind.INTERRUPTED;
        };
        return new BadakException(kind, String.valueOf(stop.getMessage()), null, null);
    }

    private static Frame frameAt(String function, Source source, int offset) {
        return new Frame(function, source.name(), source.line(offset), source.column(offset));
    }

    private void showScriptCalls() {
        StackTraceElement[] java = getStackTrace();
        StackTraceElement[] all = new StackTraceElement[frames.length + java.length];
        for (int i = 0; i < frames.length; i++) {
            Frame frame = frames[i];
            String function = frame.function.isEmpty() ? "<anonymous>" : frame.function;
            all[i] = new StackTraceElement("<js>", function, frame.sourceName, frame.line);
        }
        System.arraycopy(java, 0, all, frames.length, java.length);
        setStackTrace(all);
    }

    /** What happened. */
    public Kind kind() {
        return kind;
    }

    /** What went wrong, such as {@code TypeError: x is not a function}, without the position. */
    public String reason() {
        return reason;
    }

    /** The {@link #reason}, and the {@link #position} in brackets. */
    @Override
    public String getMessage() {
        return frames.length == 0
                ? reason
                : reason + " (" + frames[0].sourceName + ":" + frames[0].line + ":" + frames[0].column + ")";
    }

    /** The value that the script threw. It is not serialised. */
    public Optional<Value> thrown() {
        return Optional.ofNullable(thrown);
    }

    /** Where the syntax error is, the {@code Error} was made, or another value was thrown. */
    public Optional<Frame> position() {
        return frames.length == 0 ? Optional.empty() : Optional.of(frames[0]);
    }

    /** The script's calls, from the {@link #position} outwards. */
    public List<Frame> scriptStack() {
        return List.copyOf(Arrays.asList(frames));
    }
}
