package dev.badak.builtins.date;

import dev.badak.runtime.Message;

/** The errors of dates. */
final class DateMessages {
    static final Message NOT_A_DATE = Message.typeError("this is not a Date object.");
    static final Message INVALID_TIME = Message.rangeError("Invalid time value");
    static final Message INVALID_HINT = Message.typeError("Invalid hint: {}");

    private DateMessages() {}
}
