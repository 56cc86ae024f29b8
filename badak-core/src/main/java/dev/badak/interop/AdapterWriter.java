package dev.badak.interop;

import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Writes the class of an {@link Adapter}. */
final class AdapterWriter {
    private static final String HANDLER = "java/util/function/BiFunction";
    private static final String HANDLER_TYPE = "L" + HANDLER + ";";

    private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    private final String name;
    private final Class<?> base;
    private final List<Class<?>> types;

    private AdapterWriter(Class<?> base, List<Class<?>> types) {
        this.name = "badak/adapters/" + types.get(0).getSimpleName();
        this.base = base;
        this.types = types;
    }

    static byte[] write(Class<?> base, List<Class<?>> types, List<Constructor<?>> constructors, List<Method> methods) {
        AdapterWriter adapter = new AdapterWriter(base, types);
        adapter.writeHeader();
        for (Constructor<?> constructor : constructors) {
            adapter.writeConstructor(constructor);
        }
        for (int i = 0; i < methods.size(); i++) {
            adapter.writeOverride(methods.get(i), i);
        }
        return adapter.writer.toByteArray();
    }

    private void writeHeader() {
        List<String> interfaces = new ArrayList<>();
        for (Class<?> type : types) {
            if (type.isInterface()) {
                interfaces.add(Type.getInternalName(type));
            }
        }
        int access = Opcodes.ACC_PUBLIC | Opcodes.ACC_FINAL | Opcodes.ACC_SUPER;
        writer.visit(Opcodes.V17, access, name, null, Type.getInternalName(base), interfaces.toArray(new String[0]));
        writer.visitField(Opcodes.ACC_PRIVATE | Opcodes.ACC_FINAL, "handler", HANDLER_TYPE, null, null);
    }

    /** The handler comes last, and is stored first, because the superclass's constructor may call an override. */
    private void writeConstructor(Constructor<?> constructor) {
        String inherited = Type.getConstructorDescriptor(constructor);
        String descriptor = inherited.replace(")", HANDLER_TYPE + ")");
        MethodVisitor code = writer.visitMethod(Opcodes.ACC_PUBLIC, "<init>", descriptor, null, null);
        code.visitVarInsn(Opcodes.ALOAD, 0);
        code.visitVarInsn(Opcodes.ALOAD, Type.getArgumentsAndReturnSizes(inherited) >> 2);
        code.visitFieldInsn(Opcodes.PUTFIELD, name, "handler", HANDLER_TYPE);
        callSpecial(code, base, "<init>", inherited);
        InvokerWriter.finish(code, Opcodes.RETURN);
    }

    private void writeOverride(Method method, int number) {
        String descriptor = Type.getMethodDescriptor(method);
        int returnOpcode = Type.getReturnType(method).getOpcode(Opcodes.IRETURN);
        MethodVisitor code = writer.visitMethod(Opcodes.ACC_PUBLIC, method.getName(), descriptor, null, null);
        loadHandler(code);
        code.visitLdcInsn(number);
        box(code, int.class);
        gatherArguments(code, method.getParameterTypes());
        code.visitMethodInsn(
                Opcodes.INVOKEINTERFACE,
                HANDLER,
                "apply",
                "(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;",
                true);
        if (!Modifier.isAbstract(method.getModifiers())) {
            Label overridden = new Label();
            code.visitInsn(Opcodes.DUP);
            loadHandler(code);
            code.visitJumpInsn(Opcodes.IF_ACMPNE, overridden);
            callSpecial(code, supertypeWith(method), method.getName(), descriptor);
            code.visitInsn(returnOpcode);
            code.visitLabel(overridden);

            String superName = Adapter.SUPER_PREFIX + method.getName();
            MethodVisitor bypass = writer.visitMethod(Opcodes.ACC_PUBLIC, superName, descriptor, null, null);
            callSpecial(bypass, supertypeWith(method), method.getName(), descriptor);
            InvokerWriter.finish(bypass, returnOpcode);
        }
        unbox(code, method.getReturnType());
        InvokerWriter.finish(code, returnOpcode);
    }

    /** The direct supertype from which a method is inherited. */
    private Class<?> supertypeWith(Method method) {
        Class<?> owner = method.getDeclaringClass();
        for (Class<?> type : owner.isAssignableFrom(base) ? List.<Class<?>>of() : types) {
            if (owner.isAssignableFrom(type)) {
                return type;
            }
        }
        return base;
    }

    private void loadHandler(MethodVisitor code) {
        code.visitVarInsn(Opcodes.ALOAD, 0);
        code.visitFieldInsn(Opcodes.GETFIELD, name, "handler", HANDLER_TYPE);
    }

    private static void callSpecial(MethodVisitor code, Class<?> owner, String method, String descriptor) {
        code.visitVarInsn(Opcodes.ALOAD, 0);
        int local = 1;
        for (Type parameter : Type.getArgumentTypes(descriptor)) {
            code.visitVarInsn(parameter.getOpcode(Opcodes.ILOAD), local);
            local += parameter.getSize();
        }
        code.visitMethodInsn(
                Opcodes.INVOKESPECIAL, Type.getInternalName(owner), method, descriptor, owner.isInterface());
    }

    private static void gatherArguments(MethodVisitor code, Class<?>[] parameters) {
        code.visitLdcInsn(parameters.length);
        code.visitTypeInsn(Opcodes.ANEWARRAY, "java/lang/Object");
        for (int i = 0, local = 1; i < parameters.length; i++) {
            Type type = Type.getType(parameters[i]);
            code.visitInsn(Opcodes.DUP);
            code.visitLdcInsn(i);
            code.visitVarInsn(type.getOpcode(Opcodes.ILOAD), local);
            box(code, parameters[i]);
            code.visitInsn(Opcodes.AASTORE);
            local += type.getSize();
        }
    }

    private static void box(MethodVisitor code, Class<?> type) {
        if (type.isPrimitive()) {
            Class<?> boxed = Types.boxed(type);
            String descriptor = MethodType.methodType(boxed, type).toMethodDescriptorString();
            code.visitMethodInsn(Opcodes.INVOKESTATIC, Type.getInternalName(boxed), "valueOf", descriptor, false);
        }
    }

    private static void unbox(MethodVisitor code, Class<?> type) {
        String boxed = Type.getInternalName(Types.boxed(type));
        code.visitTypeInsn(Opcodes.CHECKCAST, boxed);
        if (type.isPrimitive() && type != void.class) {
            code.visitMethodInsn(
                    Opcodes.INVOKEVIRTUAL, boxed, type.getName() + "Value", "()" + type.descriptorString(), false);
        }
    }
}
