package dev.badak.compiler.ir;

/** What a pass has to know to move, merge or delete a node. */
public enum Effect {
    /** Depends only on its inputs, and on the memory that it reads. */
    PURE,
    /** The same, but fails if the result does not fit its representation. If the result is unused, so is the check. */
    EXACT,
    /** Fails unless a speculation holds, so it stays even if unused. */
    CHECK,
    /** The same, and reads any memory, so it stays where it is. */
    LOOKUP,
    /** Gives a new object each time. */
    FRESH,
    /** Changes the memory that it names. */
    WRITE,
    /** The same, unless it fails first. */
    CHECKED_WRITE,
    /** May run any script, and throw. */
    CALL,
    /** May change how objects are laid out, and nothing that a script can see. */
    RELAYOUT,
    /** Stays where it is, and touches no memory that matters. */
    PINNED;

    public boolean canFail() {
        return this == EXACT || this == CHECK || this == LOOKUP || this == CHECKED_WRITE;
    }

    public boolean isRepeatable() {
        return this == PURE || this == EXACT || this == CHECK;
    }

    public boolean isRemovable() {
        return this == PURE || this == EXACT || this == FRESH;
    }

    public boolean writes() {
        return this == WRITE || this == CHECKED_WRITE || this == CALL;
    }

    public boolean changesAllMemory() {
        return this == CALL || this == RELAYOUT;
    }
}
