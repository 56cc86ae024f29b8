package dev.badak.bytecode.generator;

import static dev.badak.bytecode.Instruction.NO_REGISTER;

import dev.badak.bytecode.Opcode;
import dev.badak.bytecode.RuntimeCall;
import dev.badak.bytecode.Signal;
import dev.badak.syntax.Expr;

/** Generators and async functions. {@link RuntimeCall} describes what they expect of their drivers. */
final class Coroutines extends Part {
    private final boolean isGenerator;
    private final boolean isAsync;

    private int coroutine = NO_REGISTER;

    /** The generator object, or the state of an async function. */
    private int activation = NO_REGISTER;

    private int bodyStart;

    Coroutines(FunctionGenerator generator) {
        super(generator);
        isGenerator = generator.function.isGenerator();
        isAsync = generator.function.isAsync();
    }

    private boolean returnsPromise() {
        return isAsync && !isGenerator;
    }

    /** Comes before the parameters, whose exceptions reject an async function's promise. */
    void begin() {
        if (isAsync || isGenerator) {
            code.runtime(RuntimeCall.CREATE_COROUTINE);
            coroutine = code.spill();
            activation = code.newRegister();
        }
        if (returnsPromise()) {
            code.runtime(RuntimeCall.ASYNC_START, coroutine);
            code.store(activation);
            bodyStart = code.boundary();
        }
    }

    void suspendAtStart() {
        if (isGenerator) {
            code.runtime(isAsync ? RuntimeCall.CREATE_ASYNC_GENERATOR : RuntimeCall.CREATE_GENERATOR, coroutine);
            code.store(activation);
            code.emit(Opcode.SUSPEND, coroutine);
        }
    }

    /** Turns the accumulator into what the function returns. */
    void settle() {
        if (returnsPromise()) {
            callWithAccumulator(RuntimeCall.ASYNC_RESOLVE);
        }
    }

    void end() {
        if (returnsPromise()) {
            code.bind(code.endRange(bodyStart));
            callWithAccumulator(RuntimeCall.ASYNC_REJECT);
            code.emit(Opcode.RETURN);
        }
    }

    void await() {
        callWithAccumulator(RuntimeCall.AWAIT);
        Label resumed = suspend();
        // Never runs, since an await is only ever interrupted by an exception, but it ends the path.
        code.emit(Opcode.THROW);
        code.bind(resumed);
    }

    void yieldExpression(Expr.Yield expression) {
        generator.literals.valueOrUndefined(expression.operand);
        code.at(expression.start);
        if (expression.delegates) {
            callWithAccumulator(RuntimeCall.YIELD_DELEGATE);
        } else if (isAsync) {
            await();
            callWithAccumulator(RuntimeCall.ASYNC_GENERATOR_YIELD);
        }
        Label resumed = suspend();
        generator.flow.returnAccumulator();
        code.bind(resumed);
    }

    /** Gives the label for a normal resumption. What follows runs after an abrupt one, with the value to return. */
    private Label suspend() {
        Label resumed = new Label();
        code.emit(Opcode.SUSPEND, coroutine);
        code.jumpIfSame(Signal.ABRUPT, false, resumed);
        code.runtime(RuntimeCall.TAKE_ABRUPT, activation);
        return resumed;
    }

    private void callWithAccumulator(RuntimeCall call) {
        int value = code.spill();
        code.runtime(call, activation, value);
        code.release(value);
    }
}
