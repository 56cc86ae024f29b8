package dev.badak.values;

/** The type of {@code null}. */
public final class Null {
    public static final Object VALUE = new Null();

    private Null() {}

    @Override
    public String toString() {
        return "null";
    }
}
