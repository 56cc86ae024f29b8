package dev.badak.interpreter;

import dev.badak.bytecode.Bytecode;
import dev.badak.bytecode.BytecodePrinter;
import dev.badak.bytecode.FunctionTemplate;
import dev.badak.bytecode.Instruction;
import dev.badak.bytecode.Op;
import dev.badak.feedback.AllocationSite;
import dev.badak.feedback.Feedback;
import dev.badak.runtime.CodeRegistry;
import dev.badak.runtime.StackFrame;
import dev.badak.values.PropertyKey;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A function that has been called: its bytecode, and what the interpreter keeps beside it. */
public final class Body implements CodeRegistry.FrameSource {
    public final FunctionTemplate template;
    public final Bytecode bytecode;
    public Feedback feedback = Feedback.COLD;

    final int id;

    /** The bytecode and one word more, so that the loop can fetch a first operand before it knows the opcode. */
    final int[] code;

    /** Copied from the bytecode, to save each call a load. */
    final int registerCount;

    final int undefinedEnd;

    /** How many arguments have a register of their own, or -1 if the function needs them as an array too. */
    final int directArguments;

    private final CodeSpace space;

    /** For each literal site, then for each call site that has built an array. */
    private final @Nullable AllocationSite[] allocations;

    private int coldRuns;

    @SuppressWarnings("NullAway") // The registry only keeps the reference.
    Body(CodeSpace space, FunctionTemplate template) {
        this.space = space;
        this.template = template;
        this.bytecode = template.bytecode();
        this.code = Arrays.copyOf(bytecode.code, bytecode.code.length + 1);
        this.allocations = new AllocationSite[bytecode.sites.literals() + bytecode.sites.calls()];
        this.registerCount = bytecode.registerCount;
        this.undefinedEnd = bytecode.undefinedEnd;
        this.directArguments = template.needsArguments ? -1 : template.parameterCount;
        this.id = CodeRegistry.register(this);
        if (space.bytecodeDump != null) {
            space.bytecodeDump.accept(BytecodePrinter.print(template));
        }
        if (space.coldRuns == 0 || !Feedback.canRunCold(bytecode)) {
            warmUp();
        }
    }

    public int id() {
        return id;
    }

    public boolean isWarm() {
        return feedback != Feedback.COLD;
    }

    /** What a call that ended at this position is charged. A jump over much code must not make it look hot. */
    int costOfCall(int words) {
        return 16 + Math.min(Math.abs(words), 200);
    }

    void countColdRun() {
        if (++coldRuns >= space.coldRuns) {
            warmUp();
        }
    }

    private void warmUp() {
        Consumer<String> trace = space.cacheTrace;
        feedback = new Feedback(
                bytecode,
                trace == null
                        ? null
                        : (pc, key, entries) ->
                                trace.accept("[ic] ." + key + " in " + new StackFrame(template, pc) + ": " + entries));
    }

    @Nullable
    Optimizer optimizer() {
        return space.optimizer;
    }

    /** A number that changes whenever the feedback or a literal's kind widens. */
    public int fingerprint() {
        int sum = feedback.fingerprint();
        for (AllocationSite site : allocations) {
            sum += site == null ? 0 : site.kind().ordinal();
        }
        return sum;
    }

    /** The site of the literal, or of the {@code new Array}, at this position. */
    public AllocationSite allocationAt(int pc) {
        int opcode = code[pc] & Instruction.OPCODE_MASK;
        int index = code[pc + 1] + (opcode == Op.CONSTRUCT ? bytecode.sites.literals() : 0);
        AllocationSite site = allocations[index];
        if (site == null) {
            site = new AllocationSite(
                    opcode == Op.CREATE_OBJECT ? (PropertyKey[]) bytecode.constants[code[pc + 2]] : null);
            allocations[index] = site;
        }
        return site;
    }

    @Override
    public void addFrames(int position, List<StackFrame> frames) {
        frames.add(new StackFrame(template, position));
    }
}
