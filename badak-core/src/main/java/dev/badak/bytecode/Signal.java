package dev.badak.bytecode;

/** Stands in for a value, to tell bytecode to take another path. JUMP_IF_SAME tests for it, and no script sees it. */
public enum Signal {
    /** A coroutine is resumed to throw or to return. */
    ABRUPT,
    /** There is nothing more to iterate over or to await. */
    DONE
}
