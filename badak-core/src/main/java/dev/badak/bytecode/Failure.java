package dev.badak.bytecode;

/** The errors that the generator can foresee, and that {@link RuntimeCall#THROW_ERROR} throws. */
public enum Failure {
    NOT_DEFINED,
    CONSTANT_ASSIGNMENT,
    PRIVATE_METHOD_ASSIGNMENT,
    MISSING_PRIVATE_GETTER,
    MISSING_PRIVATE_SETTER,
    INVALID_ASSIGNMENT_TARGET,
    SUPER_CALLED_TWICE,
    SUPER_DELETE
}
