package dev.badak.values;

/** The type of {@code undefined}. */
public final class Undefined {
    public static final Object VALUE = new Undefined();

    private Undefined() {}

    @Override
    public String toString() {
        return "undefined";
    }
}
