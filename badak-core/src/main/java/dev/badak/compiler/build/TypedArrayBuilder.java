package dev.badak.compiler.build;

import dev.badak.compiler.ir.ArrayKind;
import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Operation;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Slot;
import dev.badak.compiler.support.Values;
import dev.badak.feedback.Seen;
import dev.badak.runtime.binary.Bytes;
import dev.badak.runtime.binary.ElementType;
import dev.badak.runtime.binary.TypedArray;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Loads and stores on typed arrays, straight on the buffer's Java array. */
final class TypedArrayBuilder {
    private static final int MAX_TYPES = 3;
    private static final String OUTSIDE = "outside the typed array";
    private static final ElementType[] TYPES = ElementType.values();
    private static final int UNSUPPORTED = 1 << ElementType.FLOAT16.ordinal()
            | 1 << ElementType.BIG_INT64.ordinal()
            | 1 << ElementType.BIG_UINT64.ordinal();

    private static final Routine IS_INDEX = Routine.pure(Values.class, "isIndexOf");
    private static final Routine CLAMP = Routine.pure(ElementType.class, "clamp", double.class);
    private static final Routine CLAMP_INT = Routine.pure(ElementType.class, "clamp", int.class);
    private static final Routine LENGTH =
            Routine.pure(TypedArray.class, "length").touching(List.of(Slot.BUFFER_DATA));

    private final GraphBuilder builder;
    private final Assembler asm;

    /** Where one element lies. {@code position} counts bytes if {@code viaBytes}, and otherwise elements. */
    private record Place(ElementType type, Node data, Node position, boolean viaBytes) {}

    TypedArrayBuilder(GraphBuilder builder) {
        this.builder = builder;
        this.asm = builder.assembler;
    }

    static boolean covers(int seen, int kinds) {
        return kinds != 0
                && (kinds & (~Seen.TYPED_ARRAYS | UNSUPPORTED)) == 0
                && Integer.bitCount(kinds) <= MAX_TYPES
                && (seen & Seen.STORED_OTHER) == 0;
    }

    Node load(Node base, Node index, int seen) {
        return access(base, index, null, seen);
    }

    void store(Node base, Node index, Node value, int seen) {
        access(base, index, value, seen);
    }

    Node lengthOf(Node value) {
        return asm.invoke(LENGTH, asm.cast(value, TypedArray.class, "not a typed array"));
    }

    private Node access(Node base, Node index, @Nullable Node value, int seen) {
        Node array = asm.cast(base, TypedArray.class, "not a typed array");
        Node actualType = asm.load(Slot.ELEMENT_TYPE, array);
        Join results = new Join(asm);
        for (int rest = seen & Seen.TYPED_ARRAYS; rest != 0; rest &= rest - 1) {
            ElementType type = TYPES[Integer.numberOfTrailingZeros(rest)];
            Path other = null;
            if (Integer.bitCount(rest) == 1) {
                asm.guardSame(actualType, type, "another typed array");
            } else {
                other = asm.fork(asm.same(actualType, type));
            }
            accessType(array, type, index, value == null ? null : convert(value, type, seen), seen, results);
            asm.resume(other);
        }
        return results.finish();
    }

    private void accessType(Node array, ElementType type, Node index, @Nullable Node value, int seen, Join results) {
        Node length = asm.load(Slot.VIEW_LENGTH, array);
        if ((seen & Seen.MISSING) != 0) {
            Path outside = asm.fork(asm.invoke(IS_INDEX, index, length));
            Path inside = asm.suspend();
            asm.resume(outside);
            asm.guard(asm.not(asm.add(Operation.INT_LESS, length, asm.constant(0))), "a resizable buffer");
            results.add(asm.undefined);
            asm.resume(inside);
        }
        Node data = asm.load(Slot.BUFFER_DATA, asm.load(Slot.BUFFER, array));
        boolean viaBytes = type.size > 1 && (seen & Seen.BYTE_STORAGE) != 0;
        if (viaBytes && (seen & Seen.OWN_STORAGE) != 0) {
            Path bytes = asm.fork(asm.add(Operation.IS_INSTANCE, type.arrayClass, data));
            results.add(transfer(locate(array, type, data, index, seen, false), value));
            asm.resume(bytes);
        }
        results.add(transfer(locate(array, type, data, index, seen, viaBytes), value));
    }

    private Place locate(Node array, ElementType type, Node untypedData, Node index, int seen, boolean viaBytes) {
        Node data = asm.cast(untypedData, viaBytes ? byte[].class : type.arrayClass, "another kind of buffer");
        Node length = asm.load(Slot.VIEW_LENGTH, array);
        if (!viaBytes && (seen & Seen.PARTIAL_VIEW) == 0) {
            // The view is the whole Java array, whose own bounds check is then enough.
            asm.guard(asm.add(Operation.INT_EQUAL, length, asm.add(Operation.LENGTH, data)), "a partial view");
            return new Place(type, data, index, false);
        }
        Node checked = asm.check(Operation.CHECK_INDEX, null, OUTSIDE, index, length);
        Node position = asm.add(Operation.INT_ADD, checked, asm.load(Slot.VIEW_OFFSET, array));
        return new Place(
                type,
                data,
                viaBytes ? asm.add(Operation.SHIFT_LEFT, position, asm.constant(type.shift)) : position,
                viaBytes);
    }

    private Node convert(Node value, ElementType type, int seen) {
        OperatorBuilder operators = builder.operators;
        int types = ElementBuilder.storedTypes(seen);
        return switch (type) {
            case FLOAT32, FLOAT64 -> operators.toDouble(value, types);
            case UINT8_CLAMPED ->
                types == Seen.INT
                        ? asm.invoke(CLAMP_INT, asm.unboxInt(value))
                        : asm.invoke(CLAMP, operators.toDouble(value, types));
            default -> operators.toInt32(value, types);
        };
    }

    /** Stores the value if there is one, and otherwise loads. */
    private Node transfer(Place place, @Nullable Node value) {
        ArrayKind kind = kindOf(place.type);
        if (value != null) {
            if (place.viaBytes) {
                asm.check(byteAccessor(Effect.CHECKED_WRITE, "put", kind), OUTSIDE, place.data, place.position, value);
            } else {
                asm.check(Operation.STORE_ELEMENT, kind, OUTSIDE, place.data, place.position, value);
            }
            return asm.undefined;
        }
        Node raw = place.viaBytes
                ? asm.check(byteAccessor(Effect.CHECK, "get", kind), OUTSIDE, place.data, place.position)
                : asm.check(Operation.LOAD_ELEMENT, kind, OUTSIDE, place.data, place.position);
        return asm.box(
                switch (place.type) {
                    case UINT8, UINT8_CLAMPED -> asm.add(Operation.INT_AND, raw, asm.constant(0xFF));
                    case UINT16 -> asm.add(Operation.INT_AND, raw, asm.constant(0xFFFF));
                    case UINT32 -> asm.add(Operation.UNSIGNED_TO_DOUBLE, raw);
                    default -> raw;
                });
    }

    private static ArrayKind kindOf(ElementType type) {
        return switch (type) {
            case INT16, UINT16 -> ArrayKind.SHORTS;
            case INT32, UINT32 -> ArrayKind.INTS;
            case FLOAT32 -> ArrayKind.FLOATS;
            case FLOAT64 -> ArrayKind.DOUBLES;
            default -> ArrayKind.BYTES;
        };
    }

    private static Routine byteAccessor(Effect effect, String verb, ArrayKind kind) {
        String noun = switch (kind) {
            case SHORTS -> "Short";
            case INTS -> "Int";
            case FLOATS -> "Float";
            default -> "Double";
        };
        return Routine.of(effect, Bytes.class, verb + noun).touching(List.of(ArrayKind.BYTES));
    }
}
