package dev.badak.builtins.iterator;

import static dev.badak.runtime.Message.rangeError;
import static dev.badak.runtime.Message.typeError;

import dev.badak.runtime.Message;

/** The errors of iterators. */
final class IteratorMessages {
    static final Message ABSTRACT = typeError("Abstract class Iterator not directly constructable");
    static final Message NON_OBJECT = typeError("{} called on non-object");
    static final Message RUNNING = typeError("Generator is already running");
    static final Message EMPTY_REDUCE = typeError("Reduce of a done iterator with no initial value");
    static final Message NOT_AN_INTEGER = typeError("{} is not an integer");
    static final Message OUT_OF_RANGE = rangeError("{} is not between {} and {}");
    static final Message BAD_OPTION = typeError("{} is not one of {}");
    static final Message UNEQUAL_LENGTHS = typeError("In strict mode, zipped iterators must have the same length");

    private IteratorMessages() {}
}
