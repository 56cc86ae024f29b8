package dev.badak.bytecode;

/** The results of {@code typeof}. */
public enum TypeName {
    UNDEFINED("undefined"),
    OBJECT("object"),
    BOOLEAN("boolean"),
    NUMBER("number"),
    STRING("string"),
    SYMBOL("symbol"),
    BIGINT("bigint"),
    FUNCTION("function");

    private static final TypeName[] ALL = values();

    /** Interned by the JVM, as string constants are, so equal names are mostly the same object. */
    public final String text;

    TypeName(String text) {
        this.text = text;
    }

    public static TypeName at(int ordinal) {
        return ALL[ordinal];
    }
}
