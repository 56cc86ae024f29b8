package dev.badak.bytecode.generator;

/** A place to read and write, whose object and key have been evaluated into registers. */
interface Reference {
    void load();

    /** Stores the accumulator, and keeps it. */
    void store();
}
