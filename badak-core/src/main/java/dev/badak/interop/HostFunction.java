package dev.badak.interop;

import dev.badak.runtime.NativeFunction;

/** A function that the bridge provides. */
abstract class HostFunction extends NativeFunction {
    final Bridge bridge;
    private final String name;

    HostFunction(Bridge bridge, String name) {
        super(bridge.realm);
        this.bridge = bridge;
        this.name = name;
    }

    @Override
    protected final int length() {
        return 0;
    }

    @Override
    public final String name() {
        return name;
    }
}
