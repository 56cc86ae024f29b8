package dev.badak.language;

import static dev.badak.runtime.Message.referenceError;
import static dev.badak.runtime.Message.syntaxError;
import static dev.badak.runtime.Message.typeError;

import dev.badak.bytecode.Failure;
import dev.badak.runtime.JSException;
import dev.badak.runtime.Message;
import dev.badak.runtime.Messages;

/** The errors of this package, in V8's words. */
public final class Errors {
    static final Message NOT_DESTRUCTURABLE = typeError("Cannot destructure '{}' as it is {}.");
    static final Message CONSTRUCTOR_RESULT = typeError("Derived constructors may only return object or undefined");
    static final Message HERITAGE = typeError("Class extends value {} is not a constructor or null");
    static final Message HERITAGE_PROTOTYPE =
            typeError("Class extends value does not have valid prototype property {}");
    static final Message REDECLARATION = syntaxError("Identifier '{}' has already been declared");

    private static final Message PRIVATE_METHOD_ASSIGNMENT = typeError("Private method '{}' is not writable");
    private static final Message MISSING_GETTER = typeError("'{}' was defined without a getter");
    private static final Message MISSING_SETTER = typeError("'{}' was defined without a setter");
    private static final Message INVALID_TARGET = referenceError("Invalid left-hand side in assignment");
    private static final Message SUPER_CALLED_TWICE = referenceError("Super constructor may only be called once");
    private static final Message SUPER_DELETE = referenceError("Unsupported reference to 'super'");

    private Errors() {}

    public static JSException of(Failure failure, Object subject) {
        return switch (failure) {
            case NOT_DEFINED -> Messages.NOT_DEFINED.error(subject);
            case CONSTANT_ASSIGNMENT -> Messages.CONSTANT_ASSIGNMENT.error();
            case PRIVATE_METHOD_ASSIGNMENT -> PRIVATE_METHOD_ASSIGNMENT.error(subject);
            case MISSING_PRIVATE_GETTER -> MISSING_GETTER.error(subject);
            case MISSING_PRIVATE_SETTER -> MISSING_SETTER.error(subject);
            case INVALID_ASSIGNMENT_TARGET -> INVALID_TARGET.error();
            case SUPER_CALLED_TWICE -> SUPER_CALLED_TWICE.error();
            case SUPER_DELETE -> SUPER_DELETE.error();
        };
    }
}
