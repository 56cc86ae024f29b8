package dev.badak.bytecode.generator;

import static dev.badak.bytecode.Instruction.NO_REGISTER;

import dev.badak.bytecode.Bytecode;
import dev.badak.bytecode.Opcode;
import dev.badak.bytecode.RuntimeCall;
import dev.badak.syntax.FunctionNode;
import dev.badak.syntax.Scope;
import dev.badak.syntax.Stmt;
import dev.badak.syntax.Variable;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Enters and leaves scopes, and knows where each variable lives. Loads and stores here make no checks. */
final class Scopes extends Part {
    private final FunctionNode function;

    /** By variable index. */
    private final int[] registers;

    /** The register mark from before each open scope. */
    private final IntList marks = new IntList();

    /** How many scope arrays are on the chain at this point of the code. */
    private int depth;

    Scopes(FunctionGenerator generator) {
        super(generator);
        function = generator.function;
        depth = function.scope().depth();
        registers = new int[function.variableCount()];
        Arrays.fill(registers, NO_REGISTER);
    }

    int depth() {
        return depth;
    }

    // Variables.

    /** The variable's register, or none if it is captured. */
    int registerOf(Variable variable) {
        return variable.isCaptured() ? NO_REGISTER : registers[variable.index()];
    }

    void place(@Nullable Variable variable, int register) {
        if (variable != null) {
            registers[variable.index()] = register;
        }
    }

    void load(Variable variable) {
        if (variable.isCaptured()) {
            Opcode opcode = variable.isStable() ? Opcode.LOAD_STABLE : Opcode.LOAD_SCOPED;
            code.emit(opcode, depth - variable.scope.depth(), variable.slot());
        } else if (generator.isRawArguments(variable)) {
            generator.createArguments();
        } else {
            code.load(registers[variable.index()]);
        }
    }

    void store(@Nullable Variable variable) {
        if (variable == null) {
            return;
        }
        if (variable.isCaptured()) {
            code.emit(Opcode.STORE_SCOPED, depth - variable.scope.depth(), variable.slot());
        } else {
            code.store(registers[variable.index()]);
        }
    }

    /** A register with the value of a variable that does not change. May overwrite the accumulator. */
    int inRegister(Variable variable) {
        if (!variable.isCaptured()) {
            return registers[variable.index()];
        }
        load(variable);
        return code.spill();
    }

    // The function's own scopes.

    /** Gives registers to the {@code var}s, which a new frame sets to undefined. */
    void allocateVars() {
        allocate(function.scope(), true);
        allocate(function.bodyScope(), true);
    }

    /** Gives registers that nothing has used yet, and that therefore hold the hole. */
    void allocateFunctionScope() {
        allocate(function.scope(), false);
        allocate(function.bodyScope(), false);
    }

    void openFunctionScope() {
        // The loader has made the scope of a module.
        if (function.scope().kind != Scope.Kind.MODULE) {
            push(function.scope());
            initialize(function.scope(), true);
        }
    }

    void openBody() {
        Scope body = function.bodyScope();
        if (body != function.scope()) {
            push(body);
            initialize(body, true);
        }
        instantiate(body);
    }

    void closeBody() {
        generator.resources.close();
    }

    void resumeInFunctionScope() {
        depth = function.scope().depth();
    }

    // Inner scopes.

    void enter(@Nullable Scope scope) {
        if (scope != null) {
            marks.add(code.registerMark());
            allocate(scope, false);
            push(scope);
            initialize(scope, false);
            instantiate(scope);
        }
    }

    /** May take a register, which the caller releases after the scope. */
    void enterKeepingAccumulator(@Nullable Scope scope) {
        if (scope == null || !overwritesAccumulator(scope)) {
            enter(scope);
            return;
        }
        int saved = code.spill();
        enter(scope);
        code.load(saved);
    }

    /** Keeps the accumulator, unless the scope has resources. */
    void exit(@Nullable Scope scope) {
        if (scope == null) {
            return;
        }
        if (scope.hasUsing()) {
            generator.resources.close();
        }
        if (scope.isMaterialized()) {
            code.emit(Opcode.POP_SCOPE);
            depth--;
        }
        code.release(marks.get(marks.size() - 1));
        marks.truncate(marks.size() - 1);
    }

    /** Leaves scopes on the way to a jump. The code that follows the jump is still inside them. */
    void popTo(int targetDepth) {
        for (int i = depth; i > targetDepth; i--) {
            code.emit(Opcode.POP_SCOPE);
        }
    }

    /** Copies the scope register, for a handler to restore. */
    int save() {
        code.load(Bytecode.SCOPE);
        return code.spill();
    }

    private static boolean overwritesAccumulator(Scope scope) {
        for (Variable variable : scope.variables()) {
            if (variable.needsTdz() && !variable.isCaptured()) {
                return true;
            }
        }
        return scope.hasUsing();
    }

    private void allocate(Scope scope, boolean varsOnly) {
        List<Variable> variables = scope.variables();
        for (int i = 0; i < variables.size(); i++) {
            Variable variable = variables.get(i);
            if (!variable.isCaptured()
                    && registers[variable.index()] == NO_REGISTER
                    && (!varsOnly || isPlainVar(variable))) {
                registers[variable.index()] = code.newRegister();
            }
        }
    }

    private boolean isPlainVar(Variable variable) {
        return variable.kind() == Variable.Kind.VAR && variable != function.argumentsVariable();
    }

    private void push(Scope scope) {
        if (scope.isMaterialized()) {
            code.emit(Opcode.PUSH_SCOPE, scope.slotCount());
        }
        depth = scope.depth();
    }

    /** In a fresh frame, the registers already hold what they should. */
    private void initialize(Scope scope, boolean freshFrame) {
        List<Variable> variables = scope.variables();
        for (int i = 0; i < variables.size(); i++) {
            Variable variable = variables.get(i);
            Variable shadowed = variable.shadowedParameter();
            if (shadowed != null) {
                load(shadowed);
                store(variable);
            } else if (isPlainVar(variable) && (variable.isCaptured() || !freshFrame)) {
                code.loadUndefined();
                store(variable);
            } else if (variable.needsTdz() && !variable.isCaptured() && !freshFrame) {
                code.loadConstant(null);
                store(variable);
            }
        }
        if (scope.dynamicObject() != null && scope.kind != Scope.Kind.WITH) {
            code.runtime(RuntimeCall.CREATE_VAR_OBJECT);
            store(scope.dynamicObject());
        }
    }

    private void instantiate(Scope scope) {
        List<Stmt.FunctionDeclaration> declarations = scope.functions();
        for (int i = 0; i < declarations.size(); i++) {
            Stmt.FunctionDeclaration declaration = declarations.get(i);
            Variable variable = declaration.id.variable();
            if (variable != null && !(scope.kind == Scope.Kind.MODULE && variable.isCaptured())) {
                generator.literals.closure(declaration.function);
                store(variable);
            }
        }
        if (scope.hasUsing()) {
            generator.resources.open(scope);
        }
    }

    /** The object that a {@code with} or an eval puts names in. */
    static Variable dynamicObject(Scope scope) {
        return Objects.requireNonNull(scope.dynamicObject());
    }
}
