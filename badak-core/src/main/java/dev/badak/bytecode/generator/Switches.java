package dev.badak.bytecode.generator;

import dev.badak.bytecode.Opcode;
import dev.badak.bytecode.SwitchTable;
import dev.badak.bytecode.generator.ControlFlow.Purpose;
import dev.badak.syntax.Expr;
import dev.badak.syntax.Stmt;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The {@code switch} statement: a table if the cases are dense integers, and otherwise one test after another. */
final class Switches extends Part {
    private static final int MIN_TABLE_CASES = 3;

    /** A table may have this many entries for each case, or be as large as a character set whatever it holds. */
    private static final int MAX_SPREAD = 8;

    private static final int SMALL_TABLE = 256;

    Switches(FunctionGenerator generator) {
        super(generator);
    }

    void statement(Stmt.Switch statement) {
        generator.statements.resetCompletion();
        Stmt.Case[] cases = statement.cases;
        boolean survives = true;
        for (Stmt.Case each : cases) {
            survives &= LocalWrites.survives(statement.discriminant, each.test);
        }
        int discriminant = generator.expressions.operand(statement.discriminant, survives);
        generator.scopes.enter(statement.scope());
        Label fallback = generator.flow.open(Purpose.BREAK, null).label;
        Label[] labels = new Label[cases.length];
        for (int i = 0; i < cases.length; i++) {
            labels[i] = new Label();
            if (cases[i].test == null) {
                fallback = labels[i];
            }
        }
        SwitchTable table = code.isReachable() ? tableFor(cases) : null;
        if (table == null) {
            testInTurn(discriminant, cases, labels);
        } else {
            dispatch(discriminant, table, labels);
        }
        code.jump(fallback);
        for (int i = 0; i < cases.length; i++) {
            code.bind(labels[i]);
            generator.statements.all(cases[i].body);
        }
        if (table != null) {
            resolve(table.targets(), labels);
        }
        generator.flow.close();
        generator.scopes.exit(statement.scope());
    }

    private void testInTurn(int discriminant, Stmt.Case[] cases, Label[] labels) {
        for (int i = 0; i < cases.length; i++) {
            Expr test = cases[i].test;
            if (test == null) {
                continue;
            }
            Object constant = Constants.of(test);
            if (constant != null && Conditions.hasOwnJump(constant)) {
                code.load(discriminant);
                generator.conditions.jumpIfConstant(constant, true, labels[i]);
            } else {
                generator.expressions.value(test);
                code.jumpIf(Opcode.JUMP_IF_STRICT_EQUAL, discriminant, true, labels[i]);
            }
        }
    }

    private void dispatch(int discriminant, SwitchTable table, Label[] labels) {
        code.load(discriminant);
        code.emit(Opcode.SWITCH, code.constant(table));
        for (int index : table.targets()) {
            if (index != SwitchTable.NO_CASE) {
                labels[index].inTable = true;
            }
        }
    }

    /** The table holds the indices of cases until {@link #resolve} turns them into positions. */
    private static @Nullable SwitchTable tableFor(Stmt.Case[] cases) {
        int low = Integer.MAX_VALUE;
        int high = Integer.MIN_VALUE;
        int count = 0;
        for (Stmt.Case each : cases) {
            if (each.test != null) {
                if (!(Constants.of(each.test) instanceof Integer value)) {
                    return null;
                }
                low = Math.min(low, value);
                high = Math.max(high, value);
                count++;
            }
        }
        if (count < MIN_TABLE_CASES || (long) high - low >= Math.max(SMALL_TABLE, (long) count * MAX_SPREAD)) {
            return null;
        }
        int[] targets = new int[high - low + 1];
        Arrays.fill(targets, SwitchTable.NO_CASE);
        // Backwards, so that the first of two equal cases wins.
        for (int i = cases.length - 1; i >= 0; i--) {
            Expr test = cases[i].test;
            if (test != null && Constants.of(test) instanceof Integer value) {
                targets[value - low] = i;
            }
        }
        return new SwitchTable(low, targets);
    }

    private static void resolve(int[] targets, Label[] labels) {
        for (int i = 0; i < targets.length; i++) {
            if (targets[i] != SwitchTable.NO_CASE) {
                targets[i] = labels[targets[i]].position;
            }
        }
    }
}
