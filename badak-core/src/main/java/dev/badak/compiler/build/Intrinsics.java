package dev.badak.compiler.build;

import static dev.badak.compiler.build.OperatorBuilder.within;

import dev.badak.bytecode.TypeName;
import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Operation;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.support.ArrayAccess;
import dev.badak.compiler.support.ArrayLoop;
import dev.badak.compiler.support.Values;
import dev.badak.feedback.CallTarget;
import dev.badak.feedback.Feedback;
import dev.badak.feedback.Seen;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Strings;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.Characters;
import dev.badak.values.Numbers;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Built-ins that are expanded in place of a call, where the operands seen so far allow it. */
final class Intrinsics {
    private static final Routine CHARACTER = Routine.pure(Characters.class, "of");
    private static final Routine FLAT_CODE_UNIT = Routine.check(String.class, "charAt");
    private static final Routine FLAT_LENGTH = Routine.pure(String.class, "length");
    private static final Routine CODE_UNIT = Routine.check(Values.class, "codeUnitAt");
    private static final Routine LENGTH = Routine.pure(Strings.class, "length");
    private static final Routine IS_INDEX = Routine.pure(Values.class, "isIndexOf");
    private static final Routine IS_ARRAY = Routine.check(Values.class, "isArray");

    private final GraphBuilder builder;
    private final Assembler asm;

    Intrinsics(GraphBuilder builder) {
        this.builder = builder;
        this.asm = builder.assembler;
    }

    /** Whether the node is the string of one code unit, which is then its input. */
    static boolean isCharacter(Node node) {
        return node.is(Operation.INVOKE) && node.routine().equals(CHARACTER);
    }

    /** The call's result, or null to make the call after all. */
    @Nullable
    Node expand(Builtin builtin, CallBuilder.Call call) {
        String name = builtin.member().name();
        if (builtin.owner() == Intrinsic.TYPED_ARRAY_PROTOTYPE && name.equals("length")) {
            return asm.box(builder.typedArrays.lengthOf(call.self()));
        }
        if (!call.direct()) {
            return null;
        }
        return switch (builtin.owner()) {
            case MATH -> math(builtin, call);
            case STRING_PROTOTYPE -> stringMethod(name, call);
            case ARRAY_PROTOTYPE -> arrayMethod(name, call);
            case FUNCTION_PROTOTYPE -> name.equals("call") ? forward(call) : null;
            case STRING ->
                name.equals("fromCharCode") && call.arguments().length == 1 && argumentTypes(call, 0) == Seen.INT
                        ? asm.invoke(CHARACTER, asm.add(Operation.INT_AND, intArgument(call, 0), asm.constant(0xFFFF)))
                        : null;
            case ARRAY ->
                name.equals("isArray") && call.arguments().length > 0
                        ? asm.box(asm.check(IS_ARRAY, "a proxy", call.arguments()[0]))
                        : null;
            default -> null;
        };
    }

    private int receiverBits() {
        return asm.function.body.feedback.seen[Feedback.receiverNote(asm.function.pc)];
    }

    private int argumentTypes(CallBuilder.Call call, int index) {
        Node argument = call.arguments()[index];
        int seen = index < Feedback.NOTED_ARGUMENTS
                ? asm.function.body.feedback.seen[Feedback.argumentNote(asm.function.pc, index)]
                : 0;
        return (seen & argument.types) == 0 ? argument.types : seen & argument.types;
    }

    private Node intArgument(CallBuilder.Call call, int index) {
        return asm.unboxInt(call.arguments()[index]);
    }

    private Node doubleArgument(CallBuilder.Call call, int index) {
        return builder.operators.toDouble(call.arguments()[index], argumentTypes(call, index));
    }

    private Node int32Argument(CallBuilder.Call call, int index) {
        return builder.operators.toInt32(call.arguments()[index], argumentTypes(call, index));
    }

    private @Nullable Node math(Builtin builtin, CallBuilder.Call call) {
        String name = builtin.member().name();
        int count = call.arguments().length;
        int types = 0;
        for (int i = 0; i < count; i++) {
            types |= argumentTypes(call, i);
        }
        if (count == 0 || !within(types, Seen.NUMBER) || name.equals("random") || name.equals("sumPrecise")) {
            return null;
        }
        Node result = switch (name) {
            case "min", "max" -> extreme(name, call, types == Seen.INT);
            case "floor", "ceil", "round", "trunc", "abs" -> whole(name, call, types == Seen.INT);
            case "sqrt" -> asm.invoke(Routine.pure(Math.class, name), doubleArgument(call, 0));
            case "fround" -> asm.invoke(Routine.pure(Values.class, "roundToFloat"), doubleArgument(call, 0));
            case "clz32" -> asm.invoke(Routine.pure(Integer.class, "numberOfLeadingZeros"), int32Argument(call, 0));
            case "imul" ->
                count < 2 ? null : asm.add(Operation.INT_MULTIPLY, int32Argument(call, 0), int32Argument(call, 1));
            default -> null;
        };
        if (result != null) {
            return asm.box(result);
        }
        // On numbers the body runs no script, and calling it keeps every tier's results the same to the last bit.
        Node[] numbers = new Node[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = asm.invoke(Routine.pure(Values.class, "boxPlainly"), doubleArgument(call, i));
        }
        return builder.calls.callBody(builtin.member(), Effect.PURE, asm.undefined, numbers);
    }

    private Node extreme(String name, CallBuilder.Call call, boolean integers) {
        Routine routine = Routine.pure(Math.class, name, integers ? int.class : double.class);
        Node result = integers ? intArgument(call, 0) : doubleArgument(call, 0);
        for (int i = 1; i < call.arguments().length; i++) {
            result = asm.invoke(routine, result, integers ? intArgument(call, i) : doubleArgument(call, i));
        }
        return result;
    }

    private @Nullable Node whole(String name, CallBuilder.Call call, boolean integer) {
        if (integer && name.equals("abs")) {
            return builder.operators.unsigned(
                    asm.invoke(Routine.pure(Math.class, name, int.class), intArgument(call, 0)));
        }
        if (integer) {
            return intArgument(call, 0);
        }
        Class<?> owner = name.equals("round") || name.equals("trunc") ? Numbers.class : Math.class;
        return builder.operators.narrowed(asm.invoke(
                Routine.pure(owner, name.equals("trunc") ? "truncate" : name, double.class), doubleArgument(call, 0)));
    }

    private @Nullable Node stringMethod(String name, CallBuilder.Call call) {
        int seen = receiverBits();
        if (Seen.left(seen) != Seen.STRING || call.arguments().length == 0 || argumentTypes(call, 0) != Seen.INT) {
            return null;
        }
        return switch (name) {
            case "charAt" -> characterAt(call.self(), intArgument(call, 0), seen, asm.reference(""));
            case "charCodeAt" -> at(call.self(), intArgument(call, 0), seen, asm.reference(Double.NaN), false);
            default -> null;
        };
    }

    Node characterAt(Node string, Node index, int seen, Node ifMissing) {
        if (ifMissing == asm.undefined && (seen & Seen.MISSING) != 0) {
            // An index outside a string is looked up in its prototypes.
            return asm.invoke(Routine.call(ArrayAccess.class, "get"), asm.realm(), string, index);
        }
        return at(string, index, seen, ifMissing, true);
    }

    private Node at(Node value, Node index, int seen, Node ifMissing, boolean asString) {
        boolean flat = (seen & Seen.DEFERRED) == 0;
        Node string = flat ? asm.cast(value, String.class, "not a flat string") : builder.operators.string(value);
        Join result = new Join(asm);
        Path outside = (seen & Seen.MISSING) == 0
                ? null
                : asm.fork(asm.invoke(IS_INDEX, index, asm.invoke(flat ? FLAT_LENGTH : LENGTH, string)));
        Node codeUnit = asm.check(flat ? FLAT_CODE_UNIT : CODE_UNIT, "outside the string", string, index);
        result.add(asString ? asm.invoke(CHARACTER, codeUnit) : asm.box(codeUnit));
        asm.resume(outside);
        result.add(ifMissing);
        return result.finish();
    }

    private @Nullable Node arrayMethod(String name, CallBuilder.Call call) {
        int seen = receiverBits();
        ArrayLoop loop = ArrayLoop.named(name);
        if (loop != null && Seen.left(seen) == Seen.OBJECT && (seen & Seen.OTHER) == 0) {
            return new ArrayLoopBuilder(builder, loop, call).build(seen);
        }
        boolean pushes = name.equals("push") && call.arguments().length == 1;
        if ((!pushes && !name.equals("pop"))
                || Seen.left(seen) != Seen.OBJECT
                || (seen & Seen.OTHER) != 0
                || !builder.heap.arraysInheritNoElements()) {
            return null;
        }
        ElementBuilder elements = builder.elements;
        Node array = elements.plainArray(call.self());
        if (!pushes) {
            return elements.pop(array);
        }
        Node length = elements.lengthOf(array);
        elements.put(array, length, call.arguments()[0], seen, argumentTypes(call, 0));
        return asm.box(asm.add(Operation.INT_ADD, length, asm.constant(1)));
    }

    /** {@code f.call(self, ...)}. */
    private @Nullable Node forward(CallBuilder.Call call) {
        CallTarget targets = asm.function.body.feedback.forwarded[asm.function.operand(0)];
        if (Seen.left(receiverBits()) != Seen.OBJECT) {
            return null;
        }
        Node[] arguments = call.arguments();
        Node self = arguments.length > 0 ? arguments[0] : asm.undefined;
        Node[] rest = Arrays.copyOfRange(arguments, Math.min(1, arguments.length), arguments.length);
        if (!(call.self().constant() instanceof JSObject known && known.isCallable())) {
            asm.guard(asm.add(Operation.HAS_TYPE, TypeName.FUNCTION, call.self()), "not a function");
        }
        return builder.calls.dispatch(call.self(), call.redirected(self, rest), targets);
    }
}
