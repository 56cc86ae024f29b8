package dev.badak.builtins.error;

import dev.badak.runtime.Convert;
import dev.badak.runtime.Describe;
import dev.badak.runtime.ErrorObject;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.PropertyDescriptor;
import dev.badak.runtime.Realm;
import dev.badak.runtime.StackFrame;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.runtime.builtin.Constructor;
import dev.badak.runtime.builtin.Data;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Keys;
import dev.badak.values.Undefined;
import java.util.List;

/** <a href="https://tc39.es/ecma262/#sec-error-constructor">The Error constructor</a>, with V8's additions. */
@MembersOf(Intrinsic.ERROR)
public final class ErrorConstructor {
    private static final int DEFAULT_STACK_TRACE_LIMIT = 10;

    private ErrorConstructor() {}

    @Constructor(length = 1)
    public static ErrorObject construct(Realm realm, Object newTarget, Object message, Object options) {
        return create(realm, Intrinsic.ERROR_PROTOTYPE, newTarget, message, options);
    }

    /** What the constructors of all error types do. */
    static ErrorObject create(Realm realm, Intrinsic fallback, Object newTarget, Object message, Object options) {
        JSObject subclass = newTarget instanceof JSObject given ? given : null;
        JSObject prototype = subclass == null ? realm.intrinsic(fallback) : Properties.prototypeFor(subclass, fallback);
        ErrorObject error = new ErrorObject(
                realm, prototype, message == Undefined.VALUE ? null : Convert.toString(message), subclass);
        if (options instanceof JSObject object && object.hasProperty(Keys.CAUSE)) {
            error.defineDirectly(Keys.CAUSE, object.get(Keys.CAUSE), Attributes.HIDDEN);
        }
        Object prepared = StackTraceHook.run(realm, error, error.frames);
        if (prepared != null) {
            error.set(Keys.STACK, prepared, error);
        }
        return error;
    }

    @Method
    public static boolean isError(Realm realm, Object self, Object value) {
        return value instanceof ErrorObject;
    }

    /** <a href="https://v8.dev/docs/stack-trace-api">Gives any object a stack</a>, from below a function's call. */
    @Method
    public static void captureStackTrace(Realm realm, Object self, Object target, Object below) {
        JSObject object = Properties.requireObject(target);
        List<StackFrame> frames =
                ErrorObject.captureFrames(realm, below instanceof JSObject function ? function : null, true);
        Object stack = StackTraceHook.run(realm, object, frames);
        if (stack == null) {
            if (object instanceof ErrorObject error && error.tryReplaceTrace(frames)) {
                return;
            }
            stack = ErrorObject.formatStack(Describe.errorHeading(object), frames);
        }
        object.definePropertyOrThrow(Keys.STACK, PropertyDescriptor.of(stack, Attributes.HIDDEN));
    }

    @Data(attributes = Attributes.DEFAULT)
    public static int stackTraceLimit(Realm realm) {
        return DEFAULT_STACK_TRACE_LIMIT;
    }
}
