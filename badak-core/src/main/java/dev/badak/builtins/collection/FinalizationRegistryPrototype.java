package dev.badak.builtins.collection;

import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Undefined;

/**
 * <a href="https://tc39.es/ecma262/#sec-properties-of-the-finalization-registry-prototype-object">
 * FinalizationRegistry.prototype</a>.
 */
@MembersOf(Intrinsic.FINALIZATION_REGISTRY_PROTOTYPE)
public final class FinalizationRegistryPrototype {
    private FinalizationRegistryPrototype() {}

    private static JSFinalizationRegistry thisRegistry(Object self, String method) {
        if (self instanceof JSFinalizationRegistry registry) {
            return registry;
        }
        throw CollectionMessages.wrongReceiver("FinalizationRegistry", method, self);
    }

    private static Object requireToken(Object token) {
        if (!WeakTable.canBeHeldWeakly(token)) {
            throw CollectionMessages.INVALID_TOKEN.error(token);
        }
        return token;
    }

    @Method(length = 2)
    public static void register(Realm realm, Object self, Object target, Object heldValue, Object token) {
        JSFinalizationRegistry registry = thisRegistry(self, "register");
        if (!WeakTable.canBeHeldWeakly(target)) {
            throw CollectionMessages.INVALID_TARGET.error("FinalizationRegistry.prototype.register");
        }
        if (target == heldValue) {
            throw CollectionMessages.TARGET_IS_HELD.error();
        }
        registry.register(target, heldValue, token == Undefined.VALUE ? token : requireToken(token));
    }

    @Method
    public static boolean unregister(Realm realm, Object self, Object token) {
        return thisRegistry(self, "unregister").unregister(requireToken(token));
    }
}
