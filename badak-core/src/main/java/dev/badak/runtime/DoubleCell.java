package dev.badak.runtime;

/** The content of a field that holds changing numbers. It belongs to one object, and is never a value. */
public final class DoubleCell {
    public double value;

    public DoubleCell(double value) {
        this.value = value;
    }
}
