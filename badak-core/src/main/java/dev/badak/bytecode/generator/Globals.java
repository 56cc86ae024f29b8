package dev.badak.bytecode.generator;

import dev.badak.bytecode.GlobalDeclarations;
import dev.badak.bytecode.Opcode;
import dev.badak.bytecode.RuntimeCall;
import dev.badak.syntax.FunctionKind;
import dev.badak.syntax.Program;
import dev.badak.syntax.Stmt;
import dev.badak.syntax.Variable;
import dev.badak.values.PropertyKey;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names that top-level code declares outside itself: globally, or in the var object of the calling function. */
final class Globals extends Part {
    private final @Nullable Program program;

    Globals(FunctionGenerator generator, @Nullable Program program) {
        super(generator);
        this.program = program;
    }

    void declare() {
        if (program == null) {
            return;
        }
        Variable varObject = program.varObject();
        if (varObject == null) {
            declareGlobally(program);
        } else {
            declareIn(generator.scopes.inRegister(varObject), program);
        }
    }

    /** Assigns the accumulator to the {@code var} that a function in a block also declares. */
    void storeHoisted(String name) {
        int closure = code.spill();
        Variable varObject = program == null ? null : program.varObject();
        if (varObject == null) {
            code.runtime(RuntimeCall.STORE_HOISTED_GLOBAL, code.registerWith(PropertyKey.of(name)), closure);
        } else {
            int object = generator.scopes.inRegister(varObject);
            code.load(closure);
            code.emit(Opcode.SET_NAMED, code.key(name), object);
        }
    }

    private void declareGlobally(Program top) {
        GlobalDeclarations declarations = declarationsOf(top);
        if (declarations.isEmpty()) {
            return;
        }
        int table = code.registerWith(declarations);
        code.runtime(RuntimeCall.BEGIN_GLOBAL_DECLARATIONS, table);
        int mark = code.registerMark();
        for (Stmt.FunctionDeclaration each : top.code.scope().functions()) {
            if (each.id.variable() == null) {
                int key = code.registerWith(PropertyKey.of(each.id.name));
                generator.literals.closure(each.function);
                code.runtime(RuntimeCall.DECLARE_GLOBAL_FUNCTION, table, key, code.spill());
                code.release(mark);
            }
        }
        if (!declarations.vars().isEmpty()) {
            code.runtime(RuntimeCall.DECLARE_GLOBAL_VARS, table);
        }
    }

    private void declareIn(int object, Program top) {
        declareVars(object, top.hoistedNames());
        for (Stmt.FunctionDeclaration each : top.code.scope().functions()) {
            if (each.id.variable() == null) {
                generator.literals.closure(each.function);
                code.emit(Opcode.SET_NAMED, code.key(each.id.name), object);
            }
        }
        declareVars(object, top.varNames());
    }

    private void declareVars(int object, Collection<String> names) {
        int mark = code.registerMark();
        for (String name : names) {
            code.runtime(RuntimeCall.DECLARE_EVAL_VAR, object, code.registerWith(PropertyKey.of(name)));
            code.release(mark);
        }
    }

    private static GlobalDeclarations declarationsOf(Program top) {
        List<String> lets = new ArrayList<>();
        List<String> constants = new ArrayList<>();
        for (Map.Entry<String, Variable.Kind> entry : top.lexicalNames().entrySet()) {
            (entry.getValue().isConstant() ? constants : lets).add(entry.getKey());
        }
        return new GlobalDeclarations(
                keys(top.varNames()),
                keys(top.functionNames()),
                keys(top.hoistedNames()),
                keys(lets),
                keys(constants),
                top.code.functionKind == FunctionKind.EVAL);
    }

    private static List<PropertyKey> keys(Collection<String> names) {
        List<PropertyKey> keys = new ArrayList<>(names.size());
        for (String name : names) {
            keys.add(PropertyKey.of(name));
        }
        return List.copyOf(keys);
    }
}
