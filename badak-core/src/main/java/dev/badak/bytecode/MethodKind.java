package dev.badak.bytecode;

/** What {@link RuntimeCall#DEFINE_METHOD} defines. Only the accessors of object literals are enumerable. */
public enum MethodKind {
    METHOD(""),
    GETTER("get "),
    SETTER("set "),
    LITERAL_GETTER("get "),
    LITERAL_SETTER("set ");

    /** What comes before the key in the function's name. */
    public final String prefix;

    MethodKind(String prefix) {
        this.prefix = prefix;
    }
}
