package dev.badak.interpreter;

import dev.badak.feedback.CallTarget;
import dev.badak.feedback.Feedback;
import dev.badak.feedback.KeyedCache;
import dev.badak.feedback.Seen;
import dev.badak.runtime.BuiltinFunction;
import dev.badak.runtime.Calls;
import dev.badak.runtime.Closure;
import dev.badak.runtime.Elements;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.RawArguments;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.OutOfLine;

/** The instructions that call and construct. */
@SuppressWarnings("NullAway") // The hole is never an argument.
final class Invocations {
    private Invocations() {}

    @OutOfLine
    static Object call(Body body, Object[] frame, int[] code, int pc) {
        JSObject function = Calls.callee(frame[code[pc + 2]]);
        CallTarget.record(body.feedback.calls, code[pc + 1], function);
        Object self = frame[code[pc + 3]];
        if (function instanceof BuiltinFunction builtin) {
            noteOperands(body.feedback, builtin, frame, code, pc);
        }
        Object result = function.getClass() == Closure.class
                        && ((Closure) function).linkage.entry instanceof InterpretedCode target
                ? target.callWithRegisters((Closure) function, self, frame, code, pc + 4)
                : callByArity(function, self, frame, code, pc);
        if (result instanceof Double) {
            Seen.note(body.feedback.seen, pc, Seen.OVERFLOW);
        }
        return result;
    }

    private static Object callByArity(JSObject function, Object self, Object[] frame, int[] code, int pc) {
        return switch (code[pc + 4]) {
            case 0 -> function.call(self);
            case 1 -> function.call(self, frame[code[pc + 5]]);
            case 2 -> function.call(self, frame[code[pc + 5]], frame[code[pc + 6]]);
            case 3 -> function.call(self, frame[code[pc + 5]], frame[code[pc + 6]], frame[code[pc + 7]]);
            default -> function.apply(self, gather(frame, code, pc + 4));
        };
    }

    /** The compiler expands some built-ins in place, and needs to know their operands. */
    @OutOfLine
    private static void noteOperands(Feedback feedback, BuiltinFunction builtin, Object[] frame, int[] code, int pc) {
        if (feedback == Feedback.COLD) {
            return;
        }
        int[] seen = feedback.seen;
        Object self = frame[code[pc + 3]];
        int count = code[pc + 4];
        int receiver = Seen.typeOf(self);
        if (self instanceof JSArray array) {
            receiver |= array.length == 0 ? Seen.MISSING : 0;
            boolean plain = array.shape == JSArray.SHAPE && array.prototype == builtin.realm.arrayPrototype;
            receiver |= !plain ? Seen.OTHER : array.elements == Elements.NONE ? 0 : KeyedCache.kindBits(array);
        } else if (self instanceof CharSequence text) {
            boolean inside = count > 0 && frame[code[pc + 5]] instanceof Integer at && at >= 0 && at < text.length();
            receiver |= (inside ? 0 : Seen.MISSING) | (self instanceof String ? 0 : Seen.DEFERRED);
        } else {
            receiver |= Seen.OTHER;
            if (builtin.owner == Intrinsic.FUNCTION_PROTOTYPE && self instanceof JSObject target) {
                CallTarget.record(feedback.forwarded, code[pc + 1], target);
            }
        }
        Seen.note(seen, Feedback.receiverNote(pc), receiver);
        for (int i = 0; i < count && i < Feedback.NOTED_ARGUMENTS; i++) {
            Seen.note(seen, Feedback.argumentNote(pc, i), Seen.typeOf(frame[code[pc + 5 + i]]));
        }
    }

    static Object construct(Body body, Realm realm, Object[] frame, int[] code, int pc) {
        Object constructor = frame[code[pc + 2]];
        Object newTarget = frame[code[pc + 3]];
        if (constructor instanceof JSObject function) {
            CallTarget.record(body.feedback.calls, code[pc + 1], function);
            if (function == realm.existingIntrinsic(Intrinsic.ARRAY) && newTarget == function) {
                Object length = code[pc + 4] == 0 ? (Object) 0 : frame[code[pc + 5]];
                if (code[pc + 4] <= 1 && length instanceof Integer size) {
                    return body.allocationAt(pc).createArrayOfLength(realm, size);
                }
                Seen.note(body.feedback.seen, pc, Seen.OTHER);
            }
        }
        return Calls.construct(constructor, newTarget, gather(frame, code, pc + 4));
    }

    static Object callApply(Body body, Closure callee, Object[] frame, int[] code, int pc) {
        Object apply = frame[code[pc + 2]];
        Object function = frame[code[pc + 3]];
        if (BuiltinFunction.is(apply, Intrinsic.FUNCTION_PROTOTYPE, "apply") && function instanceof JSObject target) {
            CallTarget.record(body.feedback.calls, code[pc + 1], target);
        } else {
            Seen.note(body.feedback.seen, pc, Seen.OTHER);
        }
        return RawArguments.callApply(callee, apply, function, frame[code[pc + 4]], (Object[]) frame[code[pc + 5]]);
    }

    /** The values of the register list whose count is at {@code list}. */
    static Object[] gather(Object[] frame, int[] code, int list) {
        int count = code[list];
        if (count == 0) {
            return JSObject.NO_VALUES;
        }
        Object[] values = new Object[count];
        for (int i = 0; i < count; i++) {
            values[i] = frame[code[list + 1 + i]];
        }
        return values;
    }
}
