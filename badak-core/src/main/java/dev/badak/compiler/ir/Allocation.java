package dev.badak.compiler.ir;

import dev.badak.runtime.AllocationSampler;
import dev.badak.runtime.Closure;
import dev.badak.runtime.DoubleCell;
import dev.badak.runtime.InlineFields;
import dev.badak.runtime.IteratorRecord;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.Shape;
import dev.badak.values.PropertyKey;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A constructor that does nothing but keep its arguments. {@code slots} says where, or null for a private field. */
public record Allocation(java.lang.reflect.Constructor<?> constructor, List<@Nullable Slot> slots) {
    public static final Allocation ARRAY =
            of(JSArray.class, Slot.SHAPE, Slot.PROTOTYPE, Slot.ELEMENTS, Slot.ARRAY_LENGTH);
    public static final Allocation CLOSURE =
            of(Closure.class, Slot.SHAPE, Slot.PROTOTYPE, Slot.LINKAGE, Slot.CLOSURE_SCOPE);
    public static final Allocation ARRAY_ITERATION = of(IteratorRecord.class, null, Slot.ITERATED_ARRAY);

    /** Tells the memory cap of a new object. It goes when the object does. */
    public static final Routine SAMPLE = Routine.of(Effect.PINNED, AllocationSampler.class, "small");

    public static Allocation object(Shape shape) {
        return of(InlineFields.classFor(shape.inlineCapacity), Slot.SHAPE, Slot.PROTOTYPE);
    }

    public static Allocation doubleCell(PropertyKey key) {
        return of(DoubleCell.class, Slot.doubleCell(key));
    }

    private static Allocation of(Class<?> type, @Nullable Slot... slots) {
        for (java.lang.reflect.Constructor<?> constructor : type.getConstructors()) {
            if (constructor.getParameterCount() == slots.length) {
                return new Allocation(constructor, Arrays.asList(slots));
            }
        }
        throw new IllegalStateException("no fitting constructor in " + type);
    }

    @Override
    public String toString() {
        return constructor.getDeclaringClass().getSimpleName();
    }
}
