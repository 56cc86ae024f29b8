package dev.badak.bytecode.generator;

import dev.badak.bytecode.Bytecode;
import dev.badak.bytecode.Opcode;
import dev.badak.bytecode.RuntimeCall;
import dev.badak.bytecode.Signal;
import dev.badak.bytecode.generator.ControlFlow.Cleanup;
import dev.badak.bytecode.generator.ControlFlow.Route;
import dev.badak.syntax.Scope;
import dev.badak.syntax.Variable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code using} declarations, and the disposal on each way out of their scopes. */
final class Resources extends Part {
    /** A scope with resources. {@code stack} and {@code savedScope} are registers. */
    private record Owner(
            @Nullable Owner outer, boolean awaits, int stack, int savedScope, Cleanup cleanup, int start) {}

    private @Nullable Owner innermost;

    Resources(FunctionGenerator generator) {
        super(generator);
    }

    static boolean isUsing(Variable.Kind kind) {
        return kind == Variable.Kind.USING || kind == Variable.Kind.AWAIT_USING;
    }

    void open(Scope scope) {
        code.runtime(RuntimeCall.CREATE_RESOURCES);
        int stack = code.spill();
        int savedScope = generator.scopes.save();
        Cleanup cleanup = generator.flow.openCleanup();
        innermost = new Owner(innermost, scope.hasAwaitUsing(), stack, savedScope, cleanup, code.boundary());
    }

    /** Adds the accumulator to the innermost scope's resources, and keeps it. */
    void add(Variable.Kind kind) {
        RuntimeCall call = kind == Variable.Kind.USING ? RuntimeCall.ADD_RESOURCE : RuntimeCall.ADD_ASYNC_RESOURCE;
        int value = code.spill();
        code.runtime(call, Objects.requireNonNull(innermost).stack, value);
        code.release(value);
    }

    void close() {
        Owner owner = Objects.requireNonNull(innermost);
        innermost = owner.outer;
        Label handler = code.endRange(owner.start);
        generator.flow.closeCleanup();
        int value = code.newRegister();
        Label end = new Label();
        dispose(owner);
        code.jump(end);
        for (Route route : owner.cleanup.routes) {
            generator.flow.arrive(route, value);
            dispose(owner);
            generator.flow.depart(route, value);
        }
        code.bind(handler);
        recordError(owner);
        code.move(owner.savedScope, Bytecode.SCOPE);
        dispose(owner);
        // Never runs, since the disposal throws what was recorded, but it ends the path.
        code.emit(Opcode.THROW);
        code.bind(end);
        code.release(value);
    }

    private void dispose(Owner owner) {
        if (!owner.awaits) {
            code.runtime(RuntimeCall.DISPOSE, owner.stack);
            return;
        }
        Label done = new Label();
        Label next = new Label();
        int header = code.beginLoop();
        code.runtime(RuntimeCall.DISPOSE, owner.stack);
        code.jumpIfSame(Signal.DONE, true, done);
        int start = code.boundary();
        generator.coroutines.await();
        Label handler = code.endRange(start);
        code.jump(next);
        code.bind(handler);
        recordError(owner);
        code.bind(next);
        code.endLoop(header);
        code.bind(done);
    }

    private void recordError(Owner owner) {
        int exception = code.spill();
        code.runtime(RuntimeCall.RECORD_DISPOSAL_ERROR, owner.stack, exception);
        code.release(exception);
    }
}
