package dev.badak.builtins.async;

import static dev.badak.runtime.Message.referenceError;
import static dev.badak.runtime.Message.typeError;

import dev.badak.runtime.Message;

/** The errors of this package. */
final class ControlMessages {
    static final Message RESOLVER = typeError("Promise resolver {} is not a function");
    static final Message NON_OBJECT = typeError("{} called on non-object");
    static final Message DISPOSED = referenceError("Cannot call {} on an already-disposed stack");

    private ControlMessages() {}
}
