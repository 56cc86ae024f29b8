package dev.badak.bytecode;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;

/**
 * Checks what the interpreter and the optimiser take for granted:
 *
 * <ul>
 *   <li>every operand is in range, each feedback site belongs to one instruction, and no store is fused to a jump;
 *   <li>loops nest, have one back edge each, and are entered only at their headers, and all other edges go forward;
 *   <li>every instruction can be reached, and control never runs off the end;
 *   <li>the accumulator is written before it is read, on entry and from each loop header on.
 * </ul>
 */
public final class BytecodeVerifier {
    private static final int NO_LOOP = -1;

    private final Bytecode bytecode;
    private final int[] code;
    private final BitSet starts = new BitSet();
    private final BitSet reached = new BitSet();

    /** The instructions that some path reaches with nothing in the accumulator. */
    private final BitSet withoutValue = new BitSet();

    /** For each header, the position of its LOOP. */
    private final int[] loopEnds;

    /** For each instruction, the header of the innermost loop that it is in, not counting one that it heads. */
    private final int[] enclosingLoops;

    private final int[] nextSites = new int[Operand.values().length];

    private BytecodeVerifier(Bytecode bytecode) {
        this.bytecode = bytecode;
        this.code = bytecode.code;
        loopEnds = new int[code.length];
        enclosingLoops = new int[code.length];
        Arrays.fill(loopEnds, NO_LOOP);
    }

    /**
     * Returns true, so that it can be asserted.
     *
     * @throws IllegalStateException for a fault
     */
    public static boolean verify(Bytecode bytecode) {
        BytecodeVerifier verifier = new BytecodeVerifier(bytecode);
        verifier.checkInstructions();
        verifier.nestLoops();
        verifier.checkFlow();
        return true;
    }

    private void checkInstructions() {
        for (int pc = 0; pc < code.length; pc = Instruction.next(code, pc)) {
            starts.set(pc);
            Opcode opcode = Instruction.opcode(code, pc);
            for (int i = 0; i < opcode.operands.size(); i++) {
                check(isValid(opcode.operands.get(i), pc + 1 + i), pc, "an operand is out of range");
            }
            int stored = Instruction.fusedStore(code, pc);
            check(Math.max(stored, Instruction.fusedLoad(code, pc)) < bytecode.registerCount, pc, "no such register");
            boolean leaves = opcode.hasTarget() || opcode == Opcode.SWITCH || opcode == Opcode.SUSPEND;
            check(stored == Instruction.NO_REGISTER || !leaves, pc, "a store is fused to a jump");
            check(stored != Bytecode.UNDEFINED, pc, "the undefined register is written");
            if (opcode == Opcode.CALL_RUNTIME) {
                check(RuntimeCall.at(code[pc + 1]).argumentCount == code[pc + 2], pc, "wrong number of arguments");
            } else if (opcode == Opcode.LOOP) {
                int header = Instruction.target(code, pc);
                check(starts.get(header) && loopEnds[header] == NO_LOOP, pc, "the loop has no header of its own");
                loopEnds[header] = pc;
            }
        }
    }

    private boolean isValid(Operand operand, int at) {
        int word = code[at];
        return switch (operand) {
            case REGISTER -> isBelow(word, bytecode.registerCount);
            case OUTPUT -> isBelow(word, bytecode.registerCount) && word != Bytecode.UNDEFINED;
            case REGISTERS -> areRegisters(at + 1, word);
            case CONSTANT -> isBelow(word, bytecode.constants.length);
            case KEY -> isBelow(word, bytecode.keys.length) && !bytecode.keys[word].isIndex();
            case FUNCTION -> isBelow(word, bytecode.functions.length);
            case NUMBER -> true;
            case SENSE -> isBelow(word, 2);
            case TARGET -> isBelow(word, code.length);
            case PROPERTY_SITE -> isNextSite(operand, word, bytecode.sites.properties());
            case CALL_SITE -> isNextSite(operand, word, bytecode.sites.calls());
            case LITERAL_SITE -> isNextSite(operand, word, bytecode.sites.literals());
        };
    }

    private boolean areRegisters(int from, int count) {
        for (int i = 0; i < count; i++) {
            if (!isValid(Operand.REGISTER, from + i)) {
                return false;
            }
        }
        return true;
    }

    private boolean isNextSite(Operand kind, int site, int count) {
        return site < count && site == nextSites[kind.ordinal()]++;
    }

    private static boolean isBelow(int index, int limit) {
        return index >= 0 && index < limit;
    }

    private void nestLoops() {
        ArrayDeque<Integer> open = new ArrayDeque<>();
        open.push(NO_LOOP);
        for (int pc = 0; pc < code.length; pc = Instruction.next(code, pc)) {
            enclosingLoops[pc] = open.element();
            if (loopEnds[pc] != NO_LOOP) {
                open.push(pc);
            }
            if (Instruction.opcode(code, pc) == Opcode.LOOP) {
                check(open.pop() == Instruction.target(code, pc), pc, "loops overlap");
            }
        }
    }

    private void checkFlow() {
        reached.set(0);
        withoutValue.set(0);
        int[] handlers = bytecode.handlers;
        for (int i = 0; i < handlers.length; i += 3) {
            int start = handlers[i];
            int end = handlers[i + 1];
            check(starts.get(start) && starts.get(end) && start < end && end <= handlers[i + 2], start, "bad range");
            addEdge(start, handlers[i + 2], true);
        }
        for (int pc = 0; pc < code.length; pc = Instruction.next(code, pc)) {
            check(reached.get(pc), pc, "unreachable code");
            Opcode opcode = Instruction.opcode(code, pc);
            boolean hasValue = Instruction.fusedLoad(code, pc) != Instruction.NO_REGISTER
                    || (!withoutValue.get(pc) && loopEnds[pc] == NO_LOOP);
            check(hasValue || !opcode.readsAccumulator(), pc, "the accumulator is read while it is dead");
            hasValue |= opcode.writesAccumulator();
            check(hasValue || Instruction.fusedStore(code, pc) == Instruction.NO_REGISTER, pc, "nothing to store");
            addEdges(pc, opcode, hasValue);
        }
    }

    private void addEdges(int pc, Opcode opcode, boolean hasValue) {
        if (opcode.fallsThrough()) {
            addEdge(pc, Instruction.next(code, pc), hasValue);
        }
        if (opcode.hasTarget() && opcode != Opcode.LOOP) {
            addEdge(pc, Instruction.target(code, pc), hasValue);
        }
        if (opcode == Opcode.SWITCH) {
            SwitchTable table = (SwitchTable) Objects.requireNonNull(bytecode.constants[code[pc + 1]]);
            for (int target : table.targets()) {
                if (target != SwitchTable.NO_CASE) {
                    addEdge(pc, target, hasValue);
                }
            }
        }
    }

    private void addEdge(int from, int to, boolean hasValue) {
        check(to > from && starts.get(to), from, "an edge does not lead forward to an instruction");
        check(enclosingLoops[to] <= from, from, "an edge enters a loop past its header");
        reached.set(to);
        if (!hasValue) {
            withoutValue.set(to);
        }
    }

    private static void check(boolean holds, int pc, String fault) {
        if (!holds) {
            throw new IllegalStateException("Invalid bytecode at " + pc + ": " + fault);
        }
    }
}
