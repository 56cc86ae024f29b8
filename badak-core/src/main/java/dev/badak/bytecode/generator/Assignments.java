package dev.badak.bytecode.generator;

import dev.badak.bytecode.Failure;
import dev.badak.bytecode.Opcode;
import dev.badak.syntax.Expr;
import dev.badak.syntax.Operator;
import org.jspecify.annotations.Nullable;

/** Assignments and updates. Where a method asks whether it {@code initializes}, the target is being declared. */
final class Assignments extends Part {
    Assignments(FunctionGenerator generator) {
        super(generator);
    }

    void assignment(Expr.Assign assignment) {
        Operator operator = assignment.operator;
        Expr target = assignment.target;
        if (operator == null) {
            assign(target, assignment.value, false);
            return;
        }
        Reference reference = reference(target, assignment.value, true);
        reference.load();
        if (operator.isLogical()) {
            Label end = new Label();
            generator.conditions.shortCircuit(operator, end);
            generator.expressions.value(assignment.value);
            reference.store();
            code.bind(end);
        } else {
            generator.operators.apply(operator, target, assignment.value, assignment.position);
            reference.store();
        }
    }

    void update(Expr.Update update, boolean needsValue) {
        Reference reference = reference(update.target, null, true);
        reference.load();
        code.at(update.start);
        if (update.prefix || !needsValue) {
            code.emit(Operators.opcodeOf(update.operator));
            reference.store();
            return;
        }
        code.emit(Opcode.TO_NUMERIC);
        int old = code.spill();
        code.emit(Operators.opcodeOf(update.operator));
        reference.store();
        code.load(old);
    }

    /** Evaluates the target and then the value, and leaves the value in the accumulator unless it initializes. */
    void assign(Expr target, Expr value, boolean initializes) {
        Reference reference = prepare(target, value, initializes);
        generator.expressions.value(value);
        if (target instanceof Expr.Pattern pattern) {
            generator.patterns.destructure(pattern, value, initializes);
        } else {
            finish(target, reference, initializes);
        }
    }

    /** Assigns the value that is in the accumulator. */
    void assign(Expr target, boolean initializes) {
        int mark = code.registerMark();
        if (needsPreparing(target, initializes)) {
            int value = code.spill();
            Reference reference = reference(target, null, false);
            code.load(value);
            reference.store();
        } else {
            finish(target, null, initializes);
        }
        code.release(mark);
    }

    /** Evaluates whatever of a target comes before its value, for {@link #finish}. */
    @Nullable
    Reference prepare(Expr target, @Nullable Expr later, boolean initializes) {
        return needsPreparing(target, initializes) ? reference(target, later, false) : null;
    }

    void finish(Expr target, @Nullable Reference prepared, boolean initializes) {
        if (prepared != null) {
            prepared.store();
        } else if (target instanceof Expr.Pattern pattern) {
            generator.patterns.destructure(pattern, null, initializes);
        } else if (initializes) {
            generator.names.initialize((Expr.Identifier) target);
        } else {
            generator.names.storeStatically((Expr.Identifier) target);
        }
    }

    static boolean needsPreparing(Expr target, boolean initializes) {
        return target instanceof Expr.Identifier name
                ? !initializes && (name.dynamicScopes().length > 0 || name.mayBeUnbound())
                : !(target instanceof Expr.Pattern);
    }

    private Reference reference(Expr target, @Nullable Expr later, boolean isRead) {
        if (target instanceof Expr.Identifier name) {
            return generator.names.reference(name, isRead);
        }
        if (Properties.isAccess(target)) {
            return generator.properties.reference(target, later, isRead);
        }
        // Old web pages assign to calls, so that is no early error in sloppy code.
        generator.expressions.effect(target);
        code.at(target.start);
        code.fail(Failure.INVALID_ASSIGNMENT_TARGET, "");
        code.emit(Opcode.THROW);
        return Unreachable.REFERENCE;
    }

    private enum Unreachable implements Reference {
        REFERENCE;

        @Override
        public void load() {}

        @Override
        public void store() {}
    }
}
