package dev.badak.compiler.jvm;

import dev.badak.compiler.ir.Routine;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Writes the JVM instructions of one method. */
final class Code {
    final MethodVisitor method;

    Code(MethodVisitor method) {
        this.method = method;
        method.visitCode();
    }

    void op(int opcode) {
        method.visitInsn(opcode);
    }

    void push(int value) {
        if (value >= -1 && value <= 5) {
            op(Opcodes.ICONST_0 + value);
        } else if (value == (short) value) {
            method.visitIntInsn(value == (byte) value ? Opcodes.BIPUSH : Opcodes.SIPUSH, value);
        } else {
            method.visitLdcInsn(value);
        }
    }

    void load(Class<?> type, int slot) {
        method.visitVarInsn(
                Type.getType(type.isPrimitive() ? type : Object.class).getOpcode(Opcodes.ILOAD), slot);
    }

    void store(Class<?> type, int slot) {
        method.visitVarInsn(
                Type.getType(type.isPrimitive() ? type : Object.class).getOpcode(Opcodes.ISTORE), slot);
        // ASM works out a handler's frame from the starts of blocks, and has to see every state of the variables.
        mark();
    }

    Label mark() {
        Label label = new Label();
        method.visitLabel(label);
        return label;
    }

    void type(int opcode, Class<?> type) {
        method.visitTypeInsn(opcode, Type.getInternalName(type));
    }

    void field(int opcode, java.lang.reflect.Field field) {
        method.visitFieldInsn(
                opcode,
                Type.getInternalName(field.getDeclaringClass()),
                field.getName(),
                Type.getDescriptor(field.getType()));
    }

    void invoke(Routine routine) {
        method.visitMethodInsn(
                routine.isStatic() ? Opcodes.INVOKESTATIC : Opcodes.INVOKEVIRTUAL,
                Type.getInternalName(routine.method.getDeclaringClass()),
                routine.method.getName(),
                routine.descriptor,
                false);
    }

    void finish() {
        method.visitMaxs(0, 0);
        method.visitEnd();
    }
}
