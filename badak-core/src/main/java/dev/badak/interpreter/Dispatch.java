package dev.badak.interpreter;

import dev.badak.bytecode.Bytecode;
import dev.badak.bytecode.Instruction;
import dev.badak.bytecode.Op;
import dev.badak.bytecode.SwitchTable;
import dev.badak.feedback.Access;
import dev.badak.feedback.Feedback;
import dev.badak.feedback.KeyedCache;
import dev.badak.feedback.PropertyCache;
import dev.badak.feedback.Seen;
import dev.badak.runtime.Agent;
import dev.badak.runtime.Calls;
import dev.badak.runtime.Closure;
import dev.badak.runtime.Compare;
import dev.badak.runtime.Convert;
import dev.badak.runtime.Coroutine;
import dev.badak.runtime.InlineFields;
import dev.badak.runtime.JSObject;
import dev.badak.values.Null;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;

/** The dispatch loop. Instructions that are rare, or that cost more than a call anyway, are in other classes. */
@SuppressWarnings("NullAway") // Registers may hold the hole; the bytecode keeps it away from operations.
final class Dispatch {
    private Dispatch() {}

    /** Gives the function's result, or a {@link Continuation} when a loop has used up the budget. */
    @SuppressWarnings({"StatementSwitchToExpressionSwitch", "LabelledBreakTarget"
    }) // The cases leave by three different routes.
    static Object run(Body body, Closure callee, Object[] frame, int start, Object accumulator) {
        int[] code = body.code;
        Feedback feedback = body.feedback;
        int[] seen = feedback.seen;
        Agent agent = callee.linkage.agent;
        Object acc = accumulator;
        int pc = start;
        while (true) {
            int word = code[pc];
            int loaded = (word >>> Instruction.LOAD_SHIFT) & Instruction.REGISTER_MASK;
            if (loaded != 0) {
                acc = frame[loaded - 1];
            }
            agent.pc = pc;
            int operand = code[pc + 1];
            boolean test;
            int next;
            conditional:
            {
                switch (word & Instruction.OPCODE_MASK) {
                    case Op.LOAD:
                        acc = frame[operand];
                        pc += 2;
                        break;
                    case Op.STORE:
                        frame[operand] = acc;
                        pc += 2;
                        break;
                    case Op.LOAD_CONSTANT:
                        acc = body.bytecode.constants[operand];
                        pc += 2;
                        break;
                    case Op.CHECK_INITIALIZED:
                        if (acc == null) {
                            throw Scopes.uninitialized(body.bytecode.constants[operand]);
                        }
                        pc += 2;
                        break;
                    case Op.LOAD_SCOPED:
                    case Op.LOAD_STABLE:
                        acc = Scopes.outer(frame, operand)[code[pc + 2]];
                        pc += 3;
                        break;
                    case Op.STORE_SCOPED:
                        Scopes.outer(frame, operand)[code[pc + 2]] = acc;
                        pc += 3;
                        break;
                    case Op.LOAD_GLOBAL:
                        acc = Scopes.loadGlobal(callee.linkage, operand, false);
                        pc += 2;
                        break;
                    case Op.COERCE_THIS:
                        acc = frame[Bytecode.RECEIVER];
                        if (!(acc instanceof JSObject)) {
                            Seen.note(seen, pc, Seen.OTHER);
                            acc = Calls.coerceThis(callee.linkage.realm, acc);
                        }
                        pc += 1;
                        break;
                    case Op.ADD:
                        acc = Operators.add(frame[operand], acc, seen, pc);
                        pc += 2;
                        break;
                    case Op.SUBTRACT:
                    case Op.MULTIPLY:
                    case Op.DIVIDE:
                    case Op.REMAINDER:
                    case Op.EXPONENTIATE:
                    case Op.BIT_AND:
                    case Op.BIT_OR:
                    case Op.BIT_XOR:
                    case Op.SHIFT_LEFT:
                    case Op.SHIFT_RIGHT:
                    case Op.SHIFT_RIGHT_UNSIGNED:
                        acc = Operators.binary(word & Instruction.OPCODE_MASK, frame[operand], acc, seen, pc);
                        pc += 2;
                        break;
                    case Op.ADD_INT:
                    case Op.SUBTRACT_INT:
                    case Op.BIT_AND_INT:
                    case Op.BIT_OR_INT:
                    case Op.SHIFT_LEFT_INT:
                    case Op.SHIFT_RIGHT_INT:
                    case Op.SHIFT_RIGHT_UNSIGNED_INT:
                        acc = Operators.withInt(word & Instruction.OPCODE_MASK, acc, operand, seen, pc);
                        pc += 2;
                        break;
                    case Op.INCREMENT:
                        acc = Operators.step(acc, 1, seen, pc);
                        pc += 1;
                        break;
                    case Op.DECREMENT:
                        acc = Operators.step(acc, -1, seen, pc);
                        pc += 1;
                        break;
                    case Op.NOT:
                        acc = Operators.isTruthy(acc, seen, pc) ? Boolean.FALSE : Boolean.TRUE;
                        pc += 1;
                        break;
                    case Op.IS_NULLISH:
                        acc = Compare.looselyNull(acc) ? Boolean.TRUE : Boolean.FALSE;
                        pc += 1;
                        break;
                    case Op.EQUAL:
                    case Op.STRICT_EQUAL:
                    case Op.LESS:
                    case Op.LESS_OR_EQUAL:
                    case Op.GREATER:
                    case Op.GREATER_OR_EQUAL:
                        acc = Operators.compare(
                                        (word & Instruction.OPCODE_MASK) - Op.EQUAL, frame[operand], acc, seen, pc)
                                ? Boolean.TRUE
                                : Boolean.FALSE;
                        pc += 2;
                        break;
                    case Op.JUMP:
                        pc = operand;
                        continue;
                    case Op.LOOP:
                        if ((callee.linkage.budget -= pc - operand + 1) < 0) {
                            return new Continuation(frame, operand, Undefined.VALUE, Continuation.Cause.LOOP);
                        }
                        agent.poll();
                        pc = operand;
                        continue;
                    case Op.JUMP_IF_TRUTHY:
                        test = Operators.isTruthy(acc, seen, pc);
                        next = pc + 3;
                        break conditional;
                    case Op.JUMP_IF_NULLISH:
                        test = acc == Undefined.VALUE || acc == Null.VALUE;
                        next = pc + 3;
                        break conditional;
                    case Op.JUMP_IF_SAME:
                        test = acc == body.bytecode.constants[operand];
                        next = pc + 4;
                        break conditional;
                    case Op.JUMP_IF_INT:
                        test = Operators.equalsInt(acc, operand, seen, pc);
                        next = pc + 4;
                        break conditional;
                    case Op.JUMP_IF_STRING:
                        test = Compare.equalsString(acc, (String) body.bytecode.constants[operand]);
                        next = pc + 4;
                        break conditional;
                    case Op.JUMP_IF_TYPE:
                        test = Convert.typeOf(acc).ordinal() == operand;
                        next = pc + 4;
                        break conditional;
                    case Op.JUMP_IF_EQUAL:
                    case Op.JUMP_IF_STRICT_EQUAL:
                    case Op.JUMP_IF_LESS:
                    case Op.JUMP_IF_LESS_OR_EQUAL:
                    case Op.JUMP_IF_GREATER:
                    case Op.JUMP_IF_GREATER_OR_EQUAL:
                        test = Operators.compare(
                                (word & Instruction.OPCODE_MASK) - Op.JUMP_IF_EQUAL, frame[operand], acc, seen, pc);
                        next = pc + 4;
                        break conditional;
                    case Op.SWITCH:
                        pc = Jumps.select((SwitchTable) body.bytecode.constants[operand], acc, seen, pc);
                        continue;
                    case Op.RETURN:
                        callee.linkage.budget -= body.costOfCall(pc);
                        return acc;
                    case Op.SUSPEND:
                        callee.linkage.budget -= body.costOfCall(pc - start);
                        ((Coroutine) frame[operand]).suspend(frame, pc);
                        return acc;
                    case Op.GET_NAMED:
                        Access load = feedback.accesses[operand];
                        acc = acc instanceof JSObject object && object.shape == load.ownShape && !object.shape.stale
                                ? InlineFields.read(object, load.slot)
                                : PropertyCache.load(
                                        feedback,
                                        operand,
                                        pc,
                                        callee.linkage.realm,
                                        acc,
                                        body.bytecode.keys[code[pc + 2]]);
                        pc += 3;
                        break;
                    case Op.SET_NAMED:
                    case Op.DEFINE_NAMED:
                        Access store = feedback.accesses[operand];
                        Object base = frame[code[pc + 3]];
                        if (base instanceof JSObject object
                                && object.shape == store.ownShape
                                && !(acc instanceof Double)) {
                            InlineFields.write(object, store.slot, acc);
                        } else {
                            PropertyKey key = body.bytecode.keys[code[pc + 2]];
                            PropertyCache.store(
                                    feedback, operand, pc, callee, base, key, acc, word & Instruction.OPCODE_MASK);
                        }
                        pc += 4;
                        break;
                    case Op.GET_KEYED:
                        acc = KeyedCache.load(feedback, operand, pc, callee.linkage.realm, frame[code[pc + 2]], acc);
                        pc += 3;
                        break;
                    case Op.SET_KEYED:
                        KeyedCache.store(feedback, operand, pc, callee, frame[code[pc + 2]], frame[code[pc + 3]], acc);
                        pc += 4;
                        break;
                    case Op.CALL_0:
                    case Op.CALL_1:
                    case Op.CALL_2:
                    case Op.CALL_3:
                    case Op.CALL:
                        acc = Invocations.call(body, frame, code, pc);
                        pc += 5 + code[pc + 4];
                        break;
                    case Op.ITERATOR_STEP:
                    case Op.FOR_IN_STEP:
                        acc = Jumps.step(frame[operand], seen, pc);
                        if (acc == null) {
                            acc = Undefined.VALUE;
                            pc = code[pc + 2];
                            continue;
                        }
                        pc += 3;
                        break;
                    default:
                        acc = OtherInstructions.execute(body, callee, frame, pc, acc);
                        pc = Instruction.next(code, pc);
                }
                int stored = word >>> Instruction.STORE_SHIFT;
                if (stored != 0) {
                    frame[stored - 1] = acc;
                }
                continue;
            }
            if (test == (code[next - 2] != 0)) {
                Seen.note(seen, pc, Seen.JUMPED);
                pc = code[next - 1];
            } else {
                Seen.note(seen, pc, Seen.FELL_THROUGH);
                pc = next;
            }
        }
    }
}
