package dev.badak.bytecode.generator;

import static dev.badak.bytecode.Instruction.NO_REGISTER;

import dev.badak.bytecode.Failure;
import dev.badak.bytecode.Opcode;
import dev.badak.bytecode.RuntimeCall;
import dev.badak.syntax.Expr;
import dev.badak.syntax.PrivateName;
import dev.badak.syntax.Variable;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Property accesses: named, keyed, private and through {@code super}, and the optional chains that they form. */
final class Properties extends Part {
    /** Where the links of the innermost optional chain jump when they find a nullish value. */
    private @Nullable Label chainExit;

    Properties(FunctionGenerator generator) {
        super(generator);
    }

    /** The object of a property access other than through {@code super}, or null for any other expression. */
    static @Nullable Expr objectOf(Expr expression) {
        return switch (expression.kind) {
            case MEMBER -> ((Expr.Member) expression).object;
            case INDEX -> ((Expr.Index) expression).object;
            case PRIVATE_MEMBER -> ((Expr.PrivateMember) expression).object;
            default -> null;
        };
    }

    static boolean isAccess(Expr expression) {
        return expression.kind == Expr.Kind.SUPER_MEMBER || objectOf(expression) != null;
    }

    /** The key for the named instructions, if the expression is a string that is no array index. */
    static @Nullable PropertyKey nameOf(Expr key) {
        PropertyKey name = key instanceof Expr.StringLiteral literal ? PropertyKey.of(literal.value) : null;
        return name == null || name.isIndex() ? null : name;
    }

    void load(Expr access) {
        if (loadFromRawArguments(access)) {
            return;
        }
        if (access instanceof Expr.Member member) {
            loadObject(member);
            code.at(member.position);
            code.emit(Opcode.GET_NAMED, code.key(member.name));
        } else {
            loadFrom(object(access, Expressions.NONE), access);
        }
    }

    /** Evaluates the object, or the receiver for {@code super}, into a register that outlasts the later operands. */
    int object(Expr access, Expr[] later) {
        Expr object = loadObject(access);
        boolean survives = LocalWrites.survives(object, keyOf(access)) && LocalWrites.survives(object, later, 0);
        return generator.expressions.hold(object, survives);
    }

    /** Evaluates the rest of an access whose {@link #object} is in the register. */
    void loadFrom(int object, Expr access) {
        int mark = code.registerMark();
        if (access instanceof Expr.PrivateMember member) {
            loadPrivate(object, member);
        } else if (access instanceof Expr.SuperMember member) {
            loadSuper(object, member);
        } else {
            PropertyKey name = nameIn(access);
            if (name == null) {
                generator.expressions.value(Objects.requireNonNull(keyOf(access)));
            }
            code.at(positionOf(access));
            get(object, name);
        }
        code.release(mark);
    }

    /** Gets a property by its name or, if there is none, by the key in the accumulator. */
    void get(int object, @Nullable PropertyKey name) {
        if (name == null) {
            code.emit(Opcode.GET_KEYED, object);
        } else {
            code.load(object);
            code.emit(Opcode.GET_NAMED, code.key(name));
        }
    }

    /**
     * @param later what is evaluated before the store
     * @param isRead whether the reference is loaded too, so that its key must be converted only once
     */
    Reference reference(Expr access, @Nullable Expr later, boolean isRead) {
        int object = object(access, later == null ? Expressions.NONE : new Expr[] {later});
        if (access instanceof Expr.PrivateMember member) {
            return new PrivateReference(object, member);
        }
        if (access instanceof Expr.SuperMember member) {
            return new SuperReference(object, member, isRead);
        }
        PropertyKey name = nameIn(access);
        int key = NO_REGISTER;
        if (name == null) {
            Expr.Index index = (Expr.Index) access;
            key = generator.expressions.operand(index.key, LocalWrites.survives(index.key, later));
            if (isRead && !Operators.isPrimitive(index.key)) {
                key = convertKey(object, key, index.position);
            }
        }
        return new PublicReference(object, name, key, positionOf(access));
    }

    void privateIn(Expr.PrivateMember test) {
        int object = generator.expressions.operand(test.object);
        int key = generator.scopes.inRegister(test.privateName().key);
        code.load(object);
        code.at(test.position);
        code.emit(Opcode.IN, key);
    }

    void delete(Expr operand) {
        if (operand instanceof Expr.Identifier name) {
            generator.names.delete(name);
        } else if (operand instanceof Expr.OptionalChain optional) {
            Label outer = openChain();
            delete(optional.chain);
            closeChain(outer, true);
        } else if (operand instanceof Expr.SuperMember member) {
            generator.expressions.effect(member.receiver);
            generator.expressions.effect(member.key);
            code.at(member.position);
            code.fail(Failure.SUPER_DELETE, "");
        } else if (isAccess(operand)) {
            int object = object(operand, Expressions.NONE);
            PropertyKey name = nameIn(operand);
            int key =
                    name != null ? code.registerWith(name) : generator.expressions.operand(((Expr.Index) operand).key);
            code.at(positionOf(operand));
            code.runtime(RuntimeCall.DELETE, object, key, code.registerWith(generator.isStrict()));
        } else {
            generator.expressions.effect(operand);
            code.loadConstant(true);
        }
    }

    // Optional chains.

    void optionalChain(Expr.OptionalChain optional) {
        Label outer = openChain();
        generator.expressions.value(optional.chain);
        closeChain(outer, Undefined.VALUE);
    }

    /** Gives what {@link #closeChain} needs. */
    @Nullable
    Label openChain() {
        Label outer = chainExit;
        chainExit = new Label();
        return outer;
    }

    void closeChain(@Nullable Label outer, Object valueIfCutShort) {
        Label end = new Label();
        code.jump(end);
        code.bind(Objects.requireNonNull(chainExit));
        code.loadConstant(valueIfCutShort);
        code.bind(end);
        chainExit = outer;
    }

    void leaveChainIfNullish() {
        code.jumpIf(Opcode.JUMP_IF_NULLISH, true, Objects.requireNonNull(chainExit));
    }

    private Expr loadObject(Expr access) {
        Expr object = access instanceof Expr.SuperMember member ? member.receiver : objectOf(access);
        generator.expressions.value(Objects.requireNonNull(object));
        if (isOptional(access)) {
            leaveChainIfNullish();
        }
        return object;
    }

    private boolean loadFromRawArguments(Expr access) {
        if (access instanceof Expr.Member member
                && generator.isRawArguments(member.object)
                && member.name.equals("length")) {
            code.emit(Opcode.ARGUMENTS_LENGTH, generator.rawArguments);
            return true;
        }
        if (access instanceof Expr.Index index && generator.isRawArguments(index.object)) {
            generator.expressions.value(index.key);
            code.at(index.position);
            code.emit(Opcode.ARGUMENT_AT, generator.rawArguments);
            return true;
        }
        return false;
    }

    /** A nullish object must fail before the key's conversion runs any code, so it is sent to the load at once. */
    private int convertKey(int object, int key, int position) {
        Label usable = new Label();
        code.at(position);
        code.load(object);
        code.jumpIf(Opcode.JUMP_IF_NULLISH, false, usable);
        code.load(key);
        code.emit(Opcode.GET_KEYED, object);
        code.emit(Opcode.THROW);
        code.bind(usable);
        code.load(key);
        code.emit(Opcode.TO_KEY);
        return code.spill();
    }

    private void loadPrivate(int object, Expr.PrivateMember member) {
        PrivateName name = member.privateName();
        getPrivate(object, member);
        Variable method = name.method();
        Variable getter = name.getter();
        if (method != null) {
            generator.scopes.load(method);
        } else if (getter != null) {
            generator.calls.invoke(generator.scopes.inRegister(getter), object);
        } else if (!name.isField) {
            code.fail(Failure.MISSING_PRIVATE_GETTER, name.name);
        }
    }

    /** Loads a field, or checks the brand of a method or accessor. */
    private void getPrivate(int object, Expr.PrivateMember member) {
        generator.scopes.load(member.privateName().key);
        code.at(member.position);
        code.emit(Opcode.GET_PRIVATE, object);
    }

    private void loadSuper(int receiver, Expr.SuperMember member) {
        PropertyKey name = nameOf(member.key);
        if (name == null) {
            new SuperReference(receiver, member, false).load();
        } else {
            loadSuperBase(member);
            code.emit(Opcode.GET_SUPER, code.key(name), receiver);
        }
    }

    private void loadSuperBase(Expr.SuperMember member) {
        generator.scopes.load(member.homeObject());
        code.at(member.position);
        code.emit(Opcode.GET_PROTOTYPE);
    }

    private static @Nullable PropertyKey nameIn(Expr access) {
        return access instanceof Expr.Member member ? PropertyKey.of(member.name) : nameOf(((Expr.Index) access).key);
    }

    private static @Nullable Expr keyOf(Expr access) {
        return access instanceof Expr.Index index ? index.key : null;
    }

    private static int positionOf(Expr access) {
        return access instanceof Expr.Member member ? member.position : ((Expr.Index) access).position;
    }

    private static boolean isOptional(Expr access) {
        return switch (access.kind) {
            case MEMBER -> ((Expr.Member) access).optional;
            case INDEX -> ((Expr.Index) access).optional;
            case PRIVATE_MEMBER -> ((Expr.PrivateMember) access).optional;
            default -> false;
        };
    }

    private final class PublicReference implements Reference {
        private final int object;
        private final @Nullable PropertyKey name;
        private final int key;
        private final int position;

        PublicReference(int object, @Nullable PropertyKey name, int key, int position) {
            this.object = object;
            this.name = name;
            this.key = key;
            this.position = position;
        }

        @Override
        public void load() {
            code.at(position);
            if (name == null) {
                code.load(key);
            }
            get(object, name);
        }

        @Override
        public void store() {
            code.at(position);
            if (name == null) {
                code.emit(Opcode.SET_KEYED, object, key);
            } else {
                code.emit(Opcode.SET_NAMED, code.key(name), object);
            }
        }
    }

    private final class PrivateReference implements Reference {
        private final int object;
        private final Expr.PrivateMember member;
        private final int key;

        PrivateReference(int object, Expr.PrivateMember member) {
            this.object = object;
            this.member = member;
            PrivateName name = member.privateName();
            key = name.isField ? generator.scopes.inRegister(name.key) : NO_REGISTER;
        }

        @Override
        public void load() {
            loadPrivate(object, member);
        }

        @Override
        public void store() {
            PrivateName name = member.privateName();
            if (name.isField) {
                code.at(member.position);
                code.emit(Opcode.SET_PRIVATE, object, key);
                return;
            }
            int value = code.spill();
            getPrivate(object, member);
            Variable setter = name.setter();
            if (setter != null) {
                generator.calls.invoke(generator.scopes.inRegister(setter), object, value);
            } else if (name.method() != null) {
                code.fail(Failure.PRIVATE_METHOD_ASSIGNMENT, name.name);
            } else {
                code.fail(Failure.MISSING_PRIVATE_SETTER, name.name);
            }
            code.load(value);
        }
    }

    private final class SuperReference implements Reference {
        private final int receiver;
        private final int key;
        private final int base;
        private final int position;

        SuperReference(int receiver, Expr.SuperMember member, boolean isRead) {
            this.receiver = receiver;
            position = member.position;
            generator.expressions.value(member.key);
            key = code.spill();
            loadSuperBase(member);
            base = code.spill();
            if (isRead && !Operators.isPrimitive(member.key)) {
                code.load(key);
                code.emit(Opcode.TO_KEY);
                code.store(key);
            }
        }

        @Override
        public void load() {
            code.runtime(RuntimeCall.GET_SUPER, base, key, receiver);
        }

        @Override
        public void store() {
            RuntimeCall call = generator.isStrict() ? RuntimeCall.SET_SUPER_STRICT : RuntimeCall.SET_SUPER_SLOPPY;
            code.at(position);
            code.runtime(call, base, key, receiver, code.spill());
        }
    }
}
