package dev.badak.interop;

/** A Java method, constructor or field accessor as a function of one realm. */
public final class HostMethod extends HostFunction {
    final Overloads overloads;
    private final Invoker[] invokers;

    HostMethod(Bridge bridge, Overloads overloads) {
        super(bridge, overloads.name);
        this.overloads = overloads;
        this.invokers = overloads.invokers;
    }

    /** For compiled code, to hold as a constant. Safe from any thread. */
    public Invoker invoker(int arity) {
        return overloads.invoker(arity);
    }

    @Override
    public Object call(Object self) {
        return invokers[0].call(this, self);
    }

    @Override
    public Object call(Object self, Object a) {
        return invokers[1].call(this, self, a);
    }

    @Override
    public Object call(Object self, Object a, Object b) {
        return invokers[2].call(this, self, a, b);
    }

    @Override
    public Object call(Object self, Object a, Object b, Object c) {
        return invokers[3].call(this, self, a, b, c);
    }

    @Override
    public Object call(Object self, Object a, Object b, Object c, Object d) {
        return invokers[4].call(this, self, a, b, c, d);
    }

    @Override
    public Object apply(Object self, Object[] all) {
        return switch (all.length) {
            case 0 -> call(self);
            case 1 -> call(self, all[0]);
            case 2 -> call(self, all[0], all[1]);
            case 3 -> call(self, all[0], all[1], all[2]);
            case 4 -> call(self, all[0], all[1], all[2], all[3]);
            default -> overloads.callReflectively(bridge, self, all);
        };
    }
}
