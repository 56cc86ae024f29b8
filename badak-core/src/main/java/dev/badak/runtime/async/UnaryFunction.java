package dev.badak.runtime.async;

import dev.badak.runtime.Calls;
import dev.badak.runtime.NativeFunction;
import dev.badak.runtime.Realm;
import dev.badak.values.Undefined;

/** An anonymous built-in function of one argument, as promises hand them to scripts. */
public abstract class UnaryFunction extends NativeFunction {
    protected UnaryFunction(Realm realm) {
        super(realm);
    }

    @Override
    protected int length() {
        return 1;
    }

    @Override
    public abstract Object call(Object self, Object argument);

    @Override
    public final Object call(Object self) {
        return call(self, Undefined.VALUE);
    }

    @Override
    public final Object apply(Object self, Object[] arguments) {
        return call(self, Calls.argument(arguments, 0));
    }
}
