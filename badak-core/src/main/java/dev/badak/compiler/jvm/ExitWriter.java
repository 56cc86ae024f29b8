package dev.badak.compiler.jvm;

import dev.badak.compiler.exit.Exit;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Routine;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Writes the stubs through which code leaves. A stub passes its live values to a helper method, which boxes them. Where
 * that would make the method too large, the stubs share one tail that passes every variable any of them needs.
 */
final class ExitWriter {
    /** A JVM method takes 255 words of arguments, and a double is two. */
    private static final int MAX_ARGUMENTS = 120;

    private static final Routine TAKE = Routine.call(Exit.class, "take");

    private final GeneratedClass owner;
    private final Code code;
    private final Trees trees;
    private final Locals locals;
    private final boolean activates;
    private final Set<String> helpers = new HashSet<>();

    ExitWriter(GeneratedClass owner, Code code, Trees trees, Locals locals, boolean activates) {
        this.owner = owner;
        this.code = code;
        this.trees = trees;
        this.locals = locals;
        this.activates = activates;
    }

    /** The shared tail reads its variables wherever it is entered from, so they all need a value from the start. */
    void initializeSharedVariables(int firstAfterParameters) {
        for (Locals.Variable variable : locals.sharedVariables()) {
            if (variable.slot() >= firstAfterParameters) {
                Class<?> type = variable.type();
                code.op(
                        type == double.class
                                ? Opcodes.DCONST_0
                                : type.isPrimitive() ? Opcodes.ICONST_0 : Opcodes.ACONST_NULL);
                code.store(type, variable.slot());
            }
        }
    }

    void write(Collection<Handlers.Stub> stubs) {
        Label tail = null;
        for (Handlers.Stub stub : stubs) {
            if (stub.catches) {
                code.method.visitLabel(stub.caught);
                code.op(Opcodes.POP);
            }
            code.method.visitLabel(stub.direct);
            // A border is crossed all the time, so it boxes only what it needs.
            boolean shares = !locals.sharedVariables().isEmpty()
                    && !stub.speculations.get(0).isBorder();
            List<Locals.Variable> passed = shares ? locals.sharedVariables() : new ArrayList<>();
            Map<Node, Integer> positions = new HashMap<>();
            for (Node leaf : trees.leavesOf(stub.state)) {
                positions.put(leaf, shares ? locals.sharedPositionOf(leaf) : passed.size());
                if (!shares) {
                    passed.add(new Locals.Variable(Locals.kindOf(leaf), locals.slotOf(leaf)));
                }
            }
            owner.pushExit(code, stub, positions, activates);
            if (!shares) {
                take(passed);
            } else if (tail == null) {
                tail = code.mark();
                take(passed);
            } else {
                code.method.visitJumpInsn(Opcodes.GOTO, tail);
            }
        }
    }

    /** With the exit on the operand stack. */
    private void take(List<Locals.Variable> variables) {
        if (variables.size() <= MAX_ARGUMENTS) {
            callHelper("exit", variables);
        } else {
            code.push(variables.size());
            code.type(Opcodes.ANEWARRAY, Object.class);
            for (int from = 0; from < variables.size(); from += MAX_ARGUMENTS) {
                code.push(from);
                callHelper("fill", variables.subList(from, Math.min(variables.size(), from + MAX_ARGUMENTS)));
            }
            code.invoke(TAKE);
        }
        code.op(Opcodes.ARETURN);
    }

    /** {@code exit(exit, values…)} takes the exit, and {@code fill(array, from, values…)} gives the array. */
    private void callHelper(String name, List<Locals.Variable> variables) {
        boolean fills = name.equals("fill");
        StringBuilder text = new StringBuilder(fills ? "([Ljava/lang/Object;I" : "(" + Type.getDescriptor(Exit.class));
        for (Locals.Variable variable : variables) {
            code.load(variable.type(), variable.slot());
            text.append(Type.getDescriptor(variable.type()));
        }
        String descriptor =
                text.append(fills ? ")[" : ")").append("Ljava/lang/Object;").toString();
        owner.invokeOwn(code, name, descriptor);
        if (helpers.add(descriptor)) {
            writeHelper(owner.method(Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC, name, descriptor), variables, fills);
        }
    }

    private static void writeHelper(Code helper, List<Locals.Variable> variables, boolean fills) {
        helper.load(Object.class, 0);
        if (!fills) {
            helper.push(variables.size());
            helper.type(Opcodes.ANEWARRAY, Object.class);
        }
        for (int i = 0, slot = fills ? 2 : 1; i < variables.size(); i++) {
            Class<?> type = variables.get(i).type();
            helper.op(Opcodes.DUP);
            helper.push(i);
            if (fills) {
                helper.load(int.class, 1);
                helper.op(Opcodes.IADD);
            }
            helper.load(type, slot);
            if (type.isPrimitive()) {
                helper.invoke(Lowering.boxing(type));
            }
            helper.op(Opcodes.AASTORE);
            slot += type == double.class ? 2 : 1;
        }
        if (!fills) {
            helper.invoke(TAKE);
        }
        helper.op(Opcodes.ARETURN);
        helper.finish();
    }
}
