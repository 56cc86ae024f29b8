package dev.badak.bytecode.generator;

import static dev.badak.bytecode.Instruction.NO_REGISTER;

import dev.badak.bytecode.Bytecode;
import dev.badak.bytecode.Opcode;
import dev.badak.bytecode.RuntimeCall;
import dev.badak.bytecode.generator.ControlFlow.Cleanup;
import dev.badak.bytecode.generator.ControlFlow.Purpose;
import dev.badak.bytecode.generator.ControlFlow.Route;
import dev.badak.syntax.Binding;
import dev.badak.syntax.Expr;
import dev.badak.syntax.Stmt;
import dev.badak.syntax.Variable;
import java.util.List;

/** Statements, apart from loops and {@code switch}. */
final class Statements extends Part {
    /** The tokens that say how a {@code finally} block was entered. Each jump through it has one of its own. */
    private static final int THROWN = -2;

    private static final int COMPLETED = -1;

    Statements(FunctionGenerator generator) {
        super(generator);
    }

    void all(Stmt[] statements) {
        for (Stmt statement : statements) {
            one(statement);
        }
    }

    void one(Stmt statement) {
        if (!code.isReachable()) {
            return;
        }
        int mark = code.registerMark();
        code.at(statement.start);
        switch (statement.kind) {
            case EMPTY, DEBUGGER -> {}
            case EXPRESSION -> expression(((Stmt.Expression) statement).expression);
            case VARIABLE_DECLARATION -> declaration((Stmt.VariableDeclaration) statement);
            case FUNCTION_DECLARATION -> hoistFromBlock((Stmt.FunctionDeclaration) statement);
            case CLASS_DECLARATION -> {
                Stmt.ClassDeclaration declaration = (Stmt.ClassDeclaration) statement;
                generator.assignments.assign(declaration.id, declaration.definition, true);
            }
            case BLOCK -> block((Stmt.Block) statement);
            case IF -> ifChain((Stmt.If) statement);
            case FOR -> generator.loops.forLoop((Stmt.For) statement);
            case FOR_IN, FOR_OF -> generator.loops.forEach((Stmt.ForEach) statement);
            case WHILE, DO_WHILE -> generator.loops.whileLoop((Stmt.While) statement);
            case SWITCH -> generator.switches.statement((Stmt.Switch) statement);
            case LABELED -> labeled((Stmt.Labeled) statement);
            case BREAK, CONTINUE -> generator.flow.jump((Stmt.Jump) statement);
            case RETURN -> returnStatement((Stmt.Return) statement);
            case THROW -> {
                generator.expressions.value(((Stmt.Throw) statement).value);
                code.at(statement.start);
                code.emit(Opcode.THROW);
            }
            case TRY -> tryStatement((Stmt.Try) statement);
            case WITH -> with((Stmt.With) statement);
            case DEFINE_FIELD -> generator.classes.defineField(((Stmt.DefineField) statement).field);
            case ADD_BRAND -> generator.classes.addBrand(((Stmt.AddBrand) statement).brand());
        }
        code.discard();
        code.release(mark);
    }

    /** A compound statement that yields no value completes with undefined, not with the value before it. */
    void resetCompletion() {
        if (generator.completion != NO_REGISTER) {
            code.move(Bytecode.UNDEFINED, generator.completion);
        }
    }

    private void expression(Expr expression) {
        if (generator.completion == NO_REGISTER) {
            generator.expressions.effect(expression);
        } else {
            generator.expressions.value(expression);
            code.store(generator.completion);
        }
    }

    private void declaration(Stmt.VariableDeclaration declaration) {
        Variable.Kind kind = declaration.variableKind;
        int mark = code.registerMark();
        for (Binding declarator : declaration.declarators) {
            Expr initializer = declarator.initializer;
            if (initializer == null) {
                if (kind != Variable.Kind.VAR) {
                    code.loadUndefined();
                    generator.assignments.assign(declarator.target, true);
                }
            } else if (Resources.isUsing(kind)) {
                generator.expressions.value(initializer);
                generator.resources.add(kind);
                generator.assignments.assign(declarator.target, true);
            } else {
                generator.assignments.assign(declarator.target, initializer, kind != Variable.Kind.VAR);
            }
            code.discard();
            code.release(mark);
        }
    }

    private void hoistFromBlock(Stmt.FunctionDeclaration declaration) {
        Expr.Identifier target = declaration.hoistedTarget();
        if (target == null) {
            return;
        }
        generator.expressions.value(declaration.id);
        if (target.variable() == null) {
            generator.globals.storeHoisted(target.name);
        } else {
            generator.scopes.store(target.variable());
        }
    }

    private void block(Stmt.Block block) {
        generator.scopes.enter(block.scope());
        all(block.body);
        generator.scopes.exit(block.scope());
    }

    private void ifChain(Stmt.If first) {
        resetCompletion();
        Label end = new Label();
        Stmt rest = first;
        while (rest instanceof Stmt.If link) {
            rest = link.alternate();
            Label jump = generator.flow.plainJump(link.consequent);
            if (jump != null) {
                generator.conditions.branch(link.test, true, jump);
                continue;
            }
            Label otherwise = new Label();
            generator.conditions.branch(link.test, false, otherwise);
            one(link.consequent);
            if (rest != null) {
                code.jump(end);
            }
            code.bind(otherwise);
        }
        if (rest != null) {
            one(rest);
        }
        code.bind(end);
    }

    private void labeled(Stmt.Labeled statement) {
        generator.flow.open(Purpose.LABEL, statement.label);
        one(statement.body);
        generator.flow.close();
    }

    private void returnStatement(Stmt.Return statement) {
        if (statement.value == null) {
            code.loadUndefined();
            generator.flow.returnAccumulator();
        } else {
            returnValue(statement.value);
        }
    }

    /** Each arm of a conditional returns by itself. Minifiers write whole functions as one such expression. */
    private void returnValue(Expr value) {
        Expr rest = value;
        while (rest.kind == Expr.Kind.CONDITIONAL || rest.kind == Expr.Kind.SEQUENCE) {
            if (rest instanceof Expr.Conditional choice) {
                Label otherwise = new Label();
                generator.conditions.branch(choice.test, false, otherwise);
                returnValue(choice.consequent);
                code.bind(otherwise);
                rest = choice.alternate;
            } else {
                rest = generator.expressions.allButLast((Expr.Sequence) rest);
            }
        }
        generator.expressions.value(rest);
        if (generator.function.isAsync() && generator.function.isGenerator()) {
            generator.coroutines.await();
        }
        generator.flow.returnAccumulator();
    }

    private void with(Stmt.With statement) {
        resetCompletion();
        code.runtime(RuntimeCall.TO_OBJECT, generator.expressions.operand(statement.object));
        generator.scopes.enterKeepingAccumulator(statement.scope());
        generator.scopes.store(statement.scope().dynamicObject());
        one(statement.body);
        generator.scopes.exit(statement.scope());
    }

    private void tryStatement(Stmt.Try statement) {
        resetCompletion();
        int savedScope = generator.scopes.save();
        if (statement.finalizer == null) {
            tryCatch(statement, savedScope);
            return;
        }
        Cleanup cleanup = generator.flow.openCleanup();
        int start = code.boundary();
        tryCatch(statement, savedScope);
        Label handler = code.endRange(start);
        generator.flow.closeCleanup();
        tryFinally(statement.finalizer, cleanup.routes, handler, savedScope);
    }

    private void tryCatch(Stmt.Try statement, int savedScope) {
        if (statement.handler == null) {
            one(statement.block);
            return;
        }
        int start = code.boundary();
        one(statement.block);
        Label handler = code.endRange(start);
        Label end = new Label();
        code.jump(end);
        code.bind(handler);
        int mark = code.registerMark();
        int exception = code.spill();
        code.move(savedScope, Bytecode.SCOPE);
        resetCompletion();
        generator.scopes.enter(statement.catchScope());
        if (statement.parameter != null) {
            code.load(exception);
            generator.assignments.assign(statement.parameter, true);
        }
        one(statement.handler);
        generator.scopes.exit(statement.catchScope());
        code.release(mark);
        code.bind(end);
    }

    private void tryFinally(Stmt.Block finalizer, List<Route> routes, Label handler, int savedScope) {
        int token = code.newRegister();
        int value = code.newRegister();
        Label body = new Label();
        boolean completes = code.isReachable();
        enterFinalizer(COMPLETED, token, body);
        for (int i = 0; i < routes.size(); i++) {
            generator.flow.arrive(routes.get(i), value);
            enterFinalizer(i, token, body);
        }
        code.bind(handler);
        code.store(value);
        code.move(savedScope, Bytecode.SCOPE);
        enterFinalizer(THROWN, token, body);
        code.bind(body);
        finalizerBody(finalizer);

        Label end = new Label();
        if (completes) {
            code.load(token);
            code.jumpIf(Opcode.JUMP_IF_INT, COMPLETED, true, end);
        }
        for (int i = 0; i < routes.size(); i++) {
            Label next = new Label();
            code.load(token);
            code.jumpIf(Opcode.JUMP_IF_INT, i, false, next);
            generator.flow.depart(routes.get(i), value);
            code.bind(next);
        }
        code.load(value);
        code.emit(Opcode.THROW);
        code.bind(end);
    }

    private void enterFinalizer(int how, int token, Label body) {
        code.loadConstant(how);
        code.store(token);
        code.jump(body);
    }

    /** The block's own value counts only if it ends with a jump. */
    private void finalizerBody(Stmt.Block finalizer) {
        if (generator.completion == NO_REGISTER) {
            one(finalizer);
            return;
        }
        code.load(generator.completion);
        int saved = code.spill();
        resetCompletion();
        one(finalizer);
        code.move(saved, generator.completion);
    }
}
