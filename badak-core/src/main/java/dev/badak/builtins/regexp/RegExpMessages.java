package dev.badak.builtins.regexp;

import dev.badak.runtime.Message;

/** The errors of regular expressions. */
final class RegExpMessages {
    static final Message INVALID_PATTERN = Message.syntaxError("{}");
    static final Message INVALID_FLAGS = Message.syntaxError("Invalid flags supplied to RegExp constructor '{}'");
    static final Message OUT_OF_STACK =
            Message.rangeError("Regular expression /{}/ needs too much backtracking memory");
    static final Message INVALID_RESULT = Message.typeError("The result of exec, {}, is not an object or null");
    static final Message FLAGS_WITH_REGEXP =
            Message.typeError("Cannot supply flags when compiling from another RegExp");
    static final Message CANNOT_RECOMPILE =
            Message.typeError("RegExp.prototype.compile cannot change a RegExp of a subclass or of another realm");
    static final Message ESCAPE_NEEDS_STRING = Message.typeError("RegExp.escape needs a string, not {}");
    static final Message STATIC_RECEIVER = Message.typeError("The last match is available only on RegExp itself");
    static final Message NOT_GLOBAL = Message.typeError("{} called with a non-global RegExp argument");

    private RegExpMessages() {}
}
