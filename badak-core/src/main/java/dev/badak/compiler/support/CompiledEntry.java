package dev.badak.compiler.support;

import dev.badak.bytecode.FunctionTemplate;
import dev.badak.runtime.Calls;
import dev.badak.runtime.Closure;
import dev.badak.runtime.Entry;
import dev.badak.values.OutOfLine;
import dev.badak.values.Undefined;

/** The base of a compiled function. It overrides the one method that fits its parameters, and the others lead there. */
public abstract class CompiledEntry extends Entry {
    /** The arity of a function that takes its arguments as an array. */
    public static final int ARRAY = -1;

    private static final Object NONE = Undefined.VALUE;

    private final int arity;

    protected CompiledEntry(int arity) {
        this.arity = arity;
    }

    public static int arityOf(FunctionTemplate template) {
        return template.needsArguments || template.parameterCount > MAX_ARITY ? ARRAY : template.parameterCount;
    }

    @Override
    public Object call(Closure callee, Object self) {
        return adapt(0, callee, self, NONE, NONE, NONE, NONE, NONE, NONE);
    }

    @Override
    public Object call(Closure callee, Object self, Object a) {
        return adapt(1, callee, self, a, NONE, NONE, NONE, NONE, NONE);
    }

    @Override
    public Object call(Closure callee, Object self, Object a, Object b) {
        return adapt(2, callee, self, a, b, NONE, NONE, NONE, NONE);
    }

    @Override
    public Object call(Closure callee, Object self, Object a, Object b, Object c) {
        return adapt(3, callee, self, a, b, c, NONE, NONE, NONE);
    }

    @Override
    public Object call(Closure callee, Object self, Object a, Object b, Object c, Object d) {
        return adapt(4, callee, self, a, b, c, d, NONE, NONE);
    }

    @Override
    public Object call(Closure callee, Object self, Object a, Object b, Object c, Object d, Object e) {
        return adapt(5, callee, self, a, b, c, d, e, NONE);
    }

    @Override
    public Object call(Closure callee, Object self, Object a, Object b, Object c, Object d, Object e, Object f) {
        return adapt(6, callee, self, a, b, c, d, e, f);
    }

    @Override
    public Object apply(Closure callee, Object self, Object[] all) {
        return adapt(
                all.length,
                callee,
                self,
                Calls.argument(all, 0),
                Calls.argument(all, 1),
                Calls.argument(all, 2),
                Calls.argument(all, 3),
                Calls.argument(all, 4),
                Calls.argument(all, 5));
    }

    @OutOfLine
    private Object adapt(
            int count, Closure callee, Object self, Object a, Object b, Object c, Object d, Object e, Object f) {
        return switch (arity) {
            case 0 -> call(callee, self);
            case 1 -> call(callee, self, a);
            case 2 -> call(callee, self, a, b);
            case 3 -> call(callee, self, a, b, c);
            case 4 -> call(callee, self, a, b, c, d);
            case 5 -> call(callee, self, a, b, c, d, e);
            case 6 -> call(callee, self, a, b, c, d, e, f);
            default -> apply(callee, self, Calls.listOf(count, a, b, c, d, e, f));
        };
    }
}
