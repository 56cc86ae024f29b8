package dev.badak.builtins.string;

import dev.badak.runtime.Message;
import dev.badak.runtime.builtin.Intrinsic;

/** The errors of the string functions. */
final class StringMessages {
    static final Message INVALID_CODE_POINT = Message.rangeError("Invalid code point {}");
    static final Message INVALID_COUNT = Message.rangeError("Invalid count value: {}");
    static final Message INVALID_FORM =
            Message.rangeError("The normalization form should be one of NFC, NFD, NFKC, NFKD.");
    static final Message REGEXP_ARGUMENT = Message.typeError("First argument to {} must not be a regular expression");
    static final Message NOT_A_STRING = Message.typeError("{} requires that 'this' be a String");
    static final Message MALFORMED_URI = new Message(Intrinsic.URI_ERROR, "URI malformed");

    private StringMessages() {}
}
