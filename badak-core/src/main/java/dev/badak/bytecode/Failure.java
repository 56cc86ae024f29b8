package dev.badak.bytecode;

/** The errors that the generator can foresee, and that {@link RuntimeCall#THROW_ERROR} throws. */
public enum Failure {
    CONSTANT_ASSIGNMENT(false, "Assignment to constant variable."),
    PRIVATE_METHOD_ASSIGNMENT(false, "Private method '%' is not writable"),
    MISSING_PRIVATE_GETTER(false, "'%' was defined without a getter"),
    MISSING_PRIVATE_SETTER(false, "'%' was defined without a setter"),
    INVALID_ASSIGNMENT_TARGET(true, "Invalid left-hand side in assignment"),
    SUPER_CALLED_TWICE(true, "Super constructor may only be called once"),
    SUPER_DELETE(true, "Unsupported reference to 'super'");

    /** Otherwise it is a TypeError. */
    public final boolean isReferenceError;

    private final String pattern;

    Failure(boolean isReferenceError, String pattern) {
        this.isReferenceError = isReferenceError;
        this.pattern = pattern;
    }

    public String message(String subject) {
        return pattern.replace("%", subject);
    }
}
