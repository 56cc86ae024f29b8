package dev.badak.compiler.build;

import static dev.badak.compiler.build.OperatorBuilder.within;

import dev.badak.bytecode.Opcode;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Operation;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Slot;
import dev.badak.compiler.support.Values;
import dev.badak.feedback.Seen;
import dev.badak.runtime.BoundFunction;
import dev.badak.runtime.Compare;
import dev.badak.runtime.Convert;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Strings;
import dev.badak.values.Keys;
import dev.badak.values.Null;
import dev.badak.values.Symbol;
import dev.badak.values.Undefined;
import java.util.ArrayList;
import java.util.List;

/** Comparisons and other tests. Each gives an unboxed boolean. */
final class TestBuilder {
    private static final int NULLISH = Seen.UNDEFINED | Seen.NULL;

    private static final Routine TO_BOOLEAN = Routine.pure(Convert.class, "toBoolean", Object.class);
    private static final Routine TRUTHY_OBJECT = Routine.pure(Values.class, "isTruthyObject");
    private static final Routine TRUTHY_STRING = Routine.pure(Values.class, "isTruthyString");
    private static final Routine IS_NULLISH = Routine.pure(Convert.class, "isNullish");
    private static final Routine LOOSELY_NULL = Routine.pure(Compare.class, "looselyNull");
    private static final Routine EQUALS_INT = Routine.pure(Compare.class, "equalsInt");
    private static final Routine EQUALS_STRING = Routine.pure(Compare.class, "equalsString");
    private static final Routine STRINGS_EQUAL = Routine.check(Strings.class, "equal");
    private static final Routine COMPARE_STRINGS = Routine.check(Values.class, "compareStrings");
    private static final Routine QUIETLY_EQUAL = Routine.check(Values.class, "looseEqualQuietly");
    private static final Routine IN = Routine.call(Properties.class, "in");
    private static final Routine INSTANCE_OF = Routine.call(Properties.class, "instanceOf");
    private static final Routine INHERITS =
            Routine.check(Values.class, "inheritsFrom").touching(List.of(Slot.PROTOTYPE));

    private final GraphBuilder builder;
    private final Assembler asm;

    TestBuilder(GraphBuilder builder) {
        this.builder = builder;
        this.asm = builder.assembler;
    }

    Node truthy(Node value) {
        int types = asm.function.isDistrusted() || value.isConstant() || value.is(Operation.BOX)
                ? Seen.TYPES
                : Seen.left(asm.function.seen());
        if (types == Seen.BOOLEAN) {
            return asm.check(Operation.UNBOX_BOOLEAN, null, "not a boolean", value);
        }
        if (types == Seen.INT) {
            return asm.not(asm.add(Operation.INT_EQUAL, asm.unboxInt(value), asm.constant(0)));
        }
        if (types == Seen.UNDEFINED || types == Seen.NULL) {
            requireNullish(value, types);
            return asm.graph.constant(false);
        }
        if (types == Seen.OBJECT && allObjectsAreTruthy()) {
            asm.cast(value, JSObject.class, "not an object");
            return asm.graph.constant(true);
        }
        Routine routine = (types & Seen.OBJECT) != 0 && (types & Seen.BOOLEAN) == 0
                ? TRUTHY_OBJECT
                : types == Seen.STRING ? TRUTHY_STRING : TO_BOOLEAN;
        return asm.add(Operation.TRUTHY, routine, value);
    }

    /** JUMP_IF_TRUTHY. The usual test, for an object or nothing, is one the JVM can fold into later casts. */
    void jumpIfTruthy(Node value, boolean sense) {
        int types = Seen.left(asm.function.seen());
        if (asm.function.isDistrusted()
                || value.isConstant()
                || (types & NULLISH) == 0
                || (types & ~NULLISH) != Seen.OBJECT
                || !allObjectsAreTruthy()) {
            Node truth = truthy(value);
            asm.function.jumpIf(sense ? truth : asm.not(truth), value);
            return;
        }
        Path other = asm.fork(asm.add(Operation.IS_INSTANCE, JSObject.class, value));
        Path truthy = asm.suspend();
        asm.resume(other);
        requireNullish(value, types & NULLISH);
        Path falsy = asm.suspend();
        asm.resume(sense ? truthy : falsy);
        asm.function.jump(asm.function.operand(1));
        asm.resume(sense ? falsy : truthy);
    }

    private void requireNullish(Node value, int types) {
        Object only = types == Seen.NULL ? Null.VALUE : Undefined.VALUE;
        asm.guard(types == NULLISH ? nullish(value, false) : asm.same(value, only), "another falsy value");
    }

    private boolean allObjectsAreTruthy() {
        if (asm.realm == null || !asm.realm.agent.allObjectsAreTruthy.isValid()) {
            return false;
        }
        asm.assume(List.of(new Dependency.Standing(asm.realm.agent.allObjectsAreTruthy)));
        return true;
    }

    /** With {@code loosely}, as {@code == null}. */
    Node nullish(Node value, boolean loosely) {
        if (value.isOnly(NULLISH)
                || value.isAllocation()
                || (value.types & (NULLISH | (loosely ? Seen.OBJECT : 0))) == 0) {
            return asm.graph.constant(value.isOnly(NULLISH));
        }
        return asm.invoke(loosely ? LOOSELY_NULL : IS_NULLISH, value);
    }

    Node equalsInt(Node value, int constant) {
        if (value.is(Operation.BOX) || value.isConstant()) {
            return asm.add(Operation.STRICT_EQUAL, value, asm.reference(constant));
        }
        return Seen.left(asm.function.seen()) == 0 && !asm.function.isDistrusted()
                ? asm.add(Operation.INT_EQUAL, asm.unboxInt(value), asm.constant(constant))
                : asm.invoke(EQUALS_INT, value, asm.constant(constant));
    }

    Node equalsString(Node value, String constant) {
        if (value.isConstant() || (value.types & Seen.STRING) == 0) {
            return asm.add(Operation.STRICT_EQUAL, value, asm.reference(constant));
        }
        if (Intrinsics.isCharacter(value)) {
            return constant.length() == 1
                    ? asm.add(Operation.INT_EQUAL, value.input(0), asm.constant(constant.charAt(0)))
                    : asm.graph.constant(false);
        }
        return asm.invoke(EQUALS_STRING, value, asm.reference(constant));
    }

    /** {@code opcode} is one of the six that give a boolean. */
    Node compare(Opcode opcode, Node left, Node right) {
        OperatorBuilder operators = builder.operators;
        int leftTypes = operators.expected(left, Seen.left(asm.function.seen()));
        int rightTypes = operators.expected(right, Seen.right(asm.function.seen()));
        int types = leftTypes | rightTypes;
        boolean equality = opcode == Opcode.EQUAL || opcode == Opcode.STRICT_EQUAL;
        if (within(types, equality ? Seen.NUMBER : OperatorBuilder.SIMPLE)) {
            // The simplifier turns this into a comparison of integers where both are.
            return order(opcode, operators.toDouble(left, leftTypes), operators.toDouble(right, rightTypes));
        }
        if (equality) {
            return equal(opcode == Opcode.STRICT_EQUAL, left, leftTypes, right, rightTypes);
        }
        if (types == Seen.STRING) {
            Node difference = asm.check(COMPARE_STRINGS, "not a string", left, right);
            return order(opcode, asm.add(Operation.INT_TO_DOUBLE, difference), asm.graph.constant(0.0));
        }
        String name = switch (opcode) {
            case LESS -> "less";
            case LESS_OR_EQUAL -> "lessOrEqual";
            case GREATER -> "greater";
            default -> "greaterOrEqual";
        };
        return asm.invoke(Routine.call(Compare.class, name), left, right);
    }

    private Node order(Opcode opcode, Node a, Node b) {
        return switch (opcode) {
            case LESS -> asm.add(Operation.DOUBLE_LESS, a, b);
            case LESS_OR_EQUAL -> asm.add(Operation.DOUBLE_LESS_OR_EQUAL, a, b);
            case GREATER -> asm.add(Operation.DOUBLE_LESS, b, a);
            case GREATER_OR_EQUAL -> asm.add(Operation.DOUBLE_LESS_OR_EQUAL, b, a);
            default -> asm.add(Operation.DOUBLE_EQUAL, a, b);
        };
    }

    private Node equal(boolean strict, Node left, int leftTypes, Node right, int rightTypes) {
        if (leftTypes == Seen.STRING && rightTypes == Seen.STRING) {
            if (right.constant() instanceof String constant) {
                return equalsString(strict ? left : builder.operators.string(left), constant);
            }
            if (!strict) {
                return asm.check(STRINGS_EQUAL, "not a string", builder.operators.string(left), right);
            }
        }
        if (leftTypes == Seen.OBJECT && rightTypes == Seen.OBJECT) {
            Node object = asm.cast(left, JSObject.class, "not an object");
            return asm.add(Operation.SAME, object, strict ? right : asm.cast(right, JSObject.class, "not an object"));
        }
        if (strict) {
            return asm.add(Operation.STRICT_EQUAL, left, right);
        }
        int types = leftTypes | rightTypes;
        boolean mayConvert = (types & Seen.OBJECT) != 0 && !within(types, Seen.OBJECT | NULLISH);
        return mayConvert || asm.function.isDistrusted()
                ? asm.invoke(Routine.call(Compare.class, "looseEqual"), left, right)
                : asm.check(QUIETLY_EQUAL, "an object has to be converted", left, right);
    }

    Node in(Node key, Node object) {
        return asm.invoke(IN, key, object);
    }

    Node instanceOf(Node value, Node constructor) {
        if (builder.calls.onlyTarget(constructor) instanceof JSObject target
                && !(target instanceof BoundFunction)
                && target.isCallable()
                && !asm.function.isDistrusted()) {
            List<Dependency> facts = new ArrayList<>();
            if (Properties.isOrdinaryInstanceTest(builder.heap.lookUp(target, Symbol.HAS_INSTANCE, facts))
                    && builder.heap.lookUp(target, Keys.PROTOTYPE, facts) instanceof JSObject prototype) {
                asm.guardSame(constructor, target, "another constructor");
                asm.assume(facts);
                return asm.check(INHERITS, "a proxy", value, asm.reference(prototype));
            }
        }
        return asm.invoke(INSTANCE_OF, value, constructor);
    }
}
