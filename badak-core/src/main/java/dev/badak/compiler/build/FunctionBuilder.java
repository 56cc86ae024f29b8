package dev.badak.compiler.build;

import dev.badak.bytecode.Bytecode;
import dev.badak.bytecode.Instruction;
import dev.badak.bytecode.Opcode;
import dev.badak.bytecode.SwitchTable;
import dev.badak.compiler.ir.ArrayKind;
import dev.badak.compiler.ir.Block;
import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.FrameState;
import dev.badak.compiler.ir.Loop;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Operation;
import dev.badak.compiler.ir.Origin;
import dev.badak.compiler.ir.RegionEntry;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Slot;
import dev.badak.compiler.ir.Speculation;
import dev.badak.compiler.support.Guards;
import dev.badak.compiler.support.Values;
import dev.badak.feedback.Seen;
import dev.badak.interpreter.Body;
import dev.badak.runtime.Calls;
import dev.badak.runtime.Coroutine;
import dev.badak.runtime.Linkage;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Walks the bytecode of one function, compiled or inlined, and turns its control flow into blocks. */
@SuppressWarnings("NullAway") // A register is null only where it is dead.
final class FunctionBuilder {
    private static final Routine FORCE_EXIT = Routine.of(Effect.CHECKED_WRITE, Guards.class, "sometimes");
    private static final Routine EXCEPTION = Routine.of(Effect.FRESH, Values.class, "exception");
    private static final Routine SUSPEND = Routine.of(Effect.WRITE, Coroutine.class, "suspend");
    private static final Routine ARGUMENT = Routine.pure(Calls.class, "argument");

    final @Nullable Linkage linkage;
    final Body body;
    final Node callee;
    final @Nullable FunctionBuilder caller;

    /** How often the function runs for each run of the compiled one. */
    final double frequency;

    /** The paths that return, if the function is inlined. */
    final Join returns;

    /** The registers, then the accumulator. */
    Node[] values;

    int pc;

    private final GraphBuilder builder;
    private final Assembler asm;
    private final Flow flow;
    private final int[] code;
    private final int accumulator;
    private final @Nullable FrameState callerState;
    private final @Nullable Join[] pending;
    private final ArrayDeque<OpenLoop> openLoops = new ArrayDeque<>(2);
    private final BitSet handlers = new BitSet();
    private final InstructionBuilder instructions;
    private @Nullable Node calleeScope;

    private record OpenLoop(int end, Block header, BitSet phis) {}

    FunctionBuilder(
            GraphBuilder builder,
            Callee function,
            Node callee,
            @Nullable FunctionBuilder caller,
            @Nullable FrameState callerState,
            double frequency) {
        this.builder = builder;
        this.asm = builder.assembler;
        this.linkage = function.linkage();
        this.body = function.body();
        this.callee = callee;
        this.caller = caller;
        this.callerState = callerState;
        this.frequency = frequency;
        this.flow = builder.flowOf(body);
        this.code = body.bytecode.code;
        this.accumulator = body.bytecode.registerCount;
        this.pending = new Join[code.length];
        this.returns = new Join(asm);
        this.values = new Node[accumulator + 1];
        this.instructions = new InstructionBuilder(builder, this);
        Arrays.fill(values, asm.reference(null));
        Arrays.fill(values, Bytecode.UNDEFINED, body.bytecode.undefinedEnd, asm.undefined);
        values[accumulator] = asm.undefined;
        asm.function = this;
    }

    Node linkageNode() {
        return linkage != null ? asm.reference(linkage) : asm.load(Slot.LINKAGE, callee);
    }

    // Entry.

    void enter(Node self, Node[] arguments) {
        int parameters = body.template.parameterCount;
        System.arraycopy(arguments, 0, values, Bytecode.FIRST_PARAMETER, Math.min(arguments.length, parameters));
        if (body.template.needsArguments) {
            values[Bytecode.FIRST_PARAMETER + parameters] = builder.calls.argumentArray(arguments);
        }
        values[Bytecode.RECEIVER] = self;
        calleeScope = asm.scopes.scopeOf(callee, linkage);
        values[Bytecode.SCOPE] = calleeScope;
    }

    void enterWithArray(Node self, Node array) {
        Node[] arguments = new Node[body.template.parameterCount];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = asm.invoke(ARGUMENT, array, asm.constant(i));
        }
        enter(self, arguments);
        if (body.template.needsArguments) {
            values[Bytecode.FIRST_PARAMETER + arguments.length] = array;
        }
    }

    void enterRegion(Node frame, Node initialAccumulator) {
        BitSet live = flow.liveAt(asm.request.pc());
        for (int i = live.nextSetBit(0); i >= 0 && i < accumulator; i = live.nextSetBit(i + 1)) {
            if (i != Bytecode.UNDEFINED) {
                values[i] = asm.load(Slot.register(i), frame, i == Bytecode.SCOPE ? Object[].class : Object.class);
            }
        }
        values[accumulator] = initialAccumulator;
        asm.scopes.setDepth(values[Bytecode.SCOPE], asm.request.scopeDepth());
        pc = asm.request.pc();
        boolean trusted = !asm.request.cautious() && (seen() & Seen.MIXED_ENTRY) == 0;
        asm.graph.regionEntry = trusted ? new RegionEntry(stateHere(), asm.request.registerTypes()) : null;
    }

    // The walk.

    void walk(int start) {
        pc = start;
        while (pc < code.length) {
            int next = Instruction.next(code, pc);
            arrive();
            if (asm.isReachable() && flow.loopEndOf(pc) != Flow.NO_LOOP) {
                openLoop();
            }
            if (Instruction.opcode(code, pc) == Opcode.LOOP) {
                next = closeLoop(next);
            } else if (asm.isReachable()) {
                step();
            }
            pc = next;
        }
    }

    private void arrive() {
        Join join = pending[pc];
        if (join != null) {
            pending[pc] = null;
            if (asm.isReachable()) {
                join.add(only(flow.liveAt(pc), 0));
            }
            Node[] merged = join.finishAll();
            values = merged != null ? merged : values;
        }
        if (!asm.isReachable()) {
            return;
        }
        if (join != null && handlers.get(pc) && !wasEntered(pc)) {
            asm.exit(stateHere(), speculation("a first exception"));
        } else if (caller == null && builder.size() > builder.limits.nodes()) {
            asm.exit(stateHere(), new Speculation(origin(), Speculation.TOO_LARGE, 0));
        }
    }

    private void step() {
        if (!asm.hasCheckpoint()) {
            asm.setCheckpoint(stateHere());
            if (asm.request.forcedExits() != null) {
                Node force = asm.graph.newNode(Operation.INVOKE, FORCE_EXIT, asm.reference(asm.request.forcedExits()));
                asm.speculate(force, new Speculation(origin(), Speculation.STRESS, 0));
                asm.setCheckpoint(stateHere());
            }
        }
        int loaded = Instruction.fusedLoad(code, pc);
        if (loaded != Instruction.NO_REGISTER) {
            values[accumulator] = values[loaded];
        }
        Node result = instructions.build(Instruction.opcode(code, pc), values[accumulator]);
        values[accumulator] = result;
        int stored = Instruction.fusedStore(code, pc);
        if (stored != Instruction.NO_REGISTER) {
            values[stored] = result;
        }
    }

    private void openLoop() {
        int end = flow.loopEndOf(pc);
        Block header = new Block();
        header.headed = new Loop(header, stateHere(), origin().at(end));
        BitSet phis = flow.assignedIn(pc);
        phis.and(flow.liveAt(pc));
        asm.end(asm.graph.newNode(Operation.GOTO, null, select(phis)), header);
        for (int i = phis.nextSetBit(0); i >= 0; i = phis.nextSetBit(i + 1)) {
            values[i] =
                    asm.scopes.inheritDepth(header.addPhi(asm.graph.newPhi(Object.class, Node.ANYTHING)), values[i]);
        }
        asm.resume(new Path(header, null, 0, null));
        openLoops.push(new OpenLoop(end, header, phis));
    }

    /** Gives the position to go on at. */
    private int closeLoop(int next) {
        OpenLoop loop = openLoops.peek();
        if (asm.isReachable() && Instruction.fusedLoad(code, pc) != Instruction.NO_REGISTER) {
            values[accumulator] = values[Instruction.fusedLoad(code, pc)];
        }
        if (loop != null && loop.end == pc) {
            openLoops.pop();
            if (asm.isReachable()) {
                asm.add(Operation.POLL);
                asm.end(asm.graph.newNode(Operation.GOTO, null, select(loop.phis)), loop.header);
            }
            return next;
        }
        if (!asm.isReachable()) {
            return next;
        }
        // The region began inside this loop. That partial turn is done, and the loop proper follows.
        int header = Instruction.target(code, pc);
        builder.loopBoundaries.add(builder.size());
        jump(header);
        return header;
    }

    private Node[] select(BitSet registers) {
        Node[] selected = new Node[registers.cardinality()];
        for (int i = registers.nextSetBit(0), count = 0; i >= 0; i = registers.nextSetBit(i + 1)) {
            selected[count++] = values[i];
        }
        return selected;
    }

    // Leaving an instruction.

    void jump(int target) {
        jump(target, values[accumulator]);
    }

    void jump(int target, Node accumulatorValue) {
        if (!asm.isReachable()) {
            return;
        }
        if (pending[target] == null) {
            pending[target] = new Join(asm);
        }
        Node[] live = only(flow.liveAt(target), 0);
        live[accumulator] = flow.liveAt(target).get(accumulator) ? accumulatorValue : null;
        pending[target].add(live);
    }

    /** Jumps to the instruction's target if the condition holds. A side that was never taken becomes a guard. */
    void jumpIf(Node condition, Node accumulatorOnJump) {
        int target = Instruction.target(code, pc);
        int taken = isDistrusted() || condition.isConstant() || !asm.hasCheckpoint() ? -1 : seen();
        boolean jumped = (taken & Seen.JUMPED) != 0;
        boolean fell = (taken & Seen.FELL_THROUGH) != 0;
        // A loop keeps a real exit, so that the JVM can count its turns.
        boolean leavesLoop = !openLoops.isEmpty() && target > openLoops.peek().end;
        if (!fell) {
            asm.guard(jumped ? condition : asm.graph.constant(false), "a new branch");
            jump(target, accumulatorOnJump);
        } else if (!jumped && !leavesLoop) {
            asm.guard(asm.not(condition), "a new branch");
        } else {
            Path jumping = asm.fork(asm.not(condition));
            Path falling = asm.suspend();
            asm.resume(jumping);
            if (!jumped) {
                asm.exit("a new branch");
            }
            jump(target, accumulatorOnJump);
            asm.resume(falling);
        }
    }

    /** Cases that have never run leave for the interpreter. */
    void select(Node key) {
        SwitchTable table = flow.tableAt(pc);
        boolean fell = isDistrusted() || (seen() & Seen.FELL_THROUGH) != 0;
        int[] keys = new int[table.targets().length];
        int count = 0;
        for (int i = 0; i < keys.length; i++) {
            // Unless the default is in use, it serves as the way out for those cases.
            if (table.targets()[i] != SwitchTable.NO_CASE && (fell || wasEntered(table.targets()[i]))) {
                keys[count++] = table.low() + i;
            }
        }
        Path[] arms = asm.split(asm.graph.newNode(Operation.SWITCH, Arrays.copyOf(keys, count), key), count + 1);
        for (int i = 0; i <= count; i++) {
            asm.resume(arms[i]);
            if (i < count ? !wasEntered(table.targetOf(keys[i])) : !fell) {
                asm.exit("a new case");
            } else if (i < count) {
                jump(table.targetOf(keys[i]));
            }
        }
    }

    private boolean wasEntered(int target) {
        return isDistrusted() || (body.feedback.seen[target] & Seen.ENTERED) != 0;
    }

    void leave(Node result) {
        if (caller != null) {
            returns.add(result);
        } else {
            asm.end(asm.graph.newNode(Operation.RETURN, null, result));
        }
    }

    void suspend(Node coroutine, Node result) {
        Node[] saved = Arrays.copyOf(only(flow.liveDuring(pc), 0), accumulator);
        for (int i = 0; i < saved.length; i++) {
            saved[i] = saved[i] != null ? saved[i] : asm.reference(null);
        }
        asm.invoke(SUSPEND, coroutine, asm.add(Operation.NEW_ARRAY, ArrayKind.SLOTS, saved), asm.constant(pc));
        leave(result);
    }

    void raise(Node value) {
        if (isInsideTry()) {
            throwToHandler(value);
        } else {
            asm.end(asm.graph.newNode(Operation.THROW, null, asm.invoke(EXCEPTION, value)));
        }
    }

    boolean isInsideTry() {
        return body.bytecode.handlerAt(pc) != Bytecode.NO_HANDLER || (caller != null && caller.isInsideTry());
    }

    void throwToHandler(Node value) {
        int handler = body.bytecode.handlerAt(pc);
        if (handler == Bytecode.NO_HANDLER) {
            caller.throwToHandler(value);
        } else {
            handlers.set(handler);
            jump(handler, value);
        }
    }

    // Feedback and states.

    int seen() {
        return body.feedback.seen[pc];
    }

    boolean isDistrusted() {
        return asm.request.cautious() || (seen() & Seen.DISTRUSTED) != 0;
    }

    boolean isStrict() {
        return body.template.isStrictAt(pc);
    }

    int operand(int position) {
        return code[pc + 1 + position];
    }

    Node register(int position) {
        return values[operand(position)];
    }

    /** The values of the list whose count is the operand at this position. */
    Node[] registerList(int position) {
        Node[] list = new Node[operand(position)];
        for (int i = 0; i < list.length; i++) {
            list[i] = register(position + 1 + i);
        }
        return list;
    }

    Origin origin() {
        return new Origin(body, pc, callerState == null ? null : callerState.origin);
    }

    Speculation speculation(String reason) {
        return new Speculation(origin(), reason, Seen.DISTRUSTED);
    }

    private FrameState stateHere() {
        return state(only(flow.liveAt(pc), 1), FrameState.Resumption.REPEAT);
    }

    /** The state of this function while the current instruction's callee runs. */
    FrameState stateDuringCall(FrameState.Resumption resumption, @Nullable Node kept) {
        Node[] live = only(flow.liveDuring(pc), 1);
        live[accumulator] = kept;
        return state(live, resumption);
    }

    private FrameState state(Node[] live, FrameState.Resumption resumption) {
        live[accumulator + 1] = callee;
        if (live[Bytecode.SCOPE] == calleeScope) {
            live[Bytecode.SCOPE] = null;
        }
        return new FrameState(origin(), resumption, live, callerState);
    }

    private Node[] only(BitSet live, int extraRoom) {
        Node[] kept = new Node[values.length + extraRoom];
        for (int i = live.nextSetBit(0); i >= 0; i = live.nextSetBit(i + 1)) {
            kept[i] = values[i];
        }
        return kept;
    }
}
