package dev.badak.testing;

import dev.badak.runtime.Calls;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.NativeFunction;
import dev.badak.runtime.PendingJobs;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;

/** A function that a test offers to scripts. */
public final class HostFunction extends NativeFunction {
    private final Body body;

    /** It sees the first two arguments. */
    public interface Body {
        Object call(Object first, Object second) throws InterruptedException;
    }

    /** A body with no result. */
    public interface Action {
        void run(Object first, Object second) throws InterruptedException;
    }

    private HostFunction(Realm realm, Body body) {
        super(realm);
        this.body = body;
    }

    public static void define(Realm realm, JSObject owner, String name, Body body) {
        owner.defineDirectly(PropertyKey.of(name), new HostFunction(realm, body), Attributes.HIDDEN);
    }

    public static void defineAction(Realm realm, JSObject owner, String name, Action action) {
        define(realm, owner, name, (first, second) -> {
            action.run(first, second);
            return Undefined.VALUE;
        });
    }

    @Override
    protected int length() {
        return 0;
    }

    @Override
    public Object apply(Object self, Object[] arguments) {
        try {
            return body.call(Calls.argument(arguments, 0), Calls.argument(arguments, 1));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw PendingJobs.interrupted(realm.agent);
        }
    }
}
