package dev.badak.interop;

import dev.badak.runtime.Message;

/** The errors of crossing between JavaScript and Java. */
final class InteropMessages {
    static final Message REFUSED = Message.typeError("Access to {} is not allowed: {}");
    static final Message NO_SUCH_CLASS = Message.typeError("There is no Java class {}");
    static final Message CANNOT_CONVERT = Message.typeError("Cannot convert {} to the Java type {}");
    static final Message BAD_COMPONENT = Message.typeError("Cannot convert {} to the Java type {}, for {} of {}");
    static final Message NO_OVERLOAD = Message.typeError("{} cannot take the arguments ({}); it takes {}");
    static final Message NOT_INSTANTIABLE = Message.typeError("{} has no constructor that a script can call");
    static final Message NOT_IMPLEMENTED = Message.typeError("The script does not implement {}.{}");
    static final Message NOT_A_TYPE = Message.typeError("{} is not a Java type");
    static final Message NOT_EXTENSIBLE = Message.typeError("Cannot extend {}: {}");
    static final Message NOT_AN_ADAPTER = Message.typeError("{} was not made by Java.extend");
    static final Message NOT_A_COLLECTION = Message.typeError("{} is not a Java array or Iterable");
    static final Message BAD_INDEX = Message.rangeError("Index {} is out of bounds for length {}");
    static final Message TOO_LONG = Message.rangeError("{} elements are too many to pass to Java");

    private InteropMessages() {}
}
