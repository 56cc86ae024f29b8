package dev.badak.compiler.build;

import dev.badak.compiler.ir.FrameState;
import dev.badak.compiler.ir.Node;
import dev.badak.interpreter.Body;
import dev.badak.runtime.Linkage;
import java.util.HashMap;
import java.util.Map;

/** Decides which calls to inline, and builds their callees in place. */
final class Inliner {
    /** In words of bytecode that have run. A function this small is no larger than the call to it. */
    private static final int TINY = 30;

    /** A larger one is inlined only into a loop. Each copy is more work for HotSpot, which large programs wait for. */
    private static final int SMALL = 100;

    private static final int LARGEST = 250;
    private static final int MAX_TINY_WORDS = 3000;
    private static final int MAX_DEPTH = 7;

    /** Calls for each run of the compiled function. */
    private static final double MIN_FREQUENCY = 0.2;

    /** Calls this frequent are in a loop, and may use three times the limit. */
    private static final double HOT_FREQUENCY = 2;

    private final GraphBuilder builder;
    private final Map<Body, Integer> sizes = new HashMap<>();
    private int inlinedWords;

    Inliner(GraphBuilder builder) {
        this.builder = builder;
    }

    boolean accepts(Callee function, int count) {
        Assembler asm = builder.assembler;
        Body body = function.code().existingBody();
        Linkage linkage = function.linkage();
        if (body == null
                || !body.isWarm()
                || body.feedback.invocations == 0
                || (linkage != null && linkage.realm != asm.realm)) {
            return false;
        }
        boolean suspends = switch (body.template.kind) {
            case GENERATOR, ASYNC, ASYNC_GENERATOR, TOP_LEVEL -> true;
            default -> false;
        };
        if (suspends || body.bytecode.code.length > 8 * LARGEST || !hasRoomInChain(body)) {
            return false;
        }
        int size = sizeOf(body);
        double frequency = frequencyOf(count);
        int limit = builder.limits.inlinedWords();
        int total = sizeOf(asm.request.body()) + inlinedWords + size;
        if (size <= TINY) {
            return inlinedWords <= MAX_TINY_WORDS;
        }
        return frequency >= HOT_FREQUENCY
                ? size <= LARGEST && total <= 3 * limit
                : frequency >= MIN_FREQUENCY && size <= SMALL && total <= limit;
    }

    private boolean hasRoomInChain(Body body) {
        int depth = 0;
        int recursions = 0;
        for (FunctionBuilder active = builder.assembler.function; active != null; active = active.caller) {
            depth++;
            recursions += active.body == body ? 1 : 0;
        }
        return depth < MAX_DEPTH && recursions < 2;
    }

    private double frequencyOf(int count) {
        FunctionBuilder function = builder.assembler.function;
        return function.frequency * (count < 0 ? 1 : (double) count / Math.max(1, function.body.feedback.invocations));
    }

    private int sizeOf(Body body) {
        Integer size = sizes.get(body);
        if (size == null) {
            size = Flow.executedSize(body);
            sizes.put(body, size);
        }
        return size;
    }

    /** {@code state} is what waits for the callee to return. */
    Node inline(Node closure, Callee function, CallBuilder.Call call, FrameState state) {
        Assembler asm = builder.assembler;
        if (!asm.isReachable()) {
            return asm.undefined;
        }
        FunctionBuilder caller = asm.function;
        FunctionBuilder callee =
                new FunctionBuilder(builder, function, closure, caller, state, frequencyOf(call.count()));
        inlinedWords += sizeOf(callee.body);
        callee.enter(call.self(), call.arguments());
        callee.walk(0);
        asm.function = caller;
        return callee.returns.finish();
    }
}
