package dev.badak.values;

import org.jspecify.annotations.Nullable;

/**
 * The name of a property. Names and symbols are unique, so they compare by identity. Array indices are not: they are
 * made on demand, never appear in a shape, and compare by {@link #index()}.
 */
public sealed class PropertyKey permits Symbol {
    /** Every key but a private name. The traits tell an exotic object which keys it has to handle itself. */
    public static final int PUBLIC = 1;

    /** An array index, or any other string that a number prints as. */
    public static final int NUMERIC = 2;

    public static final int LENGTH = 4;

    public static final long MAX_INDEX = 0xFFFF_FFFEL;
    private static final int NO_INDEX = -1;

    /** Random, so that no script can choose keys that collide. */
    public final int hash;

    public final int traits;
    private final int index;
    private final @Nullable String name;

    PropertyKey(@Nullable String name, int traits) {
        this.name = name;
        this.traits = traits;
        this.index = NO_INDEX;
        this.hash = KeyTable.nextHash();
    }

    private PropertyKey(int index) {
        this.name = null;
        this.traits = PUBLIC | NUMERIC;
        this.index = index;
        this.hash = index;
    }

    public static PropertyKey of(String name) {
        PropertyKey recent = KeyTable.recent(name);
        return recent != null ? recent : parse(name);
    }

    /** The key that an integer prints as. */
    public static PropertyKey of(long integer) {
        return integer >= 0 && integer <= MAX_INDEX ? new PropertyKey((int) integer) : of(Long.toString(integer));
    }

    @OutOfLine
    private static PropertyKey parse(String name) {
        long index = parseIndex(name);
        return index >= 0 ? new PropertyKey((int) index) : KeyTable.intern(name);
    }

    /** The array index that the text spells canonically, or -1. */
    public static long parseIndex(String text) {
        int length = text.length();
        if (length == 0 || length > 10 || (length > 1 && text.charAt(0) == '0')) {
            return -1;
        }
        long value = 0;
        for (int i = 0; i < length; i++) {
            int digit = text.charAt(i) - '0';
            if (digit < 0 || digit > 9) {
                return -1;
            }
            value = value * 10 + digit;
        }
        return value <= MAX_INDEX ? value : -1;
    }

    static int traitsOf(String name) {
        char first = name.isEmpty() ? ' ' : name.charAt(0);
        boolean numeric = (first == '-' || (first >= '0' && first <= '9'))
                ? name.equals("-0")
                        || NumberText.toString(NumberText.parse(name)).equals(name)
                : name.equals("Infinity") || name.equals("NaN");
        return PUBLIC | (numeric ? NUMERIC : 0) | (name.equals("length") ? LENGTH : 0);
    }

    public final boolean isIndex() {
        return index != NO_INDEX;
    }

    public final long index() {
        return Integer.toUnsignedLong(index);
    }

    public final boolean isSymbol() {
        return this instanceof Symbol;
    }

    public final boolean isPrivate() {
        return traits == 0;
    }

    /** The key as a JavaScript value: a string or a symbol. */
    public final Object toValue() {
        return isSymbol() ? this : toString();
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other || (isIndex() && other instanceof PropertyKey key && key.index == index);
    }

    @Override
    public final int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return name != null ? name : Long.toString(index());
    }
}
