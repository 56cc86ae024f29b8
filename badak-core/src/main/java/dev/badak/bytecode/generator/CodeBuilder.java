package dev.badak.bytecode.generator;

import static dev.badak.bytecode.Instruction.NO_REGISTER;

import dev.badak.bytecode.Bytecode;
import dev.badak.bytecode.Failure;
import dev.badak.bytecode.FunctionTemplate;
import dev.badak.bytecode.Instruction;
import dev.badak.bytecode.Opcode;
import dev.badak.bytecode.Operand;
import dev.badak.bytecode.RuntimeCall;
import dev.badak.syntax.Expr;
import dev.badak.syntax.Source;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Assembles the instructions of one function, and hands out its registers. It numbers the feedback sites, so callers
 * leave that operand out. A load waits for the next instruction to carry it, and a store joins the instruction before
 * it. Whatever is emitted where control cannot reach is dropped.
 */
final class CodeBuilder {
    private static final int NOWHERE = -1;

    private final IntList code = new IntList();
    private final Pool constants = new Pool();
    private final Pool keys = new Pool();
    private final ArrayList<FunctionTemplate> functions = new ArrayList<>();
    private final IntList ranges = new IntList();
    private final ArrayList<Label> handlers = new ArrayList<>();
    private final IntList strictRanges = new IntList();
    private final PositionTable.Builder positions;

    private int propertySites;
    private int callSites;
    private int literalSites;
    private int nextRegister;
    private int registerCount;

    private boolean reachable = true;

    /** The last instruction, while it may still be changed. */
    private int previous = NOWHERE;

    private int lastLoopHeader = NOWHERE;

    /** The register whose load has not been emitted yet. */
    private int pendingLoad = NO_REGISTER;

    /** A register that is known to equal the accumulator, before any pending load. */
    private int mirrored = NO_REGISTER;

    CodeBuilder(Source source, int start, int fixedRegisters) {
        positions = new PositionTable.Builder(source, start);
        nextRegister = fixedRegisters;
        registerCount = fixedRegisters;
    }

    Bytecode build(int undefinedEnd) {
        int[] table = new int[handlers.size() * 3];
        for (int i = 0; i < handlers.size(); i++) {
            table[3 * i] = ranges.get(2 * i);
            table[3 * i + 1] = ranges.get(2 * i + 1);
            table[3 * i + 2] = handlers.get(i).position;
        }
        @Nullable Object[] constantArray = new Object[constants.size()];
        constants.copyTo(constantArray);
        PropertyKey[] keyArray = new PropertyKey[keys.size()];
        keys.copyTo(keyArray);
        return new Bytecode(
                code.toArray(),
                constantArray,
                keyArray,
                functions.toArray(new FunctionTemplate[0]),
                registerCount,
                undefinedEnd,
                new Bytecode.SiteCounts(propertySites, callSites, literalSites),
                positions.build(),
                table,
                strictRanges.toArray());
    }

    // Registers.

    int newRegister() {
        registerCount = Math.max(registerCount, nextRegister + 1);
        return nextRegister++;
    }

    /** The first free register. Passing it to {@link #release} frees all that were taken since. */
    int registerMark() {
        return nextRegister;
    }

    void release(int mark) {
        nextRegister = mark;
    }

    /** Stores the accumulator in a new register. */
    int spill() {
        int register = newRegister();
        store(register);
        return register;
    }

    /** A register that holds the constant. Overwrites the accumulator. */
    int registerWith(@Nullable Object constant) {
        if (constant instanceof Undefined) {
            return Bytecode.UNDEFINED;
        }
        loadConstant(constant);
        return spill();
    }

    // Moves.

    void load(int register) {
        pendingLoad = register == mirrored || !reachable ? NO_REGISTER : register;
    }

    void loadUndefined() {
        load(Bytecode.UNDEFINED);
    }

    /** Null is the hole. */
    void loadConstant(@Nullable Object value) {
        if (value instanceof Undefined) {
            loadUndefined();
        } else {
            emit(Opcode.LOAD_CONSTANT, constant(value));
        }
    }

    void store(int register) {
        if (!reachable || register == (pendingLoad == NO_REGISTER ? mirrored : pendingLoad)) {
            return;
        }
        flushLoad();
        if (canFuse(register) && acceptsStore()) {
            code.set(previous, code.get(previous) | (register + 1) << Instruction.STORE_SHIFT);
        } else {
            emit(Opcode.STORE, register);
        }
        mirrored = register;
    }

    void move(int from, int to) {
        load(from);
        store(to);
    }

    /** Says that nothing will read what the accumulator now holds. */
    void discard() {
        pendingLoad = NO_REGISTER;
    }

    private static boolean canFuse(int register) {
        return register < Instruction.REGISTER_MASK;
    }

    private boolean acceptsStore() {
        if (previous == NOWHERE || code.get(previous) >>> Instruction.STORE_SHIFT != 0) {
            return false;
        }
        Opcode opcode = Opcode.at(code.get(previous) & Instruction.OPCODE_MASK);
        return !opcode.hasTarget() && opcode != Opcode.SWITCH && opcode != Opcode.SUSPEND;
    }

    private void flushLoad() {
        int register = pendingLoad;
        if (register != NO_REGISTER) {
            emit(Opcode.LOAD, register);
            mirrored = register;
        }
    }

    // Pools and positions.

    int constant(@Nullable Object value) {
        return constants.indexOf(value);
    }

    int key(PropertyKey key) {
        return keys.indexOf(key);
    }

    int key(String name) {
        return key(PropertyKey.of(name));
    }

    int function(FunctionTemplate template) {
        functions.add(template);
        return functions.size() - 1;
    }

    /** Sets the source offset of the instructions that follow. */
    void at(int offset) {
        positions.moveTo(offset);
    }

    /** Names the callee or iterable of the instruction that was just emitted. */
    void nameSubject(Expr subject) {
        if (reachable) {
            positions.addSubject(previous, subject);
        }
    }

    /** Says that the last instruction loads a property in order to call it. */
    void markMethodLoad() {
        if (reachable) {
            positions.addMethodLoad(previous);
        }
    }

    // Instructions.

    void emit(Opcode opcode) {
        begin(opcode);
    }

    void emit(Opcode opcode, int a) {
        if (begin(opcode)) {
            code.add(a);
        }
    }

    void emit(Opcode opcode, int a, int b) {
        if (begin(opcode)) {
            code.add(a);
            code.add(b);
        }
    }

    void emit(Opcode opcode, int a, int b, int c, int d) {
        if (begin(opcode)) {
            code.add(a);
            code.add(b);
            code.add(c);
            code.add(d);
        }
    }

    /** Ends the instruction that was just emitted with its list of registers. */
    void registerList(int... registers) {
        if (reachable) {
            code.add(registers.length);
            for (int register : registers) {
                code.add(register);
            }
        }
    }

    void runtime(RuntimeCall call, int... arguments) {
        emit(Opcode.CALL_RUNTIME, call.ordinal());
        registerList(arguments);
    }

    void fail(Failure failure, String subject) {
        int mark = registerMark();
        runtime(RuntimeCall.THROW_ERROR, registerWith(failure), registerWith(subject));
        release(mark);
    }

    private boolean begin(Opcode opcode) {
        if (!reachable) {
            return false;
        }
        if (opcode.accumulator == Opcode.Accumulator.WRITE) {
            discard();
        } else if (!canFuse(pendingLoad)) {
            flushLoad();
        }
        previous = code.size();
        positions.addInstruction(previous);
        code.add(opcode.ordinal() | (pendingLoad + 1) << Instruction.LOAD_SHIFT);
        if (pendingLoad != NO_REGISTER) {
            mirrored = pendingLoad;
            discard();
        }
        // Instructions change the receiver and the scope without naming them.
        if (opcode.writesAccumulator() || mirrored == Bytecode.SCOPE || opcode == Opcode.UNWRAP_THIS) {
            mirrored = NO_REGISTER;
        }
        if (!opcode.operands.isEmpty()) {
            addSite(opcode.operands.get(0));
        }
        reachable = opcode.fallsThrough();
        return true;
    }

    private void addSite(Operand first) {
        if (first == Operand.PROPERTY_SITE) {
            code.add(propertySites++);
        } else if (first == Operand.CALL_SITE) {
            code.add(callSites++);
        } else if (first == Operand.LITERAL_SITE) {
            code.add(literalSites++);
        }
    }

    // Control flow.

    boolean isReachable() {
        return reachable;
    }

    void jump(Label target) {
        if (begin(Opcode.JUMP)) {
            addTarget(target);
        }
    }

    void jumpIf(Opcode test, boolean sense, Label target) {
        jumpWith(test, sense ? 1 : 0, target);
    }

    void jumpIf(Opcode test, int operand, boolean sense, Label target) {
        if (begin(test)) {
            code.add(operand);
            code.add(sense ? 1 : 0);
            addTarget(target);
        }
    }

    void jumpIfSame(@Nullable Object value, boolean sense, Label target) {
        jumpIf(Opcode.JUMP_IF_SAME, constant(value), sense, target);
    }

    void jumpWith(Opcode opcode, int operand, Label target) {
        if (begin(opcode)) {
            code.add(operand);
            addTarget(target);
        }
    }

    private void addTarget(Label target) {
        code.add(target.lastUse);
        target.lastUse = code.size() - 1;
    }

    void bind(Label label) {
        dropJumpTo(label);
        if (!label.isUsed()) {
            return;
        }
        flushLoad();
        label.position = code.size();
        for (int use = label.lastUse; use != Label.NONE; ) {
            int earlier = code.get(use);
            code.set(use, label.position);
            use = earlier;
        }
        reachable = true;
        previous = NOWHERE;
        mirrored = NO_REGISTER;
    }

    /** Takes back a JUMP to the next instruction. */
    private void dropJumpTo(Label label) {
        if (previous == NOWHERE || label.lastUse != previous + 1) {
            return;
        }
        int word = code.get(previous);
        pendingLoad = (word >>> Instruction.LOAD_SHIFT) - 1;
        label.lastUse = code.get(label.lastUse);
        code.truncate(previous);
        reachable = true;
        previous = NOWHERE;
        mirrored = NO_REGISTER;
    }

    /** Gives the header, for {@link #endLoop}. */
    int beginLoop() {
        discard();
        if (lastLoopHeader == code.size()) {
            emit(Opcode.NOP);
        }
        mirrored = NO_REGISTER;
        lastLoopHeader = boundary();
        return lastLoopHeader;
    }

    void endLoop(int header) {
        discard();
        emit(Opcode.LOOP, header);
    }

    /** The position of the next instruction, as the start or end of a range. */
    int boundary() {
        previous = NOWHERE;
        return code.size();
    }

    /** Ends a protected range, and gives the label of its handler. */
    Label endRange(int start) {
        if (start == code.size()) {
            emit(Opcode.NOP);
        }
        Label handler = new Label();
        if (start < code.size()) {
            handler.inTable = true;
            ranges.add(start);
            ranges.add(boundary());
            handlers.add(handler);
        }
        return handler;
    }

    void endStrictRange(int start) {
        strictRanges.add(start);
        strictRanges.add(boundary());
    }
}
