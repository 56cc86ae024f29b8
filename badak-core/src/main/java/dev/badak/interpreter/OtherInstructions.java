package dev.badak.interpreter;

import dev.badak.bytecode.Bytecode;
import dev.badak.bytecode.Instruction;
import dev.badak.bytecode.Op;
import dev.badak.bytecode.Opcode;
import dev.badak.feedback.CallTarget;
import dev.badak.feedback.Feedback;
import dev.badak.feedback.PropertyCache;
import dev.badak.feedback.Seen;
import dev.badak.language.RuntimeCalls;
import dev.badak.runtime.AllocationSampler;
import dev.badak.runtime.Arithmetic;
import dev.badak.runtime.Closure;
import dev.badak.runtime.Construction;
import dev.badak.runtime.Convert;
import dev.badak.runtime.ForIn;
import dev.badak.runtime.ImportBinding;
import dev.badak.runtime.IteratorRecord;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Linkage;
import dev.badak.runtime.Properties;
import dev.badak.runtime.RawArguments;
import dev.badak.runtime.Realm;
import dev.badak.values.Numbers;
import dev.badak.values.Symbol;
import dev.badak.values.Undefined;

/** The instructions that the dispatch loop has no room for. None of them jumps. */
@SuppressWarnings("NullAway") // As in Dispatch.
final class OtherInstructions {
    private OtherInstructions() {}

    /** Gives the new accumulator. */
    static Object execute(Body body, Closure callee, Object[] frame, int pc, Object acc) {
        Bytecode bytecode = body.bytecode;
        int[] code = body.code;
        Feedback feedback = body.feedback;
        int[] seen = feedback.seen;
        Linkage linkage = callee.linkage;
        Realm realm = linkage.realm;
        int operand = code[pc + 1];
        int opcode = code[pc] & Instruction.OPCODE_MASK;
        switch (opcode) {
            case Op.NOP -> {}
            case Op.PUSH_SCOPE -> {
                Object[] scope = new Object[operand];
                scope[0] = frame[Bytecode.SCOPE];
                frame[Bytecode.SCOPE] = allocated(linkage, scope);
            }
            case Op.POP_SCOPE -> frame[Bytecode.SCOPE] = Scopes.outer(frame, 1);
            case Op.CLONE_SCOPE ->
                frame[Bytecode.SCOPE] =
                        allocated(linkage, Scopes.outer(frame, 0).clone());
            case Op.STORE_GLOBAL -> Scopes.storeGlobal(linkage, operand, acc, pc);
            case Op.UNWRAP_THIS -> frame[Bytecode.RECEIVER] = Construction.unwrap(frame[Bytecode.RECEIVER]);
            case Op.SET_PRIVATE, Op.DEFINE_PRIVATE ->
                PropertyCache.store(
                        feedback, operand, pc, callee, frame[code[pc + 2]], (Symbol) frame[code[pc + 3]], acc, opcode);
            case Op.ITERATOR_CLOSE -> ((IteratorRecord) frame[operand]).close();
            case Op.THROW -> throw new JSException(acc);
            default -> {
                return switch (opcode) {
                    case Op.LOAD_CALLEE -> callee;
                    case Op.LOAD_IMPORT -> ((ImportBinding) acc).value();
                    case Op.LOAD_GLOBAL_OR_UNDEFINED -> Scopes.loadGlobal(linkage, operand, true);
                    case Op.LOAD_NEW_TARGET -> Construction.newTargetOf(frame[Bytecode.RECEIVER]);
                    case Op.CREATE_REST ->
                        allocated(linkage, RawArguments.rest(realm, (Object[]) frame[operand], code[pc + 2]));
                    case Op.ARGUMENTS_LENGTH -> ((Object[]) frame[operand]).length;
                    case Op.ARGUMENT_AT -> argumentAt(callee, (Object[]) frame[operand], acc, seen, pc);
                    case Op.NEGATE -> Operators.negate(acc, seen, pc);
                    case Op.BIT_NOT -> Arithmetic.bitNot(noted(acc, seen, pc));
                    case Op.TO_NUMBER ->
                        Numbers.isNumber(noted(acc, seen, pc)) ? acc : Numbers.box(Convert.toNumber(acc));
                    case Op.TO_NUMERIC -> Convert.toNumeric(noted(acc, seen, pc));
                    case Op.TO_STRING -> Convert.toStringValue(noted(acc, seen, pc));
                    case Op.TO_KEY -> Convert.toPrimitive(noted(acc, seen, pc), Convert.Hint.STRING);
                    case Op.TYPE_OF -> Convert.typeOf(acc).text;
                    case Op.IS_TYPE -> Convert.typeOf(acc).ordinal() == operand;
                    case Op.IN -> Properties.in(frame[operand], acc);
                    case Op.INSTANCE_OF -> instanceOf(frame[code[pc + 2]], acc, feedback, operand);
                    case Op.GET_SUPER ->
                        acc instanceof JSObject base
                                ? PropertyCache.load(
                                        feedback,
                                        operand,
                                        pc,
                                        realm,
                                        base,
                                        bytecode.keys[code[pc + 2]],
                                        frame[code[pc + 3]])
                                : Properties.getSuper(acc, bytecode.keys[code[pc + 2]], frame[code[pc + 3]]);
                    case Op.GET_PROTOTYPE -> Properties.prototypeOrNull(acc);
                    case Op.GET_PRIVATE ->
                        PropertyCache.loadPrivate(feedback, operand, pc, realm, frame[code[pc + 2]], acc);
                    case Op.CREATE_CLOSURE ->
                        allocated(linkage, linkage.child(operand).newClosure(Scopes.outer(frame, 0)));
                    case Op.CREATE_OBJECT ->
                        allocated(
                                linkage,
                                body.allocationAt(pc).createObject(realm, Invocations.gather(frame, code, pc + 3)));
                    case Op.CREATE_ARRAY ->
                        allocated(
                                linkage,
                                body.allocationAt(pc).createArray(realm, Invocations.gather(frame, code, pc + 2)));
                    case Op.CREATE_CONSTANT_ARRAY ->
                        allocated(linkage, body.allocationAt(pc).copyArray(realm, (Object[])
                                bytecode.constants[code[pc + 2]]));
                    case Op.CALL_APPLY -> Invocations.callApply(body, callee, frame, code, pc);
                    case Op.CONSTRUCT -> allocated(linkage, Invocations.construct(body, realm, frame, code, pc));
                    case Op.CALL_RUNTIME -> callRuntime(callee, frame, code, pc);
                    case Op.ITERATOR_OPEN -> openIterator(realm, acc, seen, pc);
                    case Op.FOR_IN_OPEN -> ForIn.open(realm, acc);
                    default -> throw new IllegalStateException("no case for " + Opcode.at(opcode));
                };
            }
        }
        return acc;
    }

    private static Object allocated(Linkage linkage, Object object) {
        AllocationSampler sampler = linkage.agent.sampler;
        if (sampler != null) {
            AllocationSampler.small(object, sampler);
        }
        return object;
    }

    private static Object noted(Object value, int[] seen, int pc) {
        Seen.note(seen, pc, Seen.typeOf(value));
        return value;
    }

    private static Object argumentAt(Closure callee, Object[] arguments, Object key, int[] seen, int pc) {
        if (!(key instanceof Integer index && index >= 0)) {
            Seen.note(seen, pc, Seen.OTHER);
        } else if (index >= arguments.length) {
            Seen.note(seen, pc, Seen.MISSING);
        }
        return RawArguments.get(callee, arguments, key);
    }

    private static boolean instanceOf(Object value, Object constructor, Feedback feedback, int site) {
        if (constructor instanceof JSObject function) {
            CallTarget.record(feedback.calls, site, function);
        }
        return Properties.instanceOf(value, constructor);
    }

    private static Object callRuntime(Closure callee, Object[] frame, int[] code, int pc) {
        int count = code[pc + 2];
        Object none = Undefined.VALUE;
        return RuntimeCalls.call(
                code[pc + 1],
                callee,
                count > 0 ? frame[code[pc + 3]] : none,
                count > 1 ? frame[code[pc + 4]] : none,
                count > 2 ? frame[code[pc + 5]] : none,
                count > 3 ? frame[code[pc + 6]] : none);
    }

    private static IteratorRecord openIterator(Realm realm, Object iterable, int[] seen, int pc) {
        IteratorRecord record = IteratorRecord.open(realm, iterable);
        JSArray array = record.array;
        boolean plain = array != null && array.shape == JSArray.SHAPE && array.prototype == realm.arrayPrototype;
        Seen.note(seen, pc, plain ? Seen.OBJECT : Seen.OTHER);
        return record;
    }
}
