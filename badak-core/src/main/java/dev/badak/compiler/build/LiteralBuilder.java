package dev.badak.compiler.build;

import dev.badak.compiler.ir.Allocation;
import dev.badak.compiler.ir.ArrayKind;
import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Operation;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Slot;
import dev.badak.compiler.support.ArrayAccess;
import dev.badak.compiler.support.Values;
import dev.badak.feedback.AllocationSite;
import dev.badak.feedback.Seen;
import dev.badak.runtime.Elements;
import dev.badak.runtime.Field;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Linkage;
import dev.badak.runtime.RawArguments;
import dev.badak.runtime.Shape;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Allocates objects, arrays and closures in the open, so that those that do not escape can be removed. */
final class LiteralBuilder {
    private static final Routine CREATE_OBJECT = Routine.of(Effect.FRESH, AllocationSite.class, "createObject");
    private static final Routine CREATE_ARRAY = Routine.of(Effect.FRESH, AllocationSite.class, "createArray");
    private static final Routine COPY = Routine.of(Effect.FRESH, ArrayAccess.class, "copy");
    private static final Routine REST = Routine.of(Effect.FRESH, RawArguments.class, "rest");
    private static final Routine WITH_LENGTH = Routine.of(Effect.CHECKED_WRITE, ArrayAccess.class, "withLength");

    private final Assembler asm;

    LiteralBuilder(Assembler asm) {
        this.asm = asm;
    }

    private AllocationSite site() {
        return asm.function.body.allocationAt(asm.function.pc);
    }

    Node closure(int index, Node scope) {
        Linkage child = asm.function.linkage == null ? null : asm.function.linkage.existingChild(index);
        // A function's second closure breaks an assumption, so the first two are left to the runtime.
        if (child == null || child.closureCount < 2 || child.code.template.isClassConstructor()) {
            // Code for every realm has no assumption of its own to break.
            Routine routine = Routine.of(asm.realm == null ? Effect.FRESH : Effect.CALL, Values.class, "newClosure");
            return asm.allocated(asm.invoke(routine, asm.function.linkageNode(), asm.constant(index), scope));
        }
        return asm.allocated(asm.add(
                Operation.ALLOCATE,
                Allocation.CLOSURE,
                asm.reference(child.closureShape()),
                asm.reference(child.closurePrototype()),
                asm.reference(child),
                scope));
    }

    Node emptyObject(Shape shape, Node prototype) {
        Node object = asm.add(Operation.ALLOCATE, Allocation.object(shape), asm.reference(shape), prototype);
        if (prototype.constant() instanceof JSObject known) {
            asm.hint(object, shape, known);
        }
        return object;
    }

    Node object(Node[] values) {
        Shape shape = site().template().shape();
        if (asm.function.isDistrusted() && shape.hasDoubles()) {
            return asm.allocated(asm.invoke(CREATE_OBJECT, asm.reference(site()), asm.realm(), list(values)));
        }
        Field[] fields = shape.fields();
        Node[] contents = new Node[values.length];
        for (int i = 0; i < values.length; i++) {
            contents[i] = contentFor(fields[i], values[i]);
        }
        int inline = Math.min(values.length, shape.inlineCapacity);
        Node overflow = inline == values.length
                ? null
                : asm.add(Operation.NEW_ARRAY, ArrayKind.SLOTS, Arrays.copyOfRange(contents, inline, values.length));
        Node object = emptyObject(shape, asm.load(Slot.OBJECT_PROTOTYPE, asm.realm()));
        for (int i = 0; i < inline; i++) {
            asm.store(Slot.property(fields[i]), object, contents[i]);
        }
        if (overflow != null) {
            asm.store(Slot.OVERFLOW, object, overflow);
        }
        return asm.allocated(object);
    }

    /** What a new field's slot holds for a value. */
    Node contentFor(Field field, Node value) {
        return field.storage == Field.Storage.DOUBLE
                ? asm.add(Operation.ALLOCATE, Allocation.doubleCell(field.key), asm.unboxNumber(value))
                : value;
    }

    Node array(Node[] values) {
        Elements.Kind kind = site().kind();
        if (values.length == 0) {
            return wrap(asm.reference(Elements.empty(kind)), 0);
        }
        boolean numeric = true;
        for (Node value : values) {
            numeric &= (value.types & Seen.NUMBER) != 0;
        }
        if (kind != Elements.Kind.OBJECT && (!numeric || asm.function.isDistrusted())) {
            return asm.allocated(asm.invoke(CREATE_ARRAY, asm.reference(site()), asm.realm(), list(values)));
        }
        return filled(kind, values);
    }

    private Node filled(Elements.Kind kind, Node[] values) {
        Node[] stored = new Node[values.length];
        for (int i = 0; i < values.length; i++) {
            stored[i] = ElementBuilder.storable(asm, values[i], kind);
        }
        return wrap(asm.add(Operation.NEW_ARRAY, ArrayKind.of(kind), stored), values.length);
    }

    Node constantArray(@Nullable Object[] constants) {
        return wrap(asm.invoke(COPY, asm.reference(site().boilerplate(constants))), constants.length);
    }

    /** {@code new Array(length)}. */
    Node arrayOfLength(Node length) {
        if (length.isIntConstant() && length.intValue() == 0) {
            return array(Node.NO_INPUTS);
        }
        Node prototype = asm.arrayPrototype();
        return asm.allocated(
                asm.check(WITH_LENGTH, "an invalid length", prototype, length, asm.reference(site().kind())));
    }

    Node rest(Node arguments, int from) {
        if (!arguments.is(Operation.NEW_ARRAY)) {
            return asm.allocated(asm.invoke(REST, asm.realm(), arguments, asm.constant(from)));
        }
        int count = arguments.inputs.length;
        return filled(Elements.Kind.OBJECT, Arrays.copyOfRange(arguments.inputs, Math.min(from, count), count));
    }

    private Node wrap(Node elements, int length) {
        Node shape = asm.reference(JSArray.SHAPE);
        Node prototype = asm.arrayPrototype();
        return asm.allocated(
                asm.add(Operation.ALLOCATE, Allocation.ARRAY, shape, prototype, elements, asm.constant(length)));
    }

    /** An array for a routine to keep. */
    private Node list(Node[] values) {
        return asm.add(Operation.NEW_ARRAY, ArrayKind.OBJECT_ELEMENTS, values);
    }
}
