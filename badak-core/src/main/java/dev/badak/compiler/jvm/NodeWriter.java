package dev.badak.compiler.jvm;

import dev.badak.compiler.ir.Allocation;
import dev.badak.compiler.ir.ArrayKind;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Operation;
import dev.badak.compiler.ir.Origin;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Slot;
import dev.badak.runtime.Agent;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Writes expression trees. */
final class NodeWriter {
    private static final Routine POLL = Routine.call(Agent.class, "poll");

    private final GeneratedClass owner;
    private final Code code;
    private final Trees trees;
    private final Locals locals;
    private final Handlers handlers;

    /** The site that the agent was last told of in this block. */
    private int currentSite;

    /** The call that ends the block, and where what it throws goes. */
    private @Nullable Node tried;

    private Label landing = new Label();

    NodeWriter(GeneratedClass owner, Code code, Trees trees, Locals locals, Handlers handlers) {
        this.owner = owner;
        this.code = code;
        this.trees = trees;
        this.locals = locals;
        this.handlers = handlers;
    }

    void beginBlock(@Nullable Node triedCall, Label handler) {
        currentSite = -1;
        tried = triedCall;
        landing = handler;
        handlers.close();
    }

    /** Writes a root, and keeps or drops its value. */
    void statement(Node node) {
        compute(node);
        keep(node);
    }

    /** Takes the node's value off the operand stack. */
    void keep(Node node) {
        if (trees.isUsed(node)) {
            code.store(node.javaClass, locals.slotOf(node));
        } else if (node.javaClass != void.class) {
            code.op(node.javaClass == double.class ? Opcodes.POP2 : Opcodes.POP);
        }
    }

    void value(Node node) {
        if (node.isConstant()) {
            owner.pushConstant(code, node);
        } else if (trees.isInner(node)) {
            compute(node);
        } else {
            code.load(node.javaClass, locals.slotOf(node));
        }
    }

    /** An input, cast to the class that its user needs. The circuit knows that the cast holds. */
    void operand(Node user, int position, Class<?> needed) {
        Node input = user.inputs[position];
        value(input);
        if (!needed.isPrimitive() && !needed.isAssignableFrom(input.javaClass)) {
            Label start = code.mark();
            code.type(Opcodes.CHECKCAST, needed);
            guard(start, user);
        }
    }

    private void operands(Node node) {
        for (Node input : node.inputs) {
            value(input);
        }
    }

    private void guard(Label start, Node node) {
        if (node.state != null) {
            handlers.guardFrom(start, node);
        }
    }

    private void compute(Node node) {
        Integer instruction = Lowering.instructionFor(node);
        Routine routine = Lowering.routineFor(node);
        if (routine != null) {
            invoke(node, routine);
        } else if (node.is(Operation.LENGTH)) {
            operand(node, 0, node.inputs[0].javaClass.isArray() ? Object.class : Object[].class);
            guarded(node, Opcodes.ARRAYLENGTH);
        } else if (instruction != null) {
            operands(node);
            code.op(instruction);
        } else {
            computeOther(node);
        }
    }

    private void guarded(Node node, int opcode) {
        Label start = code.mark();
        code.op(opcode);
        guard(start, node);
    }

    private void computeOther(Node node) {
        switch (node.operation) {
            case GUARD -> jumpIf(node.inputs[0], false, handlers.stubFor(node).direct);
            case CAST -> {
                value(node.inputs[0]);
                Label start = code.mark();
                code.type(Opcodes.CHECKCAST, node.javaClass);
                guard(start, node);
            }
            case IS_INSTANCE -> {
                value(node.inputs[0]);
                code.type(Opcodes.INSTANCEOF, (Class<?>) node.detail());
            }
            case NOT -> {
                value(node.inputs[0]);
                code.push(1);
                code.op(Opcodes.IXOR);
            }
            case LOAD, STORE -> accessSlot(node, node.slot());
            case LOAD_ELEMENT, STORE_ELEMENT -> accessElement(node, (ArrayKind) node.detail());
            case ALLOCATE -> allocate(node, ((Allocation) node.detail()).constructor());
            case NEW_ARRAY -> newArray(node, ((ArrayKind) node.detail()).arrayClass.getComponentType());
            case POLL -> {
                handlers.close();
                owner.pushAgent(code);
                code.invoke(POLL);
            }
            default -> {
                Label isFalse = new Label();
                Label done = new Label();
                compareAndJump(node, false, isFalse);
                code.push(1);
                code.method.visitJumpInsn(Opcodes.GOTO, done);
                code.method.visitLabel(isFalse);
                code.push(0);
                code.method.visitLabel(done);
            }
        }
    }

    private void invoke(Node node, Routine routine) {
        for (int i = 0; i < node.inputs.length; i++) {
            operand(node, i, routine.parameters.get(i));
        }
        if (node.state == null && !node.effect().isRepeatable()) {
            handlers.close();
        }
        if (node.origin != null) {
            announce(node.origin);
        }
        Label start = code.mark();
        code.invoke(routine);
        guard(start, node);
        if (node == tried) {
            handlers.catchFrom(start, landing);
        }
        if (routine.method.getReturnType() == long.class) {
            code.op(Opcodes.L2D);
        }
    }

    private void announce(Origin origin) {
        int site = owner.siteOf(origin);
        if (site != currentSite) {
            currentSite = site;
            owner.pushAgent(code);
            code.push(site);
            code.method.visitFieldInsn(Opcodes.PUTFIELD, Type.getInternalName(Agent.class), "pc", "I");
        }
    }

    void jumpIf(Node condition, boolean truth, Label target) {
        boolean inner = !condition.isConstant() && trees.isInner(condition);
        if (inner && condition.is(Operation.NOT)) {
            jumpIf(condition.inputs[0], !truth, target);
        } else if (inner && isComparison(condition)) {
            compareAndJump(condition, truth, target);
        } else {
            value(condition);
            code.method.visitJumpInsn(truth ? Opcodes.IFNE : Opcodes.IFEQ, target);
        }
    }

    private static boolean isComparison(Node node) {
        return switch (node.operation) {
            case SAME, INT_EQUAL, INT_LESS, DOUBLE_EQUAL, DOUBLE_LESS, DOUBLE_LESS_OR_EQUAL -> true;
            default -> false;
        };
    }

    private void compareAndJump(Node test, boolean truth, Label target) {
        operands(test);
        if (test.inputs[0].javaClass == double.class) {
            // NaN compares as greater, so that <, <= and == all fail.
            code.op(Opcodes.DCMPG);
        }
        int jump = switch (test.operation) {
            case SAME -> truth ? Opcodes.IF_ACMPEQ : Opcodes.IF_ACMPNE;
            case INT_EQUAL -> truth ? Opcodes.IF_ICMPEQ : Opcodes.IF_ICMPNE;
            case INT_LESS -> truth ? Opcodes.IF_ICMPLT : Opcodes.IF_ICMPGE;
            case DOUBLE_EQUAL -> truth ? Opcodes.IFEQ : Opcodes.IFNE;
            case DOUBLE_LESS -> truth ? Opcodes.IFLT : Opcodes.IFGE;
            case DOUBLE_LESS_OR_EQUAL -> truth ? Opcodes.IFLE : Opcodes.IFGT;
            default -> throw new IllegalStateException("cannot write " + test.operation);
        };
        code.method.visitJumpInsn(jump, target);
    }

    private void accessSlot(Node node, Slot slot) {
        boolean stores = node.is(Operation.STORE);
        operand(node, 0, slot.owner());
        if (slot.field() == null) {
            code.push(slot.index());
        }
        if (stores) {
            operand(node, 1, slot.type());
        }
        Label start = code.mark();
        if (slot.field() == null) {
            code.op(stores ? Opcodes.AASTORE : Opcodes.AALOAD);
        } else {
            code.field(stores ? Opcodes.PUTFIELD : Opcodes.GETFIELD, slot.field());
        }
        if (!stores && !node.javaClass.isAssignableFrom(slot.type())) {
            code.type(Opcodes.CHECKCAST, node.javaClass);
        }
        guard(start, node);
    }

    private void accessElement(Node node, ArrayKind kind) {
        Type element = Type.getType(kind.arrayClass.getComponentType());
        operand(node, 0, kind.arrayClass);
        value(node.inputs[1]);
        if (node.is(Operation.LOAD_ELEMENT)) {
            guarded(node, element.getOpcode(Opcodes.IALOAD));
        } else {
            value(node.inputs[2]);
        }
        if (kind == ArrayKind.FLOATS) {
            code.op(node.is(Operation.LOAD_ELEMENT) ? Opcodes.F2D : Opcodes.D2F);
        }
        if (node.is(Operation.STORE_ELEMENT)) {
            guarded(node, element.getOpcode(Opcodes.IASTORE));
        }
    }

    private void allocate(Node node, java.lang.reflect.Constructor<?> constructor) {
        code.type(Opcodes.NEW, node.javaClass);
        code.op(Opcodes.DUP);
        Class<?>[] parameters = constructor.getParameterTypes();
        for (int i = 0; i < parameters.length; i++) {
            operand(node, i, parameters[i]);
        }
        code.method.visitMethodInsn(
                Opcodes.INVOKESPECIAL,
                Type.getInternalName(node.javaClass),
                "<init>",
                Type.getConstructorDescriptor(constructor),
                false);
    }

    private void newArray(Node node, Class<?> element) {
        code.push(node.inputs.length);
        if (element.isPrimitive()) {
            code.method.visitIntInsn(Opcodes.NEWARRAY, element == int.class ? Opcodes.T_INT : Opcodes.T_DOUBLE);
        } else {
            code.type(Opcodes.ANEWARRAY, element);
        }
        for (int i = 0; i < node.inputs.length; i++) {
            if (!node.inputs[i].isConstant() || node.inputs[i].detail != null) {
                code.op(Opcodes.DUP);
                code.push(i);
                value(node.inputs[i]);
                code.op(Type.getType(element).getOpcode(Opcodes.IASTORE));
            }
        }
    }
}
