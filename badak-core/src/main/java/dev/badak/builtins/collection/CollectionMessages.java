package dev.badak.builtins.collection;

import static dev.badak.runtime.Message.rangeError;
import static dev.badak.runtime.Message.typeError;

import dev.badak.runtime.JSException;
import dev.badak.runtime.Message;
import dev.badak.runtime.Messages;

/** The errors of collections, in V8's words. */
final class CollectionMessages {
    static final Message TOO_LARGE = rangeError("{} maximum size exceeded");
    static final Message NOT_AN_ENTRY = typeError("Iterator value {} is not an entry object");
    static final Message SET_ARGUMENT = typeError("Set.prototype.{} argument must be an object");
    static final Message SIZE_IS_NAN = typeError("The .size property is NaN");
    static final Message NEGATIVE_SIZE = rangeError("'{}' is an invalid size");
    static final Message WEAK_MAP_KEY = typeError("Invalid value used as weak map key");
    static final Message WEAK_SET_VALUE = typeError("Invalid value used in weak set");
    static final Message INVALID_TARGET = typeError("{}: invalid target");
    static final Message CLEANUP_NOT_CALLABLE = typeError("FinalizationRegistry: cleanup must be callable");
    static final Message TARGET_IS_HELD =
            typeError("FinalizationRegistry.prototype.register: target and holdings must not be same");
    static final Message INVALID_TOKEN = typeError("Invalid unregisterToken ('{}')");

    private CollectionMessages() {}

    static JSException wrongReceiver(String type, String method, Object self) {
        return Messages.INCOMPATIBLE_RECEIVER.error(type + ".prototype." + method, self);
    }
}
