package dev.badak.bytecode.generator;

import static dev.badak.bytecode.Instruction.NO_REGISTER;

import dev.badak.bytecode.Bytecode;
import dev.badak.bytecode.Failure;
import dev.badak.bytecode.MethodKind;
import dev.badak.bytecode.Opcode;
import dev.badak.bytecode.RuntimeCall;
import dev.badak.syntax.ClassMember;
import dev.badak.syntax.ClassNode;
import dev.badak.syntax.Expr;
import dev.badak.syntax.FunctionNode;
import dev.badak.syntax.Scope;
import dev.badak.syntax.Variable;
import dev.badak.values.PropertyKey;
import java.util.Objects;

/** Class definitions, fields and {@code super()}. */
final class Classes extends Part {
    private int openClasses;

    Classes(FunctionGenerator generator) {
        super(generator);
    }

    boolean isInsideClass() {
        return openClasses > 0;
    }

    /** @param computedName the register of the key that names the class, if it is anonymous and the key is computed */
    void define(ClassNode node, int computedName) {
        boolean wasStrict = generator.isStrict();
        int start = code.boundary();
        openClasses++;
        Scope scope = node.scope();
        generator.scopes.enter(scope);
        createPrivateNames(scope);
        int heritage = node.heritage == null ? code.registerWith(null) : generator.expressions.operand(node.heritage);
        int constructor = generator.expressions.operand(node.constructor);
        generator.scopes.store(scope.staticHomeObject());
        code.at(node.heritage == null ? node.start : node.heritage.start);
        code.runtime(RuntimeCall.CREATE_CLASS, constructor, heritage);
        int prototype = code.spill();
        generator.scopes.store(scope.homeObject());
        int mark = code.registerMark();
        if (computedName != NO_REGISTER) {
            code.runtime(RuntimeCall.SET_FUNCTION_NAME, constructor, computedName, code.registerWith(""));
        }
        for (ClassMember member : node.members) {
            code.release(mark);
            defineMember(member, member.isStatic ? constructor : prototype);
        }
        if (node.instanceInitializer != null) {
            generator.literals.closure(node.instanceInitializer);
            generator.scopes.store(node.constructor.fieldInitializer());
        }
        code.load(constructor);
        generator.scopes.store(node.nameVariable());
        if (node.staticInitializer != null) {
            generator.calls.invoke(generator.expressions.operand(node.staticInitializer), constructor);
        }
        code.load(constructor);
        generator.scopes.exit(scope);
        openClasses--;
        if (!wasStrict) {
            code.endStrictRange(start);
        }
    }

    private void createPrivateNames(Scope scope) {
        int mark = code.registerMark();
        for (Variable variable : scope.variables()) {
            if (variable.kind() == Variable.Kind.PRIVATE_NAME) {
                code.runtime(RuntimeCall.CREATE_PRIVATE_NAME, code.registerWith(variable.name));
                generator.scopes.store(variable);
                code.release(mark);
            }
        }
    }

    private void defineMember(ClassMember member, int home) {
        code.at(member.start);
        if (member.kind == ClassMember.Kind.FIELD) {
            if (member.computed) {
                code.load(generator.expressions.propertyKey(member.key));
                generator.scopes.store(member.variable());
            }
            return;
        }
        Expr function = Objects.requireNonNull(member.value);
        if (member.isPrivate) {
            generator.expressions.value(function);
            generator.scopes.store(member.variable());
            return;
        }
        MethodKind kind = switch (member.kind) {
            case GETTER -> MethodKind.GETTER;
            case SETTER -> MethodKind.SETTER;
            default -> MethodKind.METHOD;
        };
        generator.literals.defineMethod(home, member.key, member.computed, function, kind);
    }

    // In a class's initialiser functions.

    void defineField(ClassMember field) {
        Variable variable = field.variable();
        if (variable == null) {
            PropertyKey name = Properties.nameOf(field.key);
            if (name != null) {
                generator.literals.defineNamed(Bytecode.RECEIVER, name, field.value);
            } else {
                generator.literals.defineKeyed(
                        Bytecode.RECEIVER, generator.expressions.operand(field.key), field.value, false);
            }
            return;
        }
        int key = generator.scopes.inRegister(variable);
        if (field.isPrivate) {
            generator.literals.valueOrUndefined(field.value);
            code.emit(Opcode.DEFINE_PRIVATE, Bytecode.RECEIVER, key);
        } else {
            generator.literals.defineKeyed(Bytecode.RECEIVER, key, field.value, true);
        }
    }

    void addBrand(Variable brand) {
        int key = generator.scopes.inRegister(brand);
        code.loadConstant(true);
        code.emit(Opcode.DEFINE_PRIVATE, Bytecode.RECEIVER, key);
    }

    // In constructors.

    void initializeFields(FunctionNode constructor, int instance) {
        Variable initializer = constructor.fieldInitializer();
        if (initializer != null) {
            generator.calls.invoke(generator.scopes.inRegister(initializer), instance);
        }
    }

    void superCall(Expr.SuperCall call) {
        FunctionNode constructor = call.constructor();
        int mark = code.registerMark();
        int parent = parentOf(constructor);
        generator.calls.construct(parent, newTargetOf(constructor), call.arguments, call, call.start);
        code.release(mark);
        int instance = code.spill();
        Label unbound = new Label();
        generator.scopes.load(Objects.requireNonNull(constructor.thisVariable()));
        code.jumpIfSame(null, true, unbound);
        code.fail(Failure.SUPER_CALLED_TWICE, "");
        code.bind(unbound);
        bindThis(constructor, instance);
    }

    /** The body of a derived class's default constructor, which passes its arguments on without iterating. */
    void forwardToSuper() {
        FunctionNode constructor = generator.function;
        code.emit(Opcode.LOAD_CALLEE);
        code.emit(Opcode.GET_PROTOTYPE);
        int parent = code.spill();
        int subject = code.registerWith(Subjects.SUPER_CONSTRUCTOR);
        code.runtime(RuntimeCall.CONSTRUCT_SPREAD, parent, Bytecode.RECEIVER, generator.rawArguments, subject);
        code.store(parent);
        initializeFields(constructor, parent);
        code.load(parent);
        code.emit(Opcode.RETURN);
    }

    private int parentOf(FunctionNode constructor) {
        generator.scopes.load(Objects.requireNonNull(constructor.activeFunctionVariable()));
        code.emit(Opcode.GET_PROTOTYPE);
        return code.spill();
    }

    private int newTargetOf(FunctionNode constructor) {
        return generator.scopes.inRegister(Objects.requireNonNull(constructor.newTargetVariable()));
    }

    private void bindThis(FunctionNode constructor, int instance) {
        code.load(instance);
        generator.scopes.store(constructor.thisVariable());
        initializeFields(constructor, instance);
        code.load(instance);
    }
}
