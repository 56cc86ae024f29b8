package dev.badak.bytecode;

/** What one word after an opcode means. */
public enum Operand {
    /** A register that is read. */
    REGISTER,
    /** A register that is written. */
    OUTPUT,
    /** A count, then that many registers that are read. Always the last operand. */
    REGISTERS,
    /** An index into {@link Bytecode#constants}. */
    CONSTANT,
    /** An index into {@link Bytecode#keys}. Never an array index: those go through the keyed instructions. */
    KEY,
    /** An index into {@link Bytecode#functions}. */
    FUNCTION,
    NUMBER,
    /** 1 to jump when the test holds, 0 to jump when it does not. */
    SENSE,
    /** The absolute position of an instruction. Always the last operand. */
    TARGET,
    /** Feedback slots. Each instruction has its own, numbered from 0 for each of the three kinds. */
    PROPERTY_SITE,
    CALL_SITE,
    LITERAL_SITE
}
