package dev.badak.runtime;

import static dev.badak.runtime.Message.rangeError;
import static dev.badak.runtime.Message.referenceError;
import static dev.badak.runtime.Message.syntaxError;
import static dev.badak.runtime.Message.typeError;

import dev.badak.syntax.ParseException;

/** The errors of the language's core, in V8's words, which npm code sometimes matches. */
public final class Messages {
    public static final Message NOT_A_FUNCTION = typeError("{} is not a function");
    public static final Message NOT_A_CONSTRUCTOR = typeError("{} is not a constructor");
    public static final Message NOT_AN_OBJECT = typeError("{} is not an object");
    public static final Message NOT_ITERABLE = typeError("{} is not iterable");
    public static final Message CLASS_WITHOUT_NEW = typeError("Class constructor {} cannot be invoked without 'new'");
    public static final Message REQUIRES_NEW = typeError("Constructor {} requires 'new'");
    public static final Message INCOMPATIBLE_RECEIVER = typeError("Method {} called on incompatible receiver {}");
    public static final Message CALLED_ON_NULLISH = typeError("{} called on null or undefined");
    public static final Message ITERATOR_RESULT = typeError("Iterator result {} is not an object");
    public static final Message ITERATOR_NOT_OBJECT =
            typeError("Result of the Symbol.iterator method is not an object");
    public static final Message SPECIES = typeError("object.constructor[Symbol.species] is not a constructor");
    public static final Message NOT_ARRAY_LIKE = typeError("CreateListFromArrayLike called on non-object");
    public static final Message TOO_MANY_ARGUMENTS =
            rangeError("Too many arguments in function call (only {} allowed)");
    public static final Message STACK_OVERFLOW = rangeError("Maximum call stack size exceeded");

    public static final Message READ_OF_NULLISH = typeError("Cannot read properties of {} (reading '{}')");
    public static final Message WRITE_OF_NULLISH = typeError("Cannot set properties of {} (setting '{}')");
    public static final Message READ_ONLY = typeError("Cannot assign to read only property '{}' of {} '{}'");
    public static final Message NO_SETTER = typeError("Cannot set property {} of {} which has only a getter");
    public static final Message CREATE_ON_PRIMITIVE = typeError("Cannot create property '{}' on {} '{}'");
    public static final Message NOT_EXTENSIBLE = typeError("Cannot add property {}, object is not extensible");
    public static final Message DEFINE_NOT_EXTENSIBLE =
            typeError("Cannot define property {}, object is not extensible");
    public static final Message CANNOT_REDEFINE = typeError("Cannot redefine property: {}");
    public static final Message CANNOT_DELETE = typeError("Cannot delete property '{}' of {}");
    public static final Message IN_NON_OBJECT = typeError("Cannot use 'in' operator to search for '{}' in {}");
    public static final Message INSTANCEOF_NON_OBJECT = typeError("Right-hand side of 'instanceof' is not an object");
    public static final Message INSTANCEOF_NON_CALLABLE = typeError("Right-hand side of 'instanceof' is not callable");
    public static final Message INSTANCEOF_PROTOTYPE =
            typeError("Function has non-object prototype '{}' in instanceof check");
    public static final Message PRIVATE_READ =
            typeError("Cannot read private member {} from an object whose class did not declare it");
    public static final Message PRIVATE_WRITE =
            typeError("Cannot write private member {} to an object whose class did not declare it");
    public static final Message PRIVATE_TWICE = typeError("Cannot initialize {} twice on the same object");

    public static final Message NOT_DEFINED = referenceError("{} is not defined");
    public static final Message UNINITIALIZED = referenceError("Cannot access '{}' before initialization");
    public static final Message THIS_BEFORE_SUPER =
            referenceError("Must call super constructor in derived class before "
                    + "accessing 'this' or returning from derived constructor");
    public static final Message CONSTANT_ASSIGNMENT = typeError("Assignment to constant variable.");
    public static final Message RESTRICTED_PROPERTY =
            typeError("'caller', 'callee', and 'arguments' properties may not "
                    + "be accessed on strict mode functions or the arguments objects for calls to them");

    public static final Message NULLISH_TO_OBJECT = typeError("Cannot convert undefined or null to object");
    public static final Message NO_PRIMITIVE = typeError("Cannot convert object to primitive value");
    public static final Message CANNOT_CONVERT = typeError("Cannot convert a {} value to a {}");
    public static final Message NOT_A_BIG_INT = typeError("Cannot convert {} to a BigInt");
    public static final Message BIG_INT_SYNTAX = syntaxError("Cannot convert {} to a BigInt");
    public static final Message MIXED_BIG_INT =
            typeError("Cannot mix BigInt and other types, use explicit conversions");
    public static final Message BIG_INT_UNSIGNED_SHIFT =
            typeError("BigInts have no unsigned right shift, use >> instead");
    public static final Message BIG_INT_TOO_BIG = rangeError("Maximum BigInt size exceeded");
    public static final Message DIVISION_BY_ZERO = rangeError("Division by zero");
    public static final Message NEGATIVE_EXPONENT = rangeError("Exponent must be non-negative");
    public static final Message INVALID_ARRAY_LENGTH = rangeError("Invalid array length");
    public static final Message INVALID_STRING_LENGTH = rangeError("Invalid string length");

    private static final Message SYNTAX = syntaxError("{}");
    private static final Message LIMIT = rangeError("{}");

    private Messages() {}

    /** The error that a script sees when source that it handed to the engine does not parse. */
    public static JSException of(ParseException failure) {
        return (failure.isRangeError() ? LIMIT : SYNTAX).error(String.valueOf(failure.getMessage()));
    }
}
