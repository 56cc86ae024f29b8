package dev.badak.compiler.build;

import dev.badak.compiler.ir.Block;
import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.FrameState;
import dev.badak.compiler.ir.Loop;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Operation;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Slot;
import dev.badak.compiler.support.ArrayLoop;
import dev.badak.feedback.Seen;
import dev.badak.runtime.Accessor;
import dev.badak.runtime.BuiltinFunction;
import dev.badak.runtime.Convert;
import dev.badak.runtime.Elements;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.Keys;
import dev.badak.values.Symbol;
import org.jspecify.annotations.Nullable;

/** Builds the loop of {@code forEach}, {@code map} and their kin in the caller, with the callback inlined in it. */
final class ArrayLoopBuilder {
    /** How many elements an array is taken to have, for deciding whether the callback is worth inlining. */
    private static final int TYPICAL_LENGTH = 8;

    private static final Routine NEW_RESULT = Routine.of(Effect.FRESH, ArrayLoop.class, "newResult");

    // Nothing reads the result before the loop ends, so these name no memory.
    private static final Routine DEFINE = Routine.of(Effect.WRITE, ArrayLoop.class, "define");
    private static final Routine APPEND = Routine.of(Effect.WRITE, JSArray.class, "append");
    private static final Routine TO_BOOLEAN = Routine.pure(Convert.class, "toBoolean", Object.class);
    private static final Routine CAPACITY = Routine.pure(Elements.class, "capacity");

    private final GraphBuilder builder;
    private final Assembler asm;
    private final ArrayLoop loop;
    private final CallBuilder.Call call;
    private final FunctionBuilder caller;
    private final Node callback;
    private final Node self;

    ArrayLoopBuilder(GraphBuilder builder, ArrayLoop loop, CallBuilder.Call call) {
        this.builder = builder;
        this.asm = builder.assembler;
        this.loop = loop;
        this.call = call;
        this.caller = asm.function;
        this.callback = call.arguments().length > 0 ? call.arguments()[0] : asm.undefined;
        this.self = loop != ArrayLoop.REDUCE && call.arguments().length > 1 ? call.arguments()[1] : asm.undefined;
    }

    /** The method's result, or null to call it after all. {@code kinds} are those of the elements seen. */
    @Nullable
    Node build(int kinds) {
        Callee function = CallBuilder.knownClosure(callback);
        int count = (int) Math.min(Math.max(call.count(), 1) * (long) TYPICAL_LENGTH, Integer.MAX_VALUE);
        if (function == null
                || function.code().template.isClassConstructor()
                || (loop == ArrayLoop.REDUCE && call.arguments().length < 2)
                || !builder.inliner.accepts(function, count)
                || ((loop == ArrayLoop.MAP || loop == ArrayLoop.FILTER) && !makesPlainArrays())) {
            return null;
        }
        Node array = builder.elements.plainArray(call.self());
        Node length = builder.elements.lengthOf(array);
        if (loop == ArrayLoop.MAP) {
            Node capacity = asm.invoke(CAPACITY, asm.load(Slot.ELEMENTS, array));
            asm.guard(asm.not(asm.add(Operation.INT_LESS, capacity, length)), "a sparse array");
        }
        Node initial = initialTotal(length);
        Block header = new Block();
        header.headed =
                new Loop(header, state(array, length, asm.constant(0), initial, asm.undefined), caller.origin());
        Node index = header.addPhi(asm.graph.newPhi(int.class, Seen.INT));
        Node total = header.addPhi(asm.graph.newPhi(Object.class, Node.ANYTHING));
        if (!asm.isReachable()) {
            return asm.undefined;
        }
        asm.end(asm.graph.newNode(Operation.GOTO, null, asm.constant(0), initial), header);
        asm.resume(new Path(header, null, 0, null));
        asm.setCheckpoint(state(array, length, index, total, asm.undefined));

        Join results = new Join(asm);
        Path finished = asm.fork(asm.add(Operation.INT_LESS, index, length));
        Node element = builder.elements.present(array, index, kinds);
        Node[] arguments = loop == ArrayLoop.REDUCE
                ? new Node[] {total, element, asm.box(index), array}
                : new Node[] {element, asm.box(index), array};
        Node reply = builder.inliner.inline(
                callback,
                function,
                CallBuilder.Call.of(self, arguments, false).counted(count),
                state(array, length, index, total, element));
        use(reply, element, index, total, results);
        Node next = asm.add(Operation.INT_ADD, index, asm.constant(1));
        asm.add(Operation.POLL);
        asm.end(asm.graph.newNode(Operation.GOTO, null, next, loop == ArrayLoop.REDUCE ? reply : total), header);
        asm.resume(finished);
        results.add(total);
        return results.finish();
    }

    private boolean makesPlainArrays() {
        JSObject constructor = asm.intrinsic(Intrinsic.ARRAY);
        return constructor != null
                && builder.heap.constantProperty(asm.intrinsic(Intrinsic.ARRAY_PROTOTYPE), Keys.CONSTRUCTOR)
                        == constructor
                && builder.heap.constantProperty(constructor, Symbol.SPECIES) instanceof Accessor species
                && BuiltinFunction.is(species.getter(), Intrinsic.ARRAY, "@@species");
    }

    private Node initialTotal(Node length) {
        return switch (loop) {
            case MAP, FILTER ->
                asm.allocated(asm.invoke(NEW_RESULT, asm.realm(), loop == ArrayLoop.MAP ? length : asm.constant(0)));
            case SOME, EVERY -> asm.reference(loop == ArrayLoop.EVERY);
            case FIND_INDEX -> asm.reference(-1);
            case REDUCE -> call.arguments()[1];
            case FOR_EACH, FIND -> asm.undefined;
        };
    }

    private void use(Node reply, Node element, Node index, Node total, Join results) {
        if (loop == ArrayLoop.MAP) {
            asm.invoke(DEFINE, total, index, reply);
        } else if (loop == ArrayLoop.FILTER) {
            Join both = new Join(asm);
            Path rejected = asm.fork(asm.add(Operation.TRUTHY, TO_BOOLEAN, reply));
            asm.invoke(APPEND, total, element);
            both.add();
            asm.resume(rejected);
            both.add();
            both.finishAll();
        } else if (loop.stopsEarly()) {
            Node truth = asm.add(Operation.TRUTHY, TO_BOOLEAN, reply);
            Path goesOn = asm.fork(loop == ArrayLoop.EVERY ? asm.not(truth) : truth);
            results.add(
                    loop == ArrayLoop.FIND
                            ? element
                            : loop == ArrayLoop.FIND_INDEX ? asm.box(index) : asm.reference(loop == ArrayLoop.SOME));
            asm.resume(goesOn);
        }
    }

    /** In the order of {@link ArrayLoop.Position}. */
    private FrameState state(Node array, Node length, Node index, Node total, Node element) {
        Node[] values = {asm.reference(loop), array, callback, self, length, index, total, element};
        return new FrameState(
                caller.origin(),
                FrameState.Resumption.ARRAY_LOOP,
                values,
                caller.stateDuringCall(call.resumption(), call.kept()));
    }
}
