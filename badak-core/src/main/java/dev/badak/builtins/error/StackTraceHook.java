package dev.badak.builtins.error;

import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.runtime.StackFrame;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.PropertyKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Calls {@code Error.prepareStackTrace}, with which a script formats stack traces itself. */
final class StackTraceHook {
    private static final PropertyKey PREPARE_STACK_TRACE = PropertyKey.of("prepareStackTrace");

    private static final Realm.Slot<StackTraceHook> STATE = new Realm.Slot<>() {
        @Override
        protected StackTraceHook create(Realm realm) {
            return new StackTraceHook(CallSite.createPrototype(realm));
        }
    };

    private final JSObject callSitePrototype;

    /** Errors that the hook itself creates get the default format. */
    private boolean running;

    private StackTraceHook(JSObject callSitePrototype) {
        this.callSitePrototype = callSitePrototype;
    }

    /** The value for the error's {@code stack}, or null for the default. */
    static @Nullable Object run(Realm realm, JSObject error, List<StackFrame> frames) {
        return realm.intrinsic(Intrinsic.ERROR).get(PREPARE_STACK_TRACE) instanceof JSObject hook && hook.isCallable()
                ? STATE.in(realm).call(realm, hook, error, frames)
                : null;
    }

    private @Nullable Object call(Realm realm, JSObject hook, JSObject error, List<StackFrame> frames) {
        if (running) {
            return null;
        }
        JSArray sites = JSArray.empty(realm);
        for (StackFrame frame : frames) {
            sites.append(new CallSite(callSitePrototype, frame));
        }
        running = true;
        try {
            return hook.call(realm.intrinsic(Intrinsic.ERROR), error, sites);
        } finally {
            running = false;
        }
    }
}
