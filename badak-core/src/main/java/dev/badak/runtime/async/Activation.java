package dev.badak.runtime.async;

import dev.badak.bytecode.Signal;
import dev.badak.runtime.Closure;
import dev.badak.runtime.Coroutine;
import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.Keys;
import dev.badak.values.Undefined;

/** A coroutine that can also be resumed to throw or to return. */
public final class Activation extends Coroutine {
    private Object abruptValue = Undefined.VALUE;
    private boolean throwing;

    public Activation(Closure closure) {
        super(closure);
    }

    Object resume(Resumption how, Object value) {
        if (how == Resumption.NEXT) {
            return resume(value);
        }
        abruptValue = value;
        throwing = how == Resumption.THROW;
        return resume(Signal.ABRUPT);
    }

    /** Throws the exception that the body was resumed with, or gives the value that it is to return. */
    public Object takeAbrupt() {
        Object value = abruptValue;
        abruptValue = Undefined.VALUE;
        if (throwing) {
            throw new JSException(value);
        }
        return value;
    }

    /** What the function's generator objects inherit from. */
    JSObject instancePrototype(Intrinsic fallback) {
        return closure.get(Keys.PROTOTYPE) instanceof JSObject prototype
                ? prototype.asPrototype()
                : closure.linkage.realm.intrinsic(fallback);
    }
}
