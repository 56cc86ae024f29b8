package dev.badak.runtime.builtin;

/**
 * One row of a {@link BuiltinTable}.
 *
 * @param name the property's name, or {@code @@} and the name of a well-known symbol; empty for a constructor
 * @param arity the number of {@code Object} arguments that the body takes, or {@link #VARIADIC}
 * @param owner the internal name of the class that holds the body
 * @param descriptor the body's JVM method descriptor
 */
public record Member(
        Kind kind, String name, int length, int attributes, int arity, String owner, String method, String descriptor) {
    public static final int VARIADIC = -1;

    /** The annotation that declared a member. */
    public enum Kind {
        METHOD,
        GETTER,
        SETTER,
        DATA,
        CONSTRUCTOR
    }
}
