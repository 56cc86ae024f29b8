package dev.badak.builtins.error;

import dev.badak.bytecode.FunctionTemplate;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.NativeFunction;
import dev.badak.runtime.Realm;
import dev.badak.runtime.StackFrame;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.Null;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;

/**
 * One frame as {@code Error.prepareStackTrace} receives it. A trace records no receivers or closures, so the questions
 * about them get the answers that V8 gives for a plain call of a strict function.
 */
final class CallSite extends JSObject {
    private enum Question {
        THIS("getThis"),
        TYPE_NAME("getTypeName"),
        FUNCTION("getFunction"),
        FUNCTION_NAME("getFunctionName"),
        METHOD_NAME("getMethodName"),
        FILE_NAME("getFileName"),
        SCRIPT_NAME("getScriptNameOrSourceURL"),
        LINE("getLineNumber"),
        COLUMN("getColumnNumber"),
        POSITION("getPosition"),
        EVAL_ORIGIN("getEvalOrigin"),
        PROMISE_INDEX("getPromiseIndex"),
        IS_TOP_LEVEL("isToplevel"),
        IS_EVAL("isEval"),
        IS_NATIVE("isNative"),
        IS_CONSTRUCTOR("isConstructor"),
        IS_ASYNC("isAsync"),
        IS_PROMISE_ALL("isPromiseAll"),
        TEXT("toString");

        final String method;

        Question(String method) {
            this.method = method;
        }
    }

    private final StackFrame frame;

    CallSite(JSObject prototype, StackFrame frame) {
        super(prototype);
        this.frame = frame;
    }

    static JSObject createPrototype(Realm realm) {
        JSObject prototype = realm.newObject().asPrototype();
        for (Question question : Question.values()) {
            prototype.defineDirectly(PropertyKey.of(question.method), new Asker(realm, question), Attributes.HIDDEN);
        }
        return prototype;
    }

    private Object answer(Question question) {
        FunctionTemplate function = frame.function();
        return switch (question) {
            case THIS, FUNCTION, EVAL_ORIGIN -> Undefined.VALUE;
            case TYPE_NAME, METHOD_NAME, PROMISE_INDEX -> Null.VALUE;
            case FUNCTION_NAME -> function.inferredName().isEmpty() ? Null.VALUE : function.inferredName();
            case FILE_NAME, SCRIPT_NAME -> function.source().name();
            case LINE -> function.source().line(frame.offset());
            case COLUMN -> function.source().column(frame.offset());
            case POSITION -> frame.offset();
            case IS_TOP_LEVEL -> !function.isClassConstructor();
            case IS_CONSTRUCTOR -> function.isClassConstructor();
            case IS_EVAL, IS_NATIVE, IS_ASYNC, IS_PROMISE_ALL -> false;
            case TEXT -> frame.toString();
        };
    }

    private static final class Asker extends NativeFunction {
        private final Question question;

        Asker(Realm realm, Question question) {
            super(realm);
            this.question = question;
        }

        @Override
        protected int length() {
            return 0;
        }

        @Override
        public String name() {
            return question.method;
        }

        @Override
        public Object apply(Object self, Object[] arguments) {
            if (self instanceof CallSite site) {
                return site.answer(question);
            }
            throw Messages.INCOMPATIBLE_RECEIVER.error("CallSite." + question.method, self);
        }
    }
}
