package dev.badak.builtins.reflect;

import dev.badak.runtime.Compare;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.PropertyDescriptor;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Checks a trap's answer against the target, so that a proxy keeps <a
 * href="https://tc39.es/ecma262/#sec-invariants-of-the-essential-internal-methods">the promises of every object</a>.
 * The first argument names the trap in errors.
 */
final class ProxyInvariants {
    private ProxyInvariants() {}

    static void checkPrototype(PropertyKey trap, JSObject target, @Nullable JSObject prototype) {
        if (!target.isExtensible() && target.getPrototypeOf() != prototype) {
            throw ProxyMessages.OTHER_PROTOTYPE.error(trap);
        }
    }

    static void checkExtensibility(PropertyKey trap, JSObject target, boolean extensible) {
        if (target.isExtensible() != extensible) {
            throw ProxyMessages.OTHER_EXTENSIBILITY.error(trap);
        }
    }

    /** The trap says that the property is absent, or deleted. */
    static void checkAbsent(PropertyKey trap, JSObject target, PropertyKey key) {
        int attributes = target.ownAttributes(key);
        if (isFixed(attributes)) {
            throw ProxyMessages.HIDES_FIXED.error(trap, key);
        }
        if (attributes != JSObject.ABSENT && !target.isExtensible()) {
            throw ProxyMessages.HIDES_ON_CLOSED.error(trap, key);
        }
    }

    private static boolean isFixed(int attributes) {
        return attributes != JSObject.ABSENT && (attributes & Attributes.CONFIGURABLE) == 0;
    }

    /** The trap reports this descriptor, or says that it has applied it. */
    static void checkDescriptor(
            PropertyKey trap,
            PropertyKey key,
            PropertyDescriptor claimed,
            @Nullable PropertyDescriptor actual,
            boolean extensible) {
        if (!claimed.isCompatibleWith(actual, extensible)) {
            throw (actual == null ? ProxyMessages.ADDS_ON_CLOSED : ProxyMessages.INCOMPATIBLE).error(trap, key);
        }
        if (actual == null || actual.is(Attributes.CONFIGURABLE)) {
            if (claimed.denies(Attributes.CONFIGURABLE)) {
                throw ProxyMessages.NOT_FIXED.error(trap, key);
            }
        } else if (claimed.denies(Attributes.WRITABLE) && actual.is(Attributes.WRITABLE)) {
            throw ProxyMessages.NOT_READ_ONLY.error(trap, key);
        }
    }

    /** The trap has read this value, or says that it has written it. */
    static void checkValue(PropertyKey trap, JSObject target, PropertyKey key, Object value, boolean written) {
        if (!target.shape.intercepts(key) && !isFixed(target.ownAttributes(key))) {
            return;
        }
        PropertyDescriptor actual = target.getOwnProperty(key);
        if (actual == null || actual.is(Attributes.CONFIGURABLE) || actual.is(Attributes.WRITABLE)) {
            return;
        }
        if (actual.value != null && !Compare.sameValue(value, actual.value)) {
            throw ProxyMessages.OTHER_VALUE.error(trap, key);
        }
        if (written ? actual.setter == Undefined.VALUE : actual.getter == Undefined.VALUE && value != Undefined.VALUE) {
            throw ProxyMessages.NO_ACCESSOR.error(trap, key, written ? "setter" : "getter");
        }
    }

    static void checkKeys(PropertyKey trap, JSObject target, List<PropertyKey> keys) {
        Set<PropertyKey> unmatched = new HashSet<>();
        for (PropertyKey key : keys) {
            if (!unmatched.add(key)) {
                throw ProxyMessages.DUPLICATE_KEY.error(trap, key);
            }
        }
        boolean extensible = target.isExtensible();
        // Every property is looked at before any fault is reported, which a proxy as the target can tell.
        PropertyKey missing = null;
        for (PropertyKey key : target.ownKeys()) {
            boolean required = isFixed(target.ownAttributes(key)) || !extensible;
            if (!unmatched.remove(key) && required && missing == null) {
                missing = key;
            }
        }
        if (missing != null) {
            throw (extensible ? ProxyMessages.HIDES_FIXED : ProxyMessages.HIDES_ON_CLOSED).error(trap, missing);
        }
        for (int i = 0; i < keys.size() && !extensible; i++) {
            if (unmatched.contains(keys.get(i))) {
                throw ProxyMessages.ADDS_ON_CLOSED.error(trap, keys.get(i));
            }
        }
    }
}
