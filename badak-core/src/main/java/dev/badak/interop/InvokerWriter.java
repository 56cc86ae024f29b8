package dev.badak.interop;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Generates an {@link Invoker}. It reaches each Java method through a constant direct handle, which HotSpot compiles to
 * a plain call, because the engine's loader may not see the method's class, nor have the right to name it.
 */
final class InvokerWriter {
    private static final String NAME = "dev/badak/interop/DirectInvoker";
    private static final String BASE = org.objectweb.asm.Type.getInternalName(Invoker.class);

    /** The local variables of {@code call}. */
    private static final int METHOD = 1;

    private static final int SELF = 2;
    private static final int FIRST_ARGUMENT = 3;

    private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    private final List<Object> constants = new ArrayList<>();
    private final List<Class<?>> constantTypes = new ArrayList<>();
    private final HostClass owner;
    private final int arity;
    private final String descriptor;
    private final MethodVisitor code;

    private InvokerWriter(HostClass owner, int arity) {
        this.owner = owner;
        this.arity = arity;
        this.descriptor = MethodType.genericMethodType(arity + 1)
                .insertParameterTypes(0, HostMethod.class)
                .toMethodDescriptorString();
        writer.visit(Opcodes.V17, Opcodes.ACC_FINAL | Opcodes.ACC_SUPER, NAME, null, BASE, null);
        this.code = writer.visitMethod(Opcodes.ACC_PUBLIC, "call", descriptor, null, null);
    }

    static Invoker generate(HostClass owner, int arity, List<Overloads.Choice> arms) {
        try {
            return new InvokerWriter(owner, arity).define(arms);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private Invoker define(List<Overloads.Choice> arms) throws ReflectiveOperationException {
        for (Overloads.Choice arm : arms) {
            writeArm(arm);
        }
        for (int local = 0; local < FIRST_ARGUMENT + arity; local++) {
            code.visitVarInsn(Opcodes.ALOAD, local);
        }
        code.visitMethodInsn(Opcodes.INVOKESPECIAL, BASE, "call", descriptor, false);
        finish(code, Opcodes.ARETURN);
        writeConstructor(arms.size());
        writeConstants();
        return (Invoker) MethodHandles.lookup()
                .defineHiddenClassWithClassData(writer.toByteArray(), constants, true)
                .lookupClass()
                .getDeclaredConstructor()
                .newInstance();
    }

    private void writeArm(Overloads.Choice arm) throws IllegalAccessException {
        Label start = new Label();
        Label handler = new Label();
        Label next = new Label();
        code.visitTryCatchBlock(start, handler, handler, null);
        for (int i = 0; i < arm.tokens().size(); i++) {
            code.visitVarInsn(Opcodes.ALOAD, FIRST_ARGUMENT + i);
            String kind = org.objectweb.asm.Type.getInternalName(Kind.class);
            code.visitMethodInsn(
                    Opcodes.INVOKESTATIC, kind, "tokenOf", "(Ljava/lang/Object;)Ljava/lang/Object;", false);
            push(arm.tokens().get(i), Object.class);
            code.visitJumpInsn(Opcodes.IF_ACMPNE, next);
        }
        code.visitLabel(start);
        writeCall(arm);
        code.visitInsn(Opcodes.ARETURN);
        code.visitLabel(handler);
        callHelper("thrown", Throwable.class, Throwable.class);
        code.visitInsn(Opcodes.ATHROW);
        code.visitLabel(next);
    }

    private void writeCall(Overloads.Choice arm) throws IllegalAccessException {
        Candidate candidate = arm.candidate();
        List<Class<?>> passed = new ArrayList<>();
        for (Class<?> parameter : candidate.parameters) {
            passed.add(carrierOf(parameter));
        }
        Class<?> returned = candidate.result == String.class ? String.class : carrierOf(candidate.result);
        MethodType type = MethodType.methodType(returned, passed);
        type = candidate.hasReceiver ? type.insertParameterTypes(0, Object.class) : type;
        push(candidate.handle().asType(type), MethodHandle.class);
        if (candidate.hasReceiver) {
            code.visitVarInsn(Opcodes.ALOAD, SELF);
            push(owner, HostClass.class);
            push(owner.javaClass, Class.class);
            callHelper("targetOf", Object.class, Object.class, HostClass.class, Class.class);
        }
        for (int i = 0; i < arm.fixedCount(); i++) {
            code.visitVarInsn(Opcodes.ALOAD, FIRST_ARGUMENT + i);
            push(arm.converter(i), Converter.class);
            callHelper(helperFor(arm.converter(i).type), passed.get(i), Object.class, Converter.class);
        }
        if (arm.spreads()) {
            writeSpread(arm);
        }
        code.visitMethodInsn(
                Opcodes.INVOKEVIRTUAL,
                "java/lang/invoke/MethodHandle",
                "invokeExact",
                type.toMethodDescriptorString(),
                false);
        callHelper("result", Object.class, returned == void.class ? new Class<?>[0] : new Class<?>[] {returned});
    }

    private void writeSpread(Overloads.Choice arm) {
        int first = arm.fixedCount();
        code.visitLdcInsn(arity - first);
        code.visitTypeInsn(Opcodes.ANEWARRAY, "java/lang/Object");
        for (int i = first; i < arity; i++) {
            code.visitInsn(Opcodes.DUP);
            code.visitLdcInsn(i - first);
            code.visitVarInsn(Opcodes.ALOAD, FIRST_ARGUMENT + i);
            code.visitInsn(Opcodes.AASTORE);
        }
        push(arm.converter(first), Converter.class);
        callHelper("toArray", Object.class, Object[].class, Converter.class);
    }

    /** The rarer primitives travel in boxes. */
    private static Class<?> carrierOf(Class<?> type) {
        boolean direct = type == void.class
                || type == int.class
                || type == long.class
                || type == double.class
                || type == boolean.class;
        return direct ? type : Object.class;
    }

    private static String helperFor(Class<?> parameter) {
        return switch (parameter.getName()) {
            case "int" -> "toInt";
            case "long" -> "toLong";
            case "double" -> "toDouble";
            case "boolean" -> "toBoolean";
            case "java.lang.String" -> "toText";
            case "java.lang.Object" -> "toAny";
            default -> "toOther";
        };
    }

    /** Calls a static method of {@link Invoker} with what is on the stack, and the host method. */
    private void callHelper(String name, Class<?> result, Class<?>... parameters) {
        code.visitVarInsn(Opcodes.ALOAD, METHOD);
        MethodType type = MethodType.methodType(result, parameters).appendParameterTypes(HostMethod.class);
        code.visitMethodInsn(Opcodes.INVOKESTATIC, BASE, name, type.toMethodDescriptorString(), false);
    }

    private void push(Object constant, Class<?> type) {
        code.visitFieldInsn(Opcodes.GETSTATIC, NAME, "c" + constants.size(), type.descriptorString());
        constants.add(constant);
        constantTypes.add(type);
    }

    private void writeConstructor(int armCount) {
        MethodVisitor constructor = writer.visitMethod(0, "<init>", "()V", null, null);
        constructor.visitVarInsn(Opcodes.ALOAD, 0);
        constructor.visitLdcInsn(armCount);
        constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, BASE, "<init>", "(I)V", false);
        finish(constructor, Opcodes.RETURN);
    }

    /** Fields, and no dynamic constants: HotSpot will not compile a method while one of those is unresolved. */
    private void writeConstants() {
        String handles = "java/lang/invoke/MethodHandles";
        String lookup = MethodHandles.Lookup.class.descriptorString();
        MethodVisitor initializer = writer.visitMethod(Opcodes.ACC_STATIC, "<clinit>", "()V", null, null);
        for (int i = 0; i < constants.size(); i++) {
            String type = constantTypes.get(i).descriptorString();
            writer.visitField(Opcodes.ACC_STATIC | Opcodes.ACC_FINAL, "c" + i, type, null, null);
            initializer.visitMethodInsn(Opcodes.INVOKESTATIC, handles, "lookup", "()" + lookup, false);
            initializer.visitLdcInsn("_");
            initializer.visitLdcInsn(org.objectweb.asm.Type.getType(Object.class));
            initializer.visitLdcInsn(i);
            String parameters = "(" + lookup + "Ljava/lang/String;Ljava/lang/Class;I)";
            initializer.visitMethodInsn(
                    Opcodes.INVOKESTATIC, handles, "classDataAt", parameters + "Ljava/lang/Object;", false);
            initializer.visitTypeInsn(Opcodes.CHECKCAST, org.objectweb.asm.Type.getInternalName(constantTypes.get(i)));
            initializer.visitFieldInsn(Opcodes.PUTSTATIC, NAME, "c" + i, type);
        }
        finish(initializer, Opcodes.RETURN);
    }

    static void finish(MethodVisitor method, int returnOpcode) {
        method.visitInsn(returnOpcode);
        method.visitMaxs(0, 0);
    }
}
