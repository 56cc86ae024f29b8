package dev.badak.compiler.build;

import dev.badak.compiler.ir.Allocation;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Operation;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Slot;
import dev.badak.feedback.Seen;
import dev.badak.runtime.BuiltinFunction;
import dev.badak.runtime.ForIn;
import dev.badak.runtime.IteratorRecord;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.Keys;
import dev.badak.values.Symbol;

/** {@code for…of}, destructuring and {@code for…in}. A plain array is stepped by index, with no iterator at all. */
final class IterationBuilder {
    private static final Routine OPEN = Routine.call(IteratorRecord.class, "open");
    private static final Routine STEP = Routine.call(IteratorRecord.class, "step");
    private static final Routine CLOSE = Routine.call(IteratorRecord.class, "close");
    private static final Routine OPEN_KEYS = Routine.call(ForIn.class, "open");
    private static final Routine STEP_KEYS = Routine.call(ForIn.class, "step").giving(Seen.STRING | Node.HOLE);

    private final GraphBuilder builder;
    private final Assembler asm;

    IterationBuilder(GraphBuilder builder) {
        this.builder = builder;
        this.asm = builder.assembler;
    }

    private boolean sawOnlyArrays() {
        return !asm.function.isDistrusted() && (asm.function.seen() & Seen.OTHER) == 0;
    }

    Node open(Node iterable) {
        if (sawOnlyArrays() && Seen.left(asm.function.seen()) != 0 && arraysIteratePlainly()) {
            Node array = builder.elements.plainArray(iterable);
            Node record = asm.add(Operation.ALLOCATE, Allocation.ARRAY_ITERATION, asm.realm(), array);
            asm.store(Slot.ITERATOR_INDEX, record, asm.constant(0));
            asm.store(Slot.ITERATOR_DONE, record, asm.graph.constant(false));
            return record;
        }
        return asm.invoke(OPEN, asm.realm(), iterable);
    }

    private boolean arraysIteratePlainly() {
        JSObject iterators = asm.intrinsic(Intrinsic.ARRAY_ITERATOR_PROTOTYPE);
        if (iterators == null) {
            return false;
        }
        Object values = builder.heap.constantProperty(asm.intrinsic(Intrinsic.ARRAY_PROTOTYPE), Symbol.ITERATOR);
        return BuiltinFunction.is(values, Intrinsic.ARRAY_PROTOTYPE, "values")
                && values instanceof BuiltinFunction builtin
                && builtin.realm == asm.realm
                && BuiltinFunction.is(
                        builder.heap.constantProperty(iterators, Keys.NEXT),
                        Intrinsic.ARRAY_ITERATOR_PROTOTYPE,
                        "next");
    }

    Node step(Node state) {
        if (!sawOnlyArrays() || (asm.function.seen() & Seen.ELEMENTS) == 0) {
            return unlessDone(asm.invoke(STEP, state));
        }
        Node record = asm.cast(state, IteratorRecord.class, "not an iterator");
        Node array = asm.guardPresent(asm.load(Slot.ITERATED_ARRAY, record), "not an array");
        asm.guard(asm.not(asm.load(Slot.ITERATOR_DONE, record)), "the iterator is done");
        Node index = asm.load(Slot.ITERATOR_INDEX, record);
        Path done = asm.fork(asm.add(Operation.INT_LESS, index, builder.elements.lengthOf(array)));
        Node value = builder.elements.present(array, index, asm.function.seen());
        asm.store(Slot.ITERATOR_INDEX, record, asm.add(Operation.INT_ADD, index, asm.constant(1)));
        Path more = asm.suspend();
        asm.resume(done);
        if ((asm.function.seen() & Seen.JUMPED) == 0) {
            asm.exit("a new branch");
        }
        asm.store(Slot.ITERATOR_DONE, record, asm.graph.constant(true));
        asm.function.jump(asm.function.operand(1), asm.undefined);
        asm.resume(more);
        return value;
    }

    private Node unlessDone(Node value) {
        Path more = asm.fork(asm.same(value, null));
        asm.function.jump(asm.function.operand(1), asm.undefined);
        asm.resume(more);
        return value;
    }

    void close(Node record) {
        JSObject iterators = asm.intrinsic(Intrinsic.ARRAY_ITERATOR_PROTOTYPE);
        if (record.is(Operation.ALLOCATE)
                && iterators != null
                && builder.heap.constantProperty(iterators, Keys.RETURN) == Heap.ABSENT) {
            asm.store(Slot.ITERATOR_DONE, record, asm.graph.constant(true));
        } else {
            asm.invoke(CLOSE, record);
        }
    }

    Node openKeys(Node value) {
        return asm.invoke(OPEN_KEYS, asm.realm(), value);
    }

    Node stepKeys(Node state) {
        return unlessDone(asm.invoke(STEP_KEYS, state));
    }
}
