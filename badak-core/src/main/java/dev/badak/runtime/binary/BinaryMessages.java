package dev.badak.runtime.binary;

import static dev.badak.runtime.Message.rangeError;
import static dev.badak.runtime.Message.syntaxError;
import static dev.badak.runtime.Message.typeError;

import dev.badak.runtime.Message;

/** The errors of buffers, their views and Atomics. */
public final class BinaryMessages {
    public static final Message ALLOCATION_FAILED = rangeError("Array buffer allocation failed");
    public static final Message TOO_LARGE =
            rangeError("Array buffer allocation failed: {} bytes is more than the maximum of {}");
    public static final Message BUFFER_LENGTH = rangeError("Invalid array buffer length: {}");
    public static final Message MAX_LENGTH = rangeError("Invalid array buffer max length: {}");
    public static final Message RESIZE_LENGTH = rangeError("{}: Invalid length parameter {}");
    public static final Message DETACHED = typeError("Cannot perform {} on a detached ArrayBuffer");
    public static final Message OUT_OF_BOUNDS = typeError("Cannot perform {} on a view that is out of bounds");
    public static final Message SPECIES_SAME = typeError("ArrayBuffer subclass returned this from species constructor");
    public static final Message SPECIES_SHORT = typeError("ArrayBuffer subclass returned too small a buffer");

    public static final Message NOT_A_BUFFER =
            typeError("First argument to DataView constructor must be an ArrayBuffer");
    public static final Message START_OFFSET = rangeError("Start offset {} is outside the bounds of the buffer");
    public static final Message VIEW_LENGTH = rangeError("Invalid DataView length {}");
    public static final Message VIEW_OFFSET = rangeError("Offset is outside the bounds of the DataView: {}");

    public static final Message ABSTRACT = typeError("Abstract class TypedArray not directly constructable");
    public static final Message NOT_TYPED_ARRAY = typeError("{} is not a typed array");
    public static final Message ARRAY_LENGTH = rangeError("Invalid typed array length: {}");
    public static final Message UNALIGNED = rangeError("{} of {} should be a multiple of {}");
    public static final Message TOO_SHORT =
            typeError("Derived TypedArray constructor created an array which was too small");
    public static final Message SET_OFFSET = rangeError("offset is out of bounds");
    public static final Message ELEMENT_INDEX = rangeError("Invalid typed array index");

    public static final Message NOT_A_STRING = typeError("input argument must be a string");
    public static final Message BAD_OPTION = typeError("invalid option {}: {}");
    public static final Message BAD_TEXT = syntaxError("Invalid {} string at position {}");

    public static final Message NOT_INTEGER_ARRAY = typeError("{} is not an integer typed array.");
    public static final Message NOT_WAITABLE = typeError("{} is not an int32 or BigInt64 typed array.");
    public static final Message NOT_SHARED = typeError("{} is not a shared typed array.");
    public static final Message ATOMIC_INDEX = rangeError("Invalid atomic access index: {}");
    public static final Message CANNOT_BLOCK = typeError("Atomics.wait cannot be called in this context");

    private BinaryMessages() {}
}
