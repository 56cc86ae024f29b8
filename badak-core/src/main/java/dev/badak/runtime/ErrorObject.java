package dev.badak.runtime;

import dev.badak.runtime.builtin.Attributes;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.Keys;
import dev.badak.values.Numbers;
import dev.badak.values.PropertyKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An object with [[ErrorData]]. It takes its stack trace when it is created, and formats it when that is first read. */
public final class ErrorObject extends JSObject {
    public static final PropertyKey STACK_TRACE_LIMIT = PropertyKey.of("stackTraceLimit");

    private static final Shape SHAPE = Shape.root(0, 0).withLazy(Keys.STACK, Attributes.HIDDEN);

    public List<StackFrame> frames;
    /** The name and message as they were when the trace was taken. */
    private String name = "";

    private String message = "";

    /** {@code newTarget} is the class being constructed, if any: its constructors are left out of the trace. */
    public ErrorObject(Realm realm, JSObject prototype, @Nullable String message, @Nullable JSObject newTarget) {
        super(SHAPE, prototype);
        if (message != null) {
            defineDirectly(Keys.MESSAGE, message, Attributes.HIDDEN);
        }
        this.frames = captureFrames(realm, newTarget, false);
        rememberHeading();
    }

    private void rememberHeading() {
        name = Describe.storedText(this, Keys.NAME, "Error");
        message = Describe.storedText(this, Keys.MESSAGE, "");
    }

    /** Takes another trace in place of one that nothing has read yet. False, with nothing done, if it is too late. */
    public boolean tryReplaceTrace(List<StackFrame> replacement) {
        Field stack = shape.find(Keys.STACK);
        if (stack == null || stack.peek(this) != null) {
            return false;
        }
        frames = replacement;
        rememberHeading();
        return true;
    }

    /**
     * The current calls, up to Error.stackTraceLimit, from below the innermost call of a function. If there is no such
     * call, {@code required} chooses between none and all.
     */
    public static List<StackFrame> captureFrames(Realm realm, @Nullable JSObject below, boolean required) {
        Object setting = realm.intrinsic(Intrinsic.ERROR).ownContent(STACK_TRACE_LIMIT);
        int limit = setting != null && Numbers.isNumber(setting) ? (int) Math.max(0, Numbers.unbox(setting)) : 0;
        if (!(below instanceof Closure closure)) {
            return realm.agent.stackTrace(limit);
        }
        List<StackFrame> frames = realm.agent.stackTrace((int) Math.min(limit + 16L, Integer.MAX_VALUE));
        int start = 0;
        while (start < frames.size() && frames.get(start).function() != closure.template()) {
            start++;
        }
        start = start < frames.size() ? start + 1 : required ? start : 0;
        return frames.subList(start, (int) Math.min(frames.size(), (long) start + limit));
    }

    public static String formatStack(String heading, List<StackFrame> frames) {
        StringBuilder text = new StringBuilder(heading);
        for (StackFrame frame : frames) {
            text.append("\n    at ").append(frame);
        }
        return text.toString();
    }

    @Override
    public String builtinTag() {
        return "Error";
    }

    @Override
    protected Object materialize(Field field) {
        return formatStack(Describe.errorHeading(name, message), frames);
    }
}
