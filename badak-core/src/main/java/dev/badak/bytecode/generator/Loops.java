package dev.badak.bytecode.generator;

import dev.badak.bytecode.Bytecode;
import dev.badak.bytecode.Opcode;
import dev.badak.bytecode.RuntimeCall;
import dev.badak.bytecode.Signal;
import dev.badak.bytecode.generator.ControlFlow.Cleanup;
import dev.badak.bytecode.generator.ControlFlow.Purpose;
import dev.badak.bytecode.generator.ControlFlow.Route;
import dev.badak.syntax.Scope;
import dev.badak.syntax.Stmt;
import dev.badak.syntax.Variable;
import java.util.Objects;

/** Loops. Each is one range of code, whose last instruction is its only back edge. */
final class Loops extends Part {
    Loops(FunctionGenerator generator) {
        super(generator);
    }

    void whileLoop(Stmt.While loop) {
        generator.statements.resetCompletion();
        Label exit = generator.flow.open(Purpose.BREAK, null).label;
        int header = code.beginLoop();
        if (loop.kind == Stmt.Kind.WHILE) {
            generator.conditions.branch(loop.test, false, exit);
            body(loop.body);
        } else {
            body(loop.body);
            generator.conditions.branch(loop.test, false, exit);
        }
        endLoop(header, loop);
        generator.flow.close();
    }

    void forLoop(Stmt.For loop) {
        generator.scopes.enter(loop.scope());
        if (loop.init instanceof Stmt.Expression init) {
            generator.expressions.effect(init.expression);
        } else if (loop.init != null) {
            generator.statements.one(loop.init);
        }
        generator.statements.resetCompletion();
        copyScope(loop);
        Label exit = generator.flow.open(Purpose.BREAK, null).label;
        int header = code.beginLoop();
        if (loop.test != null) {
            generator.conditions.branch(loop.test, false, exit);
        }
        body(loop.body);
        copyScope(loop);
        if (loop.update != null) {
            generator.expressions.effect(loop.update);
        }
        endLoop(header, loop);
        generator.flow.close();
        generator.scopes.exit(loop.scope());
    }

    void forEach(Stmt.ForEach loop) {
        if (loop.initializer != null) {
            generator.assignments.assign(loop.target, loop.initializer, false);
        }
        generator.statements.resetCompletion();
        generator.scopes.enter(loop.subjectScope());
        generator.expressions.value(loop.subject);
        generator.scopes.exit(loop.subjectScope());
        code.at(loop.subject.start);
        if (loop.kind == Stmt.Kind.FOR_IN) {
            forIn(loop);
        } else if (loop.isAwait) {
            forAwait(loop);
        } else {
            forOf(loop);
        }
    }

    private void copyScope(Stmt.For loop) {
        if (loop.copiesScope()) {
            code.emit(Opcode.CLONE_SCOPE, Objects.requireNonNull(loop.scope()).slotCount());
        }
    }

    private void body(Stmt body) {
        generator.flow.open(Purpose.CONTINUE, null);
        generator.statements.one(body);
        generator.flow.close();
    }

    private void endLoop(int header, Stmt loop) {
        code.at(loop.start);
        code.endLoop(header);
    }

    private void forIn(Stmt.ForEach loop) {
        code.emit(Opcode.FOR_IN_OPEN);
        int state = code.spill();
        Label exit = generator.flow.open(Purpose.BREAK, null).label;
        int header = code.beginLoop();
        code.jumpWith(Opcode.FOR_IN_STEP, state, exit);
        iteration(loop);
        endLoop(header, loop);
        generator.flow.close();
    }

    private void forOf(Stmt.ForEach loop) {
        int iterator = generator.patterns.openIterator(loop.subject);
        Label end = new Label();
        Cleanup cleanup = generator.flow.openCleanup();
        generator.flow.open(Purpose.BREAK, null);
        int header = code.beginLoop();
        code.jumpWith(Opcode.ITERATOR_STEP, iterator, end);
        int start = code.boundary();
        iteration(loop);
        Label handler = code.endRange(start);
        endLoop(header, loop);
        generator.flow.close();
        generator.flow.closeCleanup();
        generator.patterns.closeIterator(iterator, cleanup, handler, end);
    }

    private void forAwait(Stmt.ForEach loop) {
        int iterable = code.spill();
        code.runtime(RuntimeCall.ASYNC_ITERATOR_OPEN, iterable, code.registerWith(Subjects.spell(loop.subject)));
        code.release(iterable);
        int iterator = code.spill();
        int savedScope = generator.scopes.save();
        int value = code.newRegister();
        Label end = new Label();
        Cleanup cleanup = generator.flow.openCleanup();
        generator.flow.open(Purpose.BREAK, null);
        int header = code.beginLoop();
        code.runtime(RuntimeCall.ASYNC_ITERATOR_NEXT, iterator);
        generator.coroutines.await();
        code.store(value);
        code.runtime(RuntimeCall.ASYNC_ITERATOR_VALUE, value);
        code.jumpIfSame(Signal.DONE, true, end);
        int start = code.boundary();
        iteration(loop);
        Label handler = code.endRange(start);
        endLoop(header, loop);
        generator.flow.close();
        generator.flow.closeCleanup();

        closeAsyncIterator(iterator, true);
        code.jump(end);
        for (Route route : cleanup.routes) {
            generator.flow.arrive(route, value);
            closeAsyncIterator(iterator, true);
            generator.flow.depart(route, value);
        }
        code.bind(handler);
        code.store(value);
        int closing = code.boundary();
        code.move(savedScope, Bytecode.SCOPE);
        closeAsyncIterator(iterator, false);
        rethrowDespite(code.endRange(closing), value);
        code.bind(end);
    }

    private void rethrowDespite(Label handler, int exception) {
        code.load(exception);
        code.emit(Opcode.THROW);
        code.bind(handler);
        code.load(exception);
        code.emit(Opcode.THROW);
    }

    private void closeAsyncIterator(int iterator, boolean checksResult) {
        Label closed = new Label();
        code.runtime(RuntimeCall.ASYNC_ITERATOR_RETURN, iterator);
        code.jumpIfSame(Signal.DONE, true, closed);
        generator.coroutines.await();
        if (checksResult) {
            int result = code.spill();
            code.runtime(RuntimeCall.ASYNC_ITERATOR_CHECK_RESULT, result);
            code.release(result);
        }
        code.bind(closed);
    }

    /** Binds the value in the accumulator, and runs the body. */
    private void iteration(Stmt.ForEach loop) {
        int mark = code.registerMark();
        Scope scope = loop.scope();
        Variable.Kind kind = loop.variableKind;
        generator.flow.open(Purpose.CONTINUE, null);
        generator.scopes.enterKeepingAccumulator(scope);
        if (kind != null && Resources.isUsing(kind)) {
            generator.resources.add(kind);
        }
        generator.assignments.assign(loop.target, kind != null && kind != Variable.Kind.VAR);
        code.discard();
        generator.statements.one(loop.body);
        generator.scopes.exit(scope);
        generator.flow.close();
        code.release(mark);
    }
}
