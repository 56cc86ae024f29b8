package dev.badak.compiler.build;

import dev.badak.bytecode.Opcode;
import dev.badak.compiler.ir.ArrayKind;
import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Operation;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Slot;
import dev.badak.compiler.support.ArrayAccess;
import dev.badak.feedback.Seen;
import dev.badak.runtime.Elements;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.RawArguments;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keyed access: the elements of arrays, the characters of strings, and raw arguments. */
final class ElementBuilder {
    private static final String MISSING = "a missing element";
    private static final String WRONG_KIND = "another kind of elements";
    private static final int ALL_KINDS = Seen.ELEMENTS | Seen.TYPED_ARRAYS | Seen.CHARACTERS | Seen.NAME | Seen.OTHER;

    private static final List<Object> GROWTH = List.of(
            Slot.ELEMENTS,
            Slot.ARRAY_LENGTH,
            ArrayKind.INT_ELEMENTS,
            ArrayKind.DOUBLE_ELEMENTS,
            ArrayKind.OBJECT_ELEMENTS);

    private static final Routine GET = Routine.call(ArrayAccess.class, "get");
    private static final Routine SET = Routine.call(ArrayAccess.class, "set");
    private static final Routine PRESENT =
            Routine.check(ArrayAccess.class, "present").touching(ArrayKind.ALL_ELEMENTS);
    private static final Routine OR_UNDEFINED =
            Routine.check(ArrayAccess.class, "orUndefined").touching(ArrayKind.ALL_ELEMENTS);
    private static final Routine PUT_INT = growing("putInt");
    private static final Routine PUT_DOUBLE = growing("putDouble");
    private static final Routine PUT = growing("put");
    private static final Routine POP = growing("pop");
    private static final Routine IS_HOLE = Routine.pure(Elements.class, "isHole");
    private static final Routine STORABLE = Routine.pure(Elements.class, "storable");
    private static final Routine ARGUMENT_AT = Routine.call(RawArguments.class, "get");

    private final GraphBuilder builder;
    private final Assembler asm;

    ElementBuilder(GraphBuilder builder) {
        this.builder = builder;
        this.asm = builder.assembler;
    }

    private static Routine growing(String name) {
        return Routine.of(Effect.CHECKED_WRITE, ArrayAccess.class, name).touching(GROWTH);
    }

    private int seen() {
        return asm.function.isDistrusted() ? Seen.OTHER : asm.function.seen();
    }

    Node load(Node base, Node key) {
        int seen = seen();
        int kinds = seen & ALL_KINDS;
        if (kinds == 0 && (seen & Seen.MISSING) == 0) {
            return asm.exit("a new keyed access");
        }
        if (kinds == Seen.CHARACTERS) {
            return builder.intrinsics.characterAt(base, asm.unboxInt(key), seen, asm.undefined);
        }
        if (TypedArrayBuilder.covers(seen, kinds)) {
            return builder.typedArrays.load(base, asm.unboxInt(key), seen);
        }
        if ((kinds & ~Seen.ELEMENTS) == 0) {
            if ((seen & Seen.MISSING) == 0) {
                return present(asm.cast(base, JSObject.class, "not an object"), asm.unboxInt(key), kinds);
            }
            if (builder.heap.arraysInheritNoElements()) {
                return asm.check(
                        OR_UNDEFINED, WRONG_KIND, asm.load(Slot.ELEMENTS, plainArray(base)), asm.unboxInt(key));
            }
        }
        return isIndex(key, kinds)
                ? asm.invoke(GET, asm.realm(), base, asm.unboxInt(key))
                : kinds == Seen.NAME
                        ? builder.properties.loadKeyed(base, key, Opcode.GET_KEYED)
                        : builder.properties.loadAnyKey(base, key);
    }

    private boolean isIndex(Node key, int kinds) {
        return key.isOnly(Seen.INT) || (kinds & (Seen.NAME | Seen.OTHER)) == 0;
    }

    /** A dense element of one of these kinds. */
    Node present(Node object, Node index, int kinds) {
        Elements.Kind kind = onlyKind(kinds);
        return kind == null
                ? asm.check(PRESENT, MISSING, asm.load(Slot.ELEMENTS, object), index)
                : asm.box(element(store(object, kind), index, kind));
    }

    private static Elements.@Nullable Kind onlyKind(int kinds) {
        return switch (kinds & Seen.ELEMENTS) {
            case Seen.INT_ELEMENTS -> Elements.Kind.INT;
            case Seen.DOUBLE_ELEMENTS -> Elements.Kind.DOUBLE;
            case Seen.OBJECT_ELEMENTS -> Elements.Kind.OBJECT;
            default -> null;
        };
    }

    private Node store(Node object, Elements.Kind kind) {
        return asm.cast(asm.load(Slot.ELEMENTS, object), ArrayKind.of(kind).arrayClass, WRONG_KIND);
    }

    private Node element(Node store, Node index, Elements.Kind kind) {
        Node element = asm.check(Operation.LOAD_ELEMENT, ArrayKind.of(kind), MISSING, store, index);
        asm.guard(asm.not(isHole(element, kind)), MISSING);
        return element;
    }

    private Node isHole(Node element, Elements.Kind kind) {
        return switch (kind) {
            case INT -> asm.add(Operation.INT_EQUAL, element, asm.constant(Elements.INT_HOLE));
            case DOUBLE -> asm.invoke(IS_HOLE, element);
            case OBJECT -> asm.same(element, null);
        };
    }

    /** The value as a store of this kind holds it. */
    static Node storable(Assembler asm, Node value, Elements.Kind kind) {
        if (kind == Elements.Kind.INT) {
            Node whole = asm.unboxInt(value);
            asm.guard(asm.not(asm.add(Operation.INT_EQUAL, whole, asm.constant(Elements.INT_HOLE))), WRONG_KIND);
            return whole;
        }
        return kind == Elements.Kind.DOUBLE ? asm.invoke(STORABLE, asm.unboxNumber(value)) : value;
    }

    /** An array with the initial shape and prototype. */
    Node plainArray(Node value) {
        Node array = asm.cast(value, JSArray.class, "not an array");
        asm.guardSame(asm.load(Slot.SHAPE, array), JSArray.SHAPE, "not a plain array");
        asm.guard(asm.add(Operation.SAME, asm.load(Slot.PROTOTYPE, array), asm.arrayPrototype()), "not a plain array");
        return array;
    }

    Node lengthOf(Node value) {
        Node length = asm.load(Slot.ARRAY_LENGTH, asm.cast(value, JSArray.class, "not an array"));
        asm.guard(asm.not(asm.add(Operation.INT_LESS, length, asm.constant(0))), "too long an array");
        return length;
    }

    void store(Node base, Node key, Node value) {
        int seen = seen();
        int kinds = seen & ALL_KINDS;
        Elements.Kind kind = onlyKind(kinds);
        boolean dense = (kinds & ~Seen.ELEMENTS) == 0;
        if (kinds == 0) {
            asm.exit("a new keyed access");
        } else if (TypedArrayBuilder.covers(seen, kinds)) {
            builder.typedArrays.store(base, asm.unboxInt(key), value, seen);
        } else if (dense && kind != null && (seen & Seen.MISSING) == 0) {
            Node index = asm.unboxInt(key);
            Node store = store(asm.cast(base, JSObject.class, "not an object"), kind);
            element(store, index, kind);
            asm.check(Operation.STORE_ELEMENT, ArrayKind.of(kind), MISSING, store, index, storable(asm, value, kind));
        } else if (dense && (seen & Seen.MISSING) != 0 && builder.heap.arraysInheritNoElements()) {
            put(plainArray(base), asm.unboxInt(key), value, kinds, storedTypes(seen));
        } else if (isIndex(key, kinds)) {
            asm.invoke(SET, asm.realm(), base, asm.unboxInt(key), value, asm.graph.constant(asm.function.isStrict()));
        } else if (kinds == Seen.NAME) {
            builder.properties.storeKeyed(base, key, value, Opcode.SET_KEYED);
        } else {
            builder.properties.storeAnyKey(base, key, value);
        }
    }

    static int storedTypes(int seen) {
        return (seen & Seen.STORED_OTHER) != 0 ? Seen.TYPES : (seen & Seen.STORED_DOUBLE) != 0 ? Seen.NUMBER : Seen.INT;
    }

    /** Stores at any index of a plain array, which may grow or change its kind. */
    void put(Node array, Node index, Node value, int kinds, int valueTypes) {
        boolean numeric = (kinds & Seen.OBJECT_ELEMENTS) == 0 && OperatorBuilder.within(valueTypes, Seen.NUMBER);
        if (numeric && valueTypes == Seen.INT && (kinds & Seen.DOUBLE_ELEMENTS) == 0) {
            asm.check(PUT_INT, WRONG_KIND, array, index, asm.unboxInt(value));
        } else if (numeric) {
            asm.check(PUT_DOUBLE, WRONG_KIND, array, index, asm.unboxNumber(value));
        } else {
            asm.check(PUT, WRONG_KIND, array, index, value);
        }
    }

    Node pop(Node array) {
        return asm.check(POP, MISSING, array);
    }

    Node argumentAt(Node arguments, Node key) {
        return (seen() & (Seen.OTHER | Seen.MISSING)) == 0
                ? asm.check(Operation.LOAD_ELEMENT, ArrayKind.ARGUMENTS, MISSING, arguments, asm.unboxInt(key))
                : asm.invoke(ARGUMENT_AT, asm.function.callee, arguments, key);
    }
}
