package dev.badak.values;

/** A string whose characters have not been copied together yet. {@link #toString} does that, once. */
public abstract sealed class DeferredString implements CharSequence permits Rope, Slice {
    public final int length;

    DeferredString(int length) {
        this.length = length;
    }

    @Override
    public final int length() {
        return length;
    }

    @Override
    public final CharSequence subSequence(int start, int end) {
        return Slice.of(this, start, end);
    }

    @Override
    public abstract String toString();
}
