package dev.badak.bytecode.generator;

import static dev.badak.bytecode.Instruction.NO_REGISTER;

import dev.badak.bytecode.Bytecode;
import dev.badak.bytecode.Failure;
import dev.badak.bytecode.Opcode;
import dev.badak.bytecode.RuntimeCall;
import dev.badak.syntax.Expr;
import dev.badak.syntax.Scope;
import dev.badak.syntax.Variable;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;

/** Identifiers, with their checks: the dead zone, constants, and the objects of {@code with} and eval. */
final class Names extends Part {
    Names(FunctionGenerator generator) {
        super(generator);
    }

    void loadThis(Expr.This self) {
        code.at(self.start);
        generator.scopes.load(self.variable());
        if (self.needsTdzCheck()) {
            code.emit(Opcode.CHECK_INITIALIZED, code.constant("this"));
        }
    }

    /** @param forTypeOf whether a name that is not declared gives undefined */
    void load(Expr.Identifier name, boolean forTypeOf) {
        int mark = code.registerMark();
        load(name, findHolder(name, NO_REGISTER), forTypeOf);
        code.release(mark);
    }

    /** Loads a function, and gives the register of its receiver: undefined, or the object of a {@code with}. */
    int loadCallee(Expr.Identifier name) {
        code.loadUndefined();
        int receiver = code.spill();
        load(name, findHolder(name, receiver), false);
        return receiver;
    }

    /** @param isRead whether the reference is loaded first, which refuses a name that is not bound */
    Reference reference(Expr.Identifier name, boolean isRead) {
        int holder = findHolder(name, NO_REGISTER);
        int wasBound = name.mayBeUnbound() && !isRead ? testBinding(name, holder) : NO_REGISTER;
        return new Reference() {
            @Override
            public void load() {
                Names.this.load(name, holder, false);
            }

            @Override
            public void store() {
                if (wasBound != NO_REGISTER) {
                    requireBinding(name, wasBound);
                }
                Names.this.store(name, holder);
            }
        };
    }

    /** Gives a register that holds false if the name is unbound now, before the value to assign can bind it. */
    private int testBinding(Expr.Identifier name, int holder) {
        int mark = code.registerMark();
        Label known = new Label();
        if (holder != NO_REGISTER) {
            code.load(holder);
            code.jumpIfSame(Undefined.VALUE, false, known);
        }
        code.runtime(RuntimeCall.HAS_GLOBAL, keyOf(name));
        code.bind(known);
        code.release(mark);
        return code.spill();
    }

    private void requireBinding(Expr.Identifier name, int wasBound) {
        int value = code.spill();
        Label bound = new Label();
        code.load(wasBound);
        code.jumpIfSame(false, false, bound);
        code.at(name.start);
        code.fail(Failure.NOT_DEFINED, name.name);
        code.bind(bound);
        code.load(value);
        code.release(value);
    }

    /** Gives a declared name its first value. */
    void initialize(Expr.Identifier name) {
        if (name.variable() != null) {
            generator.scopes.store(name.variable());
            return;
        }
        int value = code.spill();
        code.runtime(RuntimeCall.INITIALIZE_GLOBAL, keyOf(name), value);
        code.release(value);
    }

    /** Whether assigning the name is a plain move, which cannot throw. */
    static boolean isPlainlyAssignable(Expr.Identifier name) {
        Variable variable = name.variable();
        return variable != null
                && name.dynamicScopes().length == 0
                && !name.needsTdzCheck()
                && !variable.kind().isConstant()
                && variable.kind() != Variable.Kind.FUNCTION_NAME;
    }

    void delete(Expr.Identifier name) {
        Label end = new Label();
        int holder = findHolder(name, NO_REGISTER);
        if (holder != NO_REGISTER) {
            Label notHeld = jumpUnlessHeld(holder);
            code.runtime(RuntimeCall.DELETE, holder, keyOf(name), code.registerWith(false));
            code.jump(end);
            code.bind(notHeld);
        }
        if (name.variable() == null) {
            code.runtime(RuntimeCall.DELETE_GLOBAL, keyOf(name));
        } else {
            code.loadConstant(false);
        }
        code.bind(end);
    }

    /**
     * Gives a register with the first object of the name's dynamic scopes that has it, or with undefined. If there are no
     * such scopes, gives none and emits nothing.
     */
    private int findHolder(Expr.Identifier name, int receiver) {
        if (name.dynamicScopes().length == 0) {
            return NO_REGISTER;
        }
        code.at(name.start);
        int holder = code.newRegister();
        int key = code.registerWith(name.name);
        Label found = new Label();
        for (Scope scope : name.dynamicScopes()) {
            generator.scopes.load(Scopes.dynamicObject(scope));
            code.store(holder);
            if (scope.kind != Scope.Kind.WITH) {
                code.emit(Opcode.IN, key);
                code.jumpIf(Opcode.JUMP_IF_TRUTHY, true, found);
                continue;
            }
            Label next = new Label();
            code.runtime(RuntimeCall.WITH_HAS, holder, key);
            code.jumpIf(Opcode.JUMP_IF_TRUTHY, false, next);
            if (receiver != NO_REGISTER) {
                code.move(holder, receiver);
            }
            code.jump(found);
            code.bind(next);
        }
        code.move(Bytecode.UNDEFINED, holder);
        code.bind(found);
        code.release(key);
        return holder;
    }

    private Label jumpUnlessHeld(int holder) {
        Label notHeld = new Label();
        code.load(holder);
        code.jumpIfSame(Undefined.VALUE, true, notHeld);
        return notHeld;
    }

    private void load(Expr.Identifier name, int holder, boolean forTypeOf) {
        if (holder == NO_REGISTER) {
            loadStatically(name, forTypeOf);
            return;
        }
        int mark = code.registerMark();
        Label end = new Label();
        Label notHeld = jumpUnlessHeld(holder);
        code.runtime(RuntimeCall.GET_BINDING, holder, keyOf(name), code.registerWith(generator.isStrict()));
        code.jump(end);
        code.bind(notHeld);
        loadStatically(name, forTypeOf);
        code.bind(end);
        code.release(mark);
    }

    private void loadStatically(Expr.Identifier name, boolean forTypeOf) {
        Variable variable = name.variable();
        if (variable == null) {
            code.at(name.start);
            code.emit(forTypeOf ? Opcode.LOAD_GLOBAL_OR_UNDEFINED : Opcode.LOAD_GLOBAL, code.key(name.name));
            return;
        }
        generator.scopes.load(variable);
        boolean isImport = variable.kind() == Variable.Kind.IMPORT;
        if (isImport) {
            code.emit(Opcode.LOAD_IMPORT);
        }
        if (isImport || name.needsTdzCheck()) {
            code.at(name.start);
            code.emit(Opcode.CHECK_INITIALIZED, code.constant(name.name));
        }
    }

    private void store(Expr.Identifier name, int holder) {
        if (holder == NO_REGISTER) {
            storeStatically(name);
            return;
        }
        int value = code.spill();
        Label end = new Label();
        Label notHeld = jumpUnlessHeld(holder);
        code.runtime(RuntimeCall.SET_BINDING, holder, keyOf(name), value, code.registerWith(generator.isStrict()));
        code.jump(end);
        code.bind(notHeld);
        code.load(value);
        storeStatically(name);
        code.bind(end);
        code.release(value);
    }

    void storeStatically(Expr.Identifier name) {
        Variable variable = name.variable();
        if (variable == null) {
            code.at(name.start);
            code.emit(Opcode.STORE_GLOBAL, code.key(name.name));
            return;
        }
        Variable.Kind kind = variable.kind();
        if (name.needsTdzCheck() && kind != Variable.Kind.IMPORT) {
            int value = code.spill();
            loadStatically(name, false);
            code.load(value);
            code.release(value);
        }
        if (kind.isConstant() || (kind == Variable.Kind.FUNCTION_NAME && generator.isStrict())) {
            code.at(name.start);
            code.fail(Failure.CONSTANT_ASSIGNMENT, name.name);
        } else if (kind != Variable.Kind.FUNCTION_NAME) {
            generator.scopes.store(variable);
        }
    }

    private int keyOf(Expr.Identifier name) {
        return code.registerWith(PropertyKey.of(name.name));
    }
}
