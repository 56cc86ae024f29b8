package dev.badak.bytecode;

/**
 * Decodes the instruction at a position. Its first word holds the opcode and two optional registers, which stand for a
 * LOAD before it and a STORE after it. Those two would otherwise be half of all dispatches.
 *
 * <p>A fused load is part of the instruction, so a jump may land on it. A fused store happens only on falling through,
 * and is never put on an instruction that can jump or suspend.
 */
public final class Instruction {
    public static final int OPCODE_MASK = 0xFF;
    public static final int LOAD_SHIFT = 8;
    public static final int STORE_SHIFT = 20;

    /** Each field holds its register plus one, and 0 for none. */
    public static final int REGISTER_MASK = 0xFFF;

    public static final int NO_REGISTER = -1;

    /** The words of each opcode, negated where a list of registers follows. */
    private static final byte[] LENGTHS = new byte[OPCODE_MASK + 1];

    static {
        for (Opcode opcode : Opcode.values()) {
            LENGTHS[opcode.ordinal()] = (byte) ((1 + opcode.operands.size()) * (opcode.hasRegisterList() ? -1 : 1));
        }
    }

    private Instruction() {}

    public static Opcode opcode(int[] code, int pc) {
        return Opcode.at(code[pc] & OPCODE_MASK);
    }

    public static int fusedLoad(int[] code, int pc) {
        return ((code[pc] >>> LOAD_SHIFT) & REGISTER_MASK) - 1;
    }

    public static int fusedStore(int[] code, int pc) {
        return (code[pc] >>> STORE_SHIFT) - 1;
    }

    /** The position of the next instruction. */
    public static int next(int[] code, int pc) {
        int length = LENGTHS[code[pc] & OPCODE_MASK];
        return length > 0 ? pc + length : pc - length + code[pc - length - 1];
    }

    public static int target(int[] code, int pc) {
        return code[next(code, pc) - 1];
    }
}
