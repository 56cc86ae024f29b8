package dev.badak.runtime.async;

import dev.badak.runtime.CodeRegistry;
import dev.badak.runtime.Convert;
import dev.badak.runtime.IteratorRecord;
import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.NativeIterator;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.Keys;
import dev.badak.values.Undefined;
import org.jspecify.annotations.Nullable;

/** A generator object. It deals in bare values, and makes a result object only when a script calls a method. */
public final class Generator extends NativeIterator {
    public final Activation activation;

    private @Nullable InnerIterator delegate;
    private boolean started;
    private boolean running;
    private boolean done;

    /** Whether what {@link #advance} gave is a delegate's own result object, which {@code yield*} must pass on. */
    private boolean forwarding;

    public Generator(Activation activation) {
        super(activation.instancePrototype(Intrinsic.GENERATOR_PROTOTYPE));
        this.activation = activation;
    }

    @Override
    public Intrinsic kind() {
        return Intrinsic.GENERATOR_PROTOTYPE;
    }

    @Override
    public @Nullable Object step() {
        Object value = advance(Resumption.NEXT, Undefined.VALUE);
        return done ? null : forwarding ? InnerIterator.valueUnlessDone(value) : value;
    }

    /** Runs {@code next}, {@code throw} or {@code return}. */
    public JSObject resume(Resumption how, Object argument) {
        Object value = advance(how, argument);
        return forwarding ? (JSObject) value : IteratorRecord.result(realm(), value, done);
    }

    /** Makes the suspension that follows a {@code yield*}. */
    public void delegateTo(Object iterable) {
        delegate = new InnerIterator(realm(), IteratorRecord.open(realm(), iterable));
    }

    private Realm realm() {
        return activation.closure.linkage.realm;
    }

    private Object advance(Resumption how, Object argument) {
        if (running || done || (!started && how != Resumption.NEXT)) {
            return advanceWithoutBody(how, argument);
        }
        started = true;
        running = true;
        forwarding = false;
        boolean suspended = false;
        try {
            Object value = delegate != null ? runDelegates(how, argument) : runBody(how, argument);
            suspended = activation.isSuspended();
            return value;
        } finally {
            running = false;
            done = !suspended;
        }
    }

    private Object advanceWithoutBody(Resumption how, Object argument) {
        if (running) {
            throw AsyncMessages.GENERATOR_RUNNING.error();
        }
        done = true;
        if (how == Resumption.THROW) {
            throw new JSException(argument);
        }
        return how == Resumption.RETURN ? argument : Undefined.VALUE;
    }

    private Object runBody(Resumption how, Object argument) {
        Object value = activation.resume(how, argument);
        return delegate == null ? value : runDelegates(Resumption.NEXT, Undefined.VALUE);
    }

    /** Runs the delegate, then the body and each delegate after it, until one of them yields or the body ends. */
    private Object runDelegates(Resumption firstHow, Object firstArgument) {
        Resumption how = firstHow;
        Object value = firstArgument;
        for (InnerIterator inner; (inner = delegate) != null; ) {
            try {
                value = stepDelegate(inner, how, value);
                if (delegate != null) {
                    return value;
                }
                how = how == Resumption.RETURN ? how : Resumption.NEXT;
            } catch (JSException | StackOverflowError thrown) {
                delegate = null;
                how = Resumption.THROW;
                value = JSException.of(thrown).value;
            }
            value = activation.resume(how, value);
            if (delegate != null) {
                how = Resumption.NEXT;
                value = Undefined.VALUE;
            }
        }
        return value;
    }

    /** Gives what the delegate yields, or drops the delegate and gives its last value. */
    private Object stepDelegate(InnerIterator inner, Resumption how, Object argument) {
        // The body is off the stack meanwhile, so nothing else would limit how deeply delegates nest.
        int level = realm().agent.enter(CodeRegistry.NATIVE, realm());
        try {
            if (how == Resumption.NEXT && inner.generator != null) {
                Object value = inner.generator.advance(how, argument);
                if (inner.generator.forwarding) {
                    return forward(value);
                }
                return inner.generator.done ? endDelegation(value) : value;
            }
            if (how == Resumption.NEXT && inner.stepsPlainly) {
                Object value = inner.record.step();
                return value == null ? endDelegation(Undefined.VALUE) : value;
            }
            return callDelegate(inner, how, argument);
        } finally {
            realm().agent.leave(level);
        }
    }

    private Object callDelegate(InnerIterator inner, Resumption how, Object argument) {
        Object result = inner.pass(how, argument);
        if (result != null) {
            return forward(result);
        }
        if (how == Resumption.THROW) {
            inner.record.close();
            throw AsyncMessages.NO_THROW_METHOD.error();
        }
        return endDelegation(argument);
    }

    private Object forward(Object result) {
        JSObject object = IteratorRecord.requireResult(result);
        if (Convert.toBoolean(object.get(Keys.DONE))) {
            return endDelegation(object.get(Keys.VALUE));
        }
        forwarding = true;
        return object;
    }

    private Object endDelegation(Object value) {
        delegate = null;
        return value;
    }
}
