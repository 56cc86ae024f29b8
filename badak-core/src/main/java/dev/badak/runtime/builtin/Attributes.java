package dev.badak.runtime.builtin;

/** The attribute bits of a property. */
public final class Attributes {
    public static final int NONE = 0;
    public static final int WRITABLE = 1;
    public static final int ENUMERABLE = 2;
    public static final int CONFIGURABLE = 4;
    public static final int ACCESSOR = 8;

    /** What an assignment creates. */
    public static final int DEFAULT = WRITABLE | ENUMERABLE | CONFIGURABLE;

    /** What methods and most built-in properties have. */
    public static final int HIDDEN = WRITABLE | CONFIGURABLE;

    private Attributes() {}
}
