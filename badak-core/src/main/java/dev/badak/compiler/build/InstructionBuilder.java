package dev.badak.compiler.build;

import dev.badak.bytecode.Bytecode;
import dev.badak.bytecode.Op;
import dev.badak.bytecode.Opcode;
import dev.badak.bytecode.RuntimeCallId;
import dev.badak.bytecode.SwitchTable;
import dev.badak.bytecode.TypeName;
import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Operation;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.support.Values;
import dev.badak.feedback.Seen;
import dev.badak.language.RuntimeCalls;
import dev.badak.language.async.AsyncCalls;
import dev.badak.runtime.Calls;
import dev.badak.runtime.Construction;
import dev.badak.runtime.JSObject;
import dev.badak.values.PropertyKey;
import org.jspecify.annotations.Nullable;

/** Sends each instruction of one function to the builder for its family. */
@SuppressWarnings("NullAway") // The bytecode's constants are of the types that its instructions say.
final class InstructionBuilder {
    private static final Routine RUNTIME_CALL = Routine.call(RuntimeCalls.class, "call");
    private static final Routine ASYNC_CALL = Routine.call(AsyncCalls.class, "call");
    private static final Routine COERCE_THIS = Routine.of(Effect.FRESH, Calls.class, "coerceThis");
    private static final Routine NEW_TARGET = Routine.pure(Construction.class, "newTargetOf");
    private static final Routine UNWRAP_THIS = Routine.pure(Construction.class, "unwrap");
    private static final Routine SWITCH_KEY = Routine.pure(Values.class, "switchKey");

    private final GraphBuilder builder;
    private final Assembler asm;
    private final FunctionBuilder function;
    private final Bytecode bytecode;

    InstructionBuilder(GraphBuilder builder, FunctionBuilder function) {
        this.builder = builder;
        this.asm = builder.assembler;
        this.function = function;
        this.bytecode = function.body.bytecode;
    }

    /** Gives the new accumulator. */
    Node build(Opcode opcode, Node acc) {
        if (opcode.writesAccumulator() && !opcode.hasTarget()) {
            return value(opcode, acc);
        }
        Node[] values = function.values;
        switch (opcode) {
            case NOP -> {}
            case STORE -> values[function.operand(0)] = acc;
            case CHECK_INITIALIZED -> asm.scopes.checkInitialized(acc, constant(0));
            case PUSH_SCOPE -> values[Bytecode.SCOPE] = asm.scopes.push(scope(), function.operand(0));
            case POP_SCOPE -> values[Bytecode.SCOPE] = asm.scopes.parent(scope());
            case CLONE_SCOPE -> values[Bytecode.SCOPE] = asm.scopes.copy(scope(), function.operand(0));
            case STORE_SCOPED -> asm.scopes.store(scope(), function.operand(0), function.operand(1), acc);
            case STORE_GLOBAL -> asm.scopes.storeGlobal(function.operand(0), acc);
            case UNWRAP_THIS -> values[Bytecode.RECEIVER] = asm.invoke(UNWRAP_THIS, values[Bytecode.RECEIVER]);
            case JUMP -> function.jump(function.operand(0));
            case JUMP_IF_TRUTHY -> builder.tests.jumpIfTruthy(acc, function.operand(0) != 0);
            case SWITCH -> function.select(switchKey(acc));
            case RETURN -> function.leave(acc);
            case THROW -> function.raise(acc);
            case SET_NAMED, DEFINE_NAMED -> builder.properties.storeNamed(function.register(2), key(1), acc, opcode);
            case SET_KEYED -> builder.elements.store(function.register(1), function.register(2), acc);
            case SET_PRIVATE, DEFINE_PRIVATE ->
                builder.properties.storeKeyed(function.register(1), function.register(2), acc, opcode);
            case ITERATOR_CLOSE -> builder.iteration.close(function.register(0));
            case ITERATOR_STEP -> {
                return builder.iteration.step(function.register(0));
            }
            case FOR_IN_STEP -> {
                return builder.iteration.stepKeys(function.register(0));
            }
            default -> {
                Node condition = condition(opcode, acc);
                boolean sense = function.operand(opcode.operands.size() - 2) != 0;
                function.jumpIf(sense ? condition : asm.not(condition), acc);
            }
        }
        return acc;
    }

    private Node condition(Opcode opcode, Node acc) {
        TestBuilder tests = builder.tests;
        return switch (opcode) {
            case JUMP_IF_NULLISH -> tests.nullish(acc, false);
            case JUMP_IF_SAME -> asm.same(acc, constant(0));
            case JUMP_IF_INT -> tests.equalsInt(acc, function.operand(0));
            case JUMP_IF_STRING -> tests.equalsString(acc, (String) constant(0));
            case JUMP_IF_TYPE -> asm.add(Operation.HAS_TYPE, TypeName.at(function.operand(0)), acc);
            default ->
                tests.compare(Opcode.at(opcode.ordinal() - Op.JUMP_IF_EQUAL + Op.EQUAL), function.register(0), acc);
        };
    }

    private Node value(Opcode opcode, Node acc) {
        OperatorBuilder operators = builder.operators;
        return switch (opcode) {
            case LOAD -> function.register(0);
            case LOAD_CONSTANT -> asm.reference(constant(0));
            case LOAD_CALLEE -> function.callee;
            case LOAD_SCOPED, LOAD_STABLE ->
                asm.scopes.load(scope(), function.operand(0), function.operand(1), opcode == Opcode.LOAD_STABLE);
            case LOAD_IMPORT -> asm.scopes.loadImport(acc);
            case LOAD_GLOBAL, LOAD_GLOBAL_OR_UNDEFINED ->
                asm.scopes.loadGlobal(function.operand(0), opcode == Opcode.LOAD_GLOBAL_OR_UNDEFINED);
            case COERCE_THIS -> coerceThis(function.values[Bytecode.RECEIVER]);
            case LOAD_NEW_TARGET -> asm.invoke(NEW_TARGET, function.values[Bytecode.RECEIVER]);
            case CREATE_REST -> builder.literals.rest(function.register(0), function.operand(1));
            case ARGUMENTS_LENGTH -> asm.box(asm.add(Operation.LENGTH, function.register(0)));
            case ARGUMENT_AT -> builder.elements.argumentAt(function.register(0), acc);
            case ADD,
                    SUBTRACT,
                    MULTIPLY,
                    DIVIDE,
                    REMAINDER,
                    EXPONENTIATE,
                    BIT_AND,
                    BIT_OR,
                    BIT_XOR,
                    SHIFT_LEFT,
                    SHIFT_RIGHT,
                    SHIFT_RIGHT_UNSIGNED -> operators.binary(opcode, function.register(0), acc);
            case ADD_INT,
                    SUBTRACT_INT,
                    BIT_AND_INT,
                    BIT_OR_INT,
                    SHIFT_LEFT_INT,
                    SHIFT_RIGHT_INT,
                    SHIFT_RIGHT_UNSIGNED_INT ->
                operators.binary(opcode.withRegisterOperand(), acc, asm.reference(function.operand(0)));
            case INCREMENT, DECREMENT, NEGATE, BIT_NOT, TO_NUMBER, TO_NUMERIC, TO_STRING, TO_KEY, TYPE_OF ->
                operators.unary(opcode, acc);
            case NOT -> asm.box(asm.not(builder.tests.truthy(acc)));
            case EQUAL, STRICT_EQUAL, LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL ->
                asm.box(builder.tests.compare(opcode, function.register(0), acc));
            case INSTANCE_OF -> asm.box(builder.tests.instanceOf(function.register(1), acc));
            case IN -> asm.box(builder.tests.in(function.register(0), acc));
            case IS_TYPE -> asm.box(asm.add(Operation.HAS_TYPE, TypeName.at(function.operand(0)), acc));
            case IS_NULLISH -> asm.box(builder.tests.nullish(acc, true));
            case SUSPEND -> {
                function.suspend(function.register(0), acc);
                yield acc;
            }
            case GET_NAMED -> builder.properties.loadNamed(acc, key(1));
            case GET_SUPER -> builder.properties.loadSuper(acc, key(1), function.register(2));
            case GET_PROTOTYPE -> builder.properties.prototypeOf(acc);
            case GET_KEYED -> builder.elements.load(function.register(1), acc);
            case GET_PRIVATE -> builder.properties.loadKeyed(function.register(1), acc, opcode);
            case CREATE_CLOSURE -> builder.literals.closure(function.operand(0), scope());
            case CREATE_OBJECT -> builder.literals.object(function.registerList(2));
            case CREATE_ARRAY -> builder.literals.array(function.registerList(1));
            case CREATE_CONSTANT_ARRAY -> builder.literals.constantArray((Object[]) constant(1));
            case CALL_0, CALL_1, CALL_2, CALL_3, CALL ->
                builder.calls.call(function.register(1), function.register(2), function.registerList(3));
            case CALL_APPLY ->
                builder.calls.callApply(
                        function.register(1), function.register(2), function.register(3), function.register(4));
            case CONSTRUCT ->
                builder.calls.construct(function.register(1), function.register(2), function.registerList(3));
            case CALL_RUNTIME -> callRuntime(function.operand(0), function.registerList(1));
            case ITERATOR_OPEN -> builder.iteration.open(acc);
            case FOR_IN_OPEN -> builder.iteration.openKeys(acc);
            default -> throw new IllegalStateException("no case for " + opcode);
        };
    }

    private Node scope() {
        return function.values[Bytecode.SCOPE];
    }

    private @Nullable Object constant(int position) {
        return bytecode.constants[function.operand(position)];
    }

    private PropertyKey key(int position) {
        return bytecode.keys[function.operand(position)];
    }

    private Node coerceThis(Node receiver) {
        if (receiver == asm.undefined && asm.realm != null) {
            return asm.reference(asm.realm.global);
        }
        boolean sawOnlyObjects = (function.seen() & Seen.OTHER) == 0 && !function.isDistrusted();
        return (receiver.isOnly(Seen.OBJECT) || sawOnlyObjects)
                ? asm.cast(receiver, JSObject.class, "the receiver is no object")
                : asm.invoke(COERCE_THIS, asm.realm(), receiver);
    }

    private Node switchKey(Node value) {
        if (!function.isDistrusted() && (function.seen() & Seen.TYPES) == 0) {
            return asm.unboxInt(value);
        }
        return asm.invoke(SWITCH_KEY, value, asm.constant(((SwitchTable) constant(0)).low() - 1));
    }

    private Node callRuntime(int id, Node[] given) {
        if (id == RuntimeCallId.CHECK_DESTRUCTURABLE && !function.isDistrusted()) {
            asm.guard(asm.not(builder.tests.nullish(given[0], false)), "nothing to destructure");
            return asm.undefined;
        }
        Node constructed = id == RuntimeCallId.CONSTRUCT_SPREAD
                ? builder.calls.constructForwarding(given[0], given[1], given[2])
                : null;
        if (constructed != null) {
            return constructed;
        }
        Node[] arguments = {
            asm.constant(id), function.callee, asm.undefined, asm.undefined, asm.undefined, asm.undefined
        };
        System.arraycopy(given, 0, arguments, 2, given.length);
        return asm.invoke(id >= RuntimeCallId.CREATE_COROUTINE ? ASYNC_CALL : RUNTIME_CALL, arguments);
    }
}
