package dev.badak.compiler.build;

import dev.badak.bytecode.Bytecode;
import dev.badak.bytecode.Instruction;
import dev.badak.bytecode.Opcode;
import dev.badak.bytecode.SwitchTable;
import dev.badak.feedback.Seen;
import dev.badak.interpreter.Body;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the builder needs to know about a function's bytecode before it walks it: its loops, and what is live where. */
final class Flow {
    static final int NO_LOOP = -1;

    private final Bytecode bytecode;
    private final int[] code;

    /** The accumulator counts as the register after the last. */
    private final int accumulator;

    private final int[] starts;
    private final int[] loopEnds;
    private final @Nullable BitSet[] liveIn;

    Flow(Bytecode bytecode) {
        this.bytecode = bytecode;
        this.code = bytecode.code;
        this.accumulator = bytecode.registerCount;
        this.loopEnds = new int[code.length];
        this.liveIn = new BitSet[code.length + 1];
        Arrays.fill(loopEnds, NO_LOOP);
        int[] found = new int[code.length];
        int count = 0;
        boolean hasLoops = false;
        for (int pc = 0; pc < code.length; pc = Instruction.next(code, pc)) {
            found[count++] = pc;
            if (Instruction.opcode(code, pc) == Opcode.LOOP) {
                loopEnds[Instruction.target(code, pc)] = pc;
                hasLoops = true;
            }
        }
        this.starts = Arrays.copyOf(found, count);
        boolean changed;
        do {
            changed = propagate();
        } while (changed && hasLoops);
    }

    /** The position of the LOOP that jumps back to this instruction, if any. */
    int loopEndOf(int header) {
        return loopEnds[header];
    }

    BitSet liveAt(int pc) {
        BitSet live = liveIn[pc];
        return live == null ? new BitSet() : live;
    }

    /** What has to survive a call made by the instruction, whether it returns or throws. */
    BitSet liveDuring(int pc) {
        BitSet live = liveAfter(pc);
        live.or(liveInHandler(pc));
        return live;
    }

    private boolean propagate() {
        boolean changed = false;
        for (int i = starts.length - 1; i >= 0; i--) {
            BitSet live = liveBefore(starts[i]);
            if (!live.equals(liveIn[starts[i]])) {
                liveIn[starts[i]] = live;
                changed = true;
            }
        }
        return changed;
    }

    private BitSet liveAfter(int pc) {
        Opcode opcode = Instruction.opcode(code, pc);
        BitSet live = new BitSet();
        if (opcode.fallsThrough()) {
            live.or(liveAt(Instruction.next(code, pc)));
        }
        int stored = Instruction.fusedStore(code, pc);
        if (stored != Instruction.NO_REGISTER) {
            live.clear(stored);
            live.set(accumulator);
        }
        if (opcode.hasTarget()) {
            live.or(liveAt(Instruction.target(code, pc)));
        }
        if (opcode == Opcode.SWITCH) {
            for (int target : tableAt(pc).targets()) {
                if (target != SwitchTable.NO_CASE) {
                    live.or(liveAt(target));
                }
            }
        }
        return live;
    }

    private BitSet liveInHandler(int pc) {
        int handler = bytecode.handlerAt(pc);
        BitSet live = handler == Bytecode.NO_HANDLER
                ? new BitSet()
                : (BitSet) liveAt(handler).clone();
        live.clear(accumulator);
        return live;
    }

    private BitSet liveBefore(int pc) {
        Opcode opcode = Instruction.opcode(code, pc);
        BitSet live = liveAfter(pc);
        if (opcode.writesAccumulator()) {
            live.clear(accumulator);
        }
        for (int i = 0; i < opcode.operands.size(); i++) {
            int word = code[pc + 1 + i];
            switch (opcode.operands.get(i)) {
                case OUTPUT -> live.clear(word);
                case REGISTER -> live.set(word);
                case REGISTERS -> {
                    for (int k = 0; k < word; k++) {
                        live.set(code[pc + 2 + i + k]);
                    }
                }
                default -> {}
            }
        }
        if (opcode == Opcode.COERCE_THIS || opcode == Opcode.LOAD_NEW_TARGET || opcode == Opcode.UNWRAP_THIS) {
            live.set(Bytecode.RECEIVER);
        }
        if (opcode.readsAccumulator()) {
            live.set(accumulator);
        }
        int loaded = Instruction.fusedLoad(code, pc);
        if (loaded != Instruction.NO_REGISTER) {
            live.clear(accumulator);
            live.set(loaded);
        }
        if (bytecode.handlers.length > 0) {
            live.or(liveInHandler(pc));
        }
        live.set(Bytecode.SCOPE);
        live.set(Bytecode.UNDEFINED);
        return live;
    }

    /** The registers that the loop with this header may change. */
    BitSet assignedIn(int header) {
        BitSet assigned = new BitSet();
        assigned.set(accumulator);
        for (int pc = header; pc < loopEnds[header]; pc = Instruction.next(code, pc)) {
            switch (Instruction.opcode(code, pc)) {
                case STORE -> assigned.set(code[pc + 1]);
                case PUSH_SCOPE, POP_SCOPE, CLONE_SCOPE -> assigned.set(Bytecode.SCOPE);
                default -> {}
            }
            if (Instruction.fusedStore(code, pc) != Instruction.NO_REGISTER) {
                assigned.set(Instruction.fusedStore(code, pc));
            }
        }
        return assigned;
    }

    SwitchTable tableAt(int pc) {
        return (SwitchTable) Objects.requireNonNull(bytecode.constants[code[pc + 1]]);
    }

    /** The words of bytecode that have run, as far as branches tell. */
    static int executedSize(Body body) {
        int[] code = body.bytecode.code;
        int[] seen = body.feedback.seen;
        BitSet targets = new BitSet();
        boolean reached = true;
        int size = 0;
        for (int pc = 0, next; pc < code.length; pc = next) {
            next = Instruction.next(code, pc);
            if (reached || targets.get(pc) || (seen[pc] & Seen.ENTERED) != 0) {
                Opcode opcode = Instruction.opcode(code, pc);
                size += next - pc;
                if (opcode == Opcode.JUMP || (opcode.hasTarget() && (seen[pc] & Seen.JUMPED) != 0)) {
                    targets.set(Instruction.target(code, pc));
                }
                reached = opcode.fallsThrough() && (!opcode.hasTarget() || (seen[pc] & Seen.FELL_THROUGH) != 0);
            }
        }
        return size;
    }
}
