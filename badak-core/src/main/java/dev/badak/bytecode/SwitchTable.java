package dev.badak.bytecode;

/** The targets of a SWITCH for the integers from {@code low} on. {@link #NO_CASE} marks a gap. */
public record SwitchTable(int low, int[] targets) {
    public static final int NO_CASE = -1;

    public int targetOf(int value) {
        long index = (long) value - low;
        return index >= 0 && index < targets.length ? targets[(int) index] : NO_CASE;
    }
}
