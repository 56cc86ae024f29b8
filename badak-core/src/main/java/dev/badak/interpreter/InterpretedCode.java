package dev.badak.interpreter;

import dev.badak.bytecode.Bytecode;
import dev.badak.bytecode.FunctionTemplate;
import dev.badak.bytecode.Instruction;
import dev.badak.runtime.Calls;
import dev.badak.runtime.Closure;
import dev.badak.runtime.Entry;
import dev.badak.runtime.FunctionCode;
import dev.badak.runtime.Linkage;
import dev.badak.runtime.Realm;
import dev.badak.values.OutOfLine;
import dev.badak.values.Undefined;
import org.jspecify.annotations.Nullable;

/** Enters a function through the interpreter: builds its frame from the arguments. */
public final class InterpretedCode extends FunctionCode {
    private static final int FIRST = Bytecode.FIRST_PARAMETER;

    final CodeSpace space;
    private @Nullable Body body;

    /** Roughly how many realms have linked the function since it became warm. */
    public int realms;

    /** The optimiser's state for all realms together. */
    public volatile @Nullable Object tiering;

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

    @OutOfLine
    private synchronized Body prepare() {
        if (body == null) {
            body = new Body(space, template);
        }
        return body;
    }

    @Override
    public Entry firstEntryIn(Realm realm) {
        Body known = body;
        Entry shared = known != null && known.isWarm() && space.optimizer != null
                ? space.optimizer.sharedEntry(this, realm)
                : null;
        return shared != null ? shared : this;
    }

    /** A function that is warm already has nothing to do at its first calls in another realm. */
    @Override
    public int firstBudget() {
        return body != null && body.isWarm() && space.coldRuns > 0 ? Interpreter.BUDGET : 0;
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

    @OutOfLine
    private Object enter(Closure callee, Object self, int count, Object a, Object b, Object c) {
        Body prepared = body();
        int parameters = prepared.directArguments;
        if (parameters < 0) {
            return apply(callee, self, Calls.listOf(count, a, b, c, c, c, c));
        }
        @Nullable Object[] frame = newFrame(prepared, callee, self, Math.min(parameters, 3));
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
    @OutOfLine
    public Object apply(Closure callee, Object self, Object[] arguments) {
        Body prepared = body();
        int count = Math.min(arguments.length, template.parameterCount);
        @Nullable Object[] frame = newFrame(prepared, callee, self, count);
        for (int i = 0; i < count; i++) {
            frame[FIRST + i] = arguments[i];
        }
        if (template.needsArguments) {
            frame[FIRST + template.parameterCount] = arguments;
        }
        return Interpreter.start(prepared, callee, frame);
    }

    /** A call from the interpreter, whose arguments go from frame to frame. Their count is at {@code list}. */
    Object callWithRegisters(Closure callee, Object self, Object[] registers, int[] code, int list) {
        Body prepared = body();
        if (prepared.directArguments < 0) {
            return apply(callee, self, Invocations.gather(registers, code, list));
        }
        int count = Math.min(code[list], prepared.directArguments);
        @Nullable Object[] frame = newFrame(prepared, callee, self, count);
        for (int i = 0; i < count; i++) {
            frame[FIRST + i] = registers[code[list + 1 + i]];
        }
        return Interpreter.start(prepared, callee, frame);
    }

    /** The caller fills in the first {@code given} parameters. */
    private static @Nullable Object[] newFrame(Body body, Closure callee, Object self, int given) {
        @Nullable Object[] scope = callee.scope;
        int end = body.undefinedEnd;
        @Nullable Object[] frame = new Object[body.registerCount];
        frame[Bytecode.UNDEFINED] = Undefined.VALUE;
        frame[Bytecode.SCOPE] = scope;
        frame[Bytecode.RECEIVER] = self;
        for (int i = FIRST + given; i < end; i++) {
            frame[i] = Undefined.VALUE;
        }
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
