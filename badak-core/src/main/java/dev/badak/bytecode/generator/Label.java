package dev.badak.bytecode.generator;

/** The target of forward jumps. */
final class Label {
    static final int NONE = -1;

    /** The last operand that waits for the position. Each such operand holds the place of the one before it. */
    int lastUse = NONE;

    /** Whether a switch table or the handler table leads here. */
    boolean inTable;

    int position = NONE;

    boolean isUsed() {
        return lastUse != NONE || inTable;
    }
}
