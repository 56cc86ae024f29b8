package dev.badak.builtins.reflect;

import static dev.badak.runtime.Message.typeError;

import dev.badak.runtime.Message;

/** The errors of proxies. Most take the trap's name first. */
final class ProxyMessages {
    static final Message NON_OBJECT = typeError("Cannot create proxy with a non-object as target or handler");
    static final Message REVOKED = typeError("Cannot perform '{}' on a proxy that has been revoked");
    static final Message BAD_RESULT = typeError("'{}' on proxy: trap returned {}, which is not {}");
    static final Message OTHER_PROTOTYPE = broken("the target is not extensible and has another prototype");
    static final Message OTHER_EXTENSIBILITY = broken("the trap's result does not match the target's extensibility");
    static final Message HIDES_FIXED = broken("cannot leave out '{}', which is not configurable on the target");
    static final Message HIDES_ON_CLOSED = broken("cannot leave out '{}', because the target is not extensible");
    static final Message ADDS_ON_CLOSED = broken("cannot add '{}', because the target is not extensible");
    static final Message INCOMPATIBLE = broken("the descriptor of '{}' is incompatible with the target's property");
    static final Message NOT_FIXED =
            broken("'{}' is configurable or absent on the target, and must not seem otherwise");
    static final Message NOT_READ_ONLY = broken("'{}' is writable on the target, and must not seem read-only for good");
    static final Message OTHER_VALUE =
            broken("'{}' is read-only and not configurable on the target, with another value");
    static final Message NO_ACCESSOR = broken("'{}' is not configurable on the target, and has no {}");
    static final Message DUPLICATE_KEY = broken("trap returned '{}' twice");
    static final Message TOO_MANY_KEYS = Message.rangeError("'ownKeys' on proxy: trap returned more than {} keys");

    private ProxyMessages() {}

    private static Message broken(String invariant) {
        return typeError("'{}' on proxy: " + invariant);
    }
}
