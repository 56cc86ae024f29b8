package dev.badak.runtime;

import dev.badak.values.Keys;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A bound function exotic object. */
public final class BoundFunction extends JSObject {
    public final JSObject target;
    public final Object boundThis;
    public final Object[] boundArguments;

    /** How many bound functions a call passes through, this one included. */
    private final int depth;

    private final boolean constructor;
    private final Object length;
    private final CharSequence targetName;

    public BoundFunction(
            @Nullable JSObject prototype,
            JSObject target,
            Object boundThis,
            Object[] boundArguments,
            Object length,
            CharSequence targetName) {
        super(NativeFunction.SHAPE, prototype == null ? null : prototype.asPrototype());
        this.target = target;
        this.boundThis = boundThis;
        this.boundArguments = boundArguments;
        this.depth = target instanceof BoundFunction inner ? inner.depth + 1 : 1;
        this.constructor = target.isConstructor();
        this.length = length;
        this.targetName = targetName;
    }

    @Override
    protected Object materialize(Field field) {
        return field.key == Keys.LENGTH ? length : Strings.concat("bound ", targetName);
    }

    @Override
    public Object call(Object self) {
        return boundArguments.length == 1
                ? next().call(boundThis, boundArguments[0])
                : boundArguments.length == 0 ? next().call(boundThis) : super.call(self);
    }

    @Override
    public Object call(Object self, Object a) {
        return boundArguments.length == 1
                ? next().call(boundThis, boundArguments[0], a)
                : boundArguments.length == 0 ? next().call(boundThis, a) : super.call(self, a);
    }

    @Override
    public Object call(Object self, Object a, Object b) {
        return boundArguments.length == 0 ? next().call(boundThis, a, b) : super.call(self, a, b);
    }

    @Override
    public Object call(Object self, Object a, Object b, Object c) {
        return boundArguments.length == 0 ? next().call(boundThis, a, b, c) : super.call(self, a, b, c);
    }

    @Override
    public Object apply(Object self, Object[] arguments) {
        return next().apply(boundThis, withBound(arguments));
    }

    @Override
    public boolean isConstructor() {
        return constructor;
    }

    @Override
    public JSObject construct(Object[] arguments, JSObject newTarget) {
        return next().construct(withBound(arguments), newTarget == this ? target : newTarget);
    }

    @Override
    public @Nullable Realm functionRealm() {
        return next().functionRealm();
    }

    /** The target. A chain counts against the call depth, however large the Java stack is. */
    JSObject next() {
        if (depth > Agent.DEFAULT_MAX_DEPTH) {
            throw Messages.STACK_OVERFLOW.error();
        }
        return target;
    }

    private Object[] withBound(Object[] arguments) {
        if (boundArguments.length == 0) {
            return arguments;
        }
        Object[] all = Arrays.copyOf(boundArguments, boundArguments.length + arguments.length);
        System.arraycopy(arguments, 0, all, boundArguments.length, arguments.length);
        return all;
    }
}
