package dev.badak.builtins.number;

import dev.badak.runtime.Message;

/** The errors of this family. */
final class NumberMessages {
    static final Message WRONG_RECEIVER = Message.typeError("{}.prototype.{} requires that 'this' be a {}");
    static final Message OUT_OF_RANGE = Message.rangeError("{} must be between {} and {}");
    static final Message NOT_AN_INTEGER =
            Message.rangeError("The number {} cannot be converted to a BigInt because it is not an integer");
    static final Message BIT_COUNT = Message.rangeError("Invalid number of bits: {}");
    static final Message NOT_A_NUMBER = Message.typeError("Math.sumPrecise adds only numbers, not {}");

    private NumberMessages() {}
}
