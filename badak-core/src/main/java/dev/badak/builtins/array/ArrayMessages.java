package dev.badak.builtins.array;

import static dev.badak.runtime.Message.typeError;

import dev.badak.runtime.Message;

/** The errors of arrays. */
public final class ArrayMessages {
    public static final Message EMPTY_REDUCE = typeError("Reduce of empty array with no initial value");
    static final Message TOO_LONG = typeError("An array-like object cannot be longer than 2**53-1");
    static final Message BAD_COMPARATOR = typeError("The comparison function must be either a function or undefined");
    static final Message BAD_INDEX = Message.rangeError("Invalid index : {}");

    private ArrayMessages() {}
}
