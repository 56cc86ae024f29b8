package dev.badak.runtime;

/** A way to run a function's body: the interpreter, or one compilation. Callers pick the method by their argument count. */
public abstract class Entry {
    /** Calls with more arguments pass an array. */
    public static final int MAX_ARITY = 6;

    public abstract Object call(Closure callee, Object self);

    public abstract Object call(Closure callee, Object self, Object a);

    public abstract Object call(Closure callee, Object self, Object a, Object b);

    public abstract Object call(Closure callee, Object self, Object a, Object b, Object c);

    public abstract Object call(Closure callee, Object self, Object a, Object b, Object c, Object d);

    public abstract Object call(Closure callee, Object self, Object a, Object b, Object c, Object d, Object e);

    public abstract Object call(
            Closure callee, Object self, Object a, Object b, Object c, Object d, Object e, Object f);

    public abstract Object apply(Closure callee, Object self, Object[] arguments);
}
