package dev.badak.interpreter;

import dev.badak.bytecode.Bytecode;
import dev.badak.bytecode.FunctionTemplate;
import dev.badak.bytecode.Instruction;
import dev.badak.runtime.Calls;
import dev.badak.runtime.Closure;
import dev.badak.runtime.FunctionCode;
import dev.badak.runtime.Linkage;
import dev.badak.values.Undefined;
import org.jspecify.annotations.Nullable;

/** Enters a function through the interpreter: builds its frame from the arguments. */
public final class InterpretedCode extends FunctionCode {
    private static final int FIRST = Bytecode.FIRST_PARAMETER;

    final CodeSpace space;
    private @Nullable Body body;

    InterpretedCode(CodeSpace space, FunctionTemplate template) {
        super(template);
        this.space = space;
    }

    public static Body bodyOf(Linkage linkage) {
        return ((InterpretedCode) linkage.code).body();
    }

    /** Null before the first call. */
    public @Nullable Body existingBody() {
        return body;
    }

    private Body body() {
        Body known = body;
        return known != null ? known : prepare();
    }

    private synchronized Body prepare() {
        if (body == null) {
            body = new Body(space, template);
        }
        return body;
    }

    @Override
    public FunctionCode child(int index) {
        return space.codeFor(template.bytecode().functions[index]);
    }

    @Override
    public Object call(Closure callee, Object self) {
        Object none = Undefined.VALUE;
        return enter(callee, self, 0, none, none, none);
    }

    @Override
    public Object call(Closure callee, Object self, Object a) {
        return enter(callee, self, 1, a, Undefined.VALUE, Undefined.VALUE);
    }

    @Override
    public Object call(Closure callee, Object self, Object a, Object b) {
        return enter(callee, self, 2, a, b, Undefined.VALUE);
    }

    @Override
    public Object call(Closure callee, Object self, Object a, Object b, Object c) {
        return enter(callee, self, 3, a, b, c);
    }

    @Override
    public Object call(Closure callee, Object self, Object a, Object b, Object c, Object d) {
        return apply(callee, self, new Object[] {a, b, c, d});
    }

    @Override
    public Object call(Closure callee, Object self, Object a, Object b, Object c, Object d, Object e) {
        return apply(callee, self, new Object[] {a, b, c, d, e});
    }

    @Override
    public Object call(Closure callee, Object self, Object a, Object b, Object c, Object d, Object e, Object f) {
        return apply(callee, self, new Object[] {a, b, c, d, e, f});
    }

    private Object enter(Closure callee, Object self, int count, Object a, Object b, Object c) {
        Body prepared = body();
        int parameters = prepared.directArguments;
        if (parameters < 0) {
            return apply(callee, self, Calls.listOf(count, a, b, c, c, c, c));
        }
        @Nullable Object[] frame = newFrame(prepared, callee, self);
        if (parameters > 0) {
            frame[FIRST] = a;
        }
        if (parameters > 1) {
            frame[FIRST + 1] = b;
        }
        if (parameters > 2) {
            frame[FIRST + 2] = c;
        }
        return Interpreter.start(prepared, callee, frame);
    }

    @Override
    public Object apply(Closure callee, Object self, Object[] arguments) {
        Body prepared = body();
        @Nullable Object[] frame = newFrame(prepared, callee, self);
        for (int i = Math.min(arguments.length, template.parameterCount) - 1; i >= 0; i--) {
            frame[FIRST + i] = arguments[i];
        }
        if (template.needsArguments) {
            frame[FIRST + template.parameterCount] = arguments;
        }
        return Interpreter.start(prepared, callee, frame);
    }

    private static @Nullable Object[] newFrame(Body body, Closure callee, Object self) {
        @Nullable Object[] frame = body.blankFrame.clone();
        frame[Bytecode.RECEIVER] = self;
        frame[Bytecode.SCOPE] = callee.scope;
        return frame;
    }

    @Override
    public Object resume(Closure callee, @Nullable Object[] frame, int pc, Object value) {
        Body prepared = body();
        int next = Instruction.next(prepared.bytecode.code, pc);
        return Interpreter.proceed(
                prepared, callee, new Continuation(frame, next, value, Continuation.Cause.RESUMPTION));
    }
}
