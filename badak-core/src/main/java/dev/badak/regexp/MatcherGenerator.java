package dev.badak.regexp;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V17;

import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/** Makes hidden subclasses of {@link Matcher} for one pattern. They are unloaded with the pattern's program. */
final class MatcherGenerator {
    static final String CLASS_NAME = "dev/badak/regexp/GeneratedMatcher";
    static final String MATCHER = Type.getInternalName(Matcher.class);
    static final String CHAR_CLASS = Type.getDescriptor(CharClass.class);

    /** HotSpot never compiles a longer method. */
    private static final int MAX_METHOD_BYTES = 8000;

    private static final int MAX_REGIONS = 64;

    private MatcherGenerator() {}

    /** Gives null if the code is so long that its classes would cost more than they could gain. */
    static @Nullable Matcher generate(Code code, int regionCapacity) {
        Regions regions = new Regions(code.instructions(), regionCapacity);
        if (regions.count() > MAX_REGIONS) {
            return null;
        }
        return regions.count() == 1 ? generate(code, regions, 0) : new SplitMatcher(code, regions);
    }

    static Matcher generate(Code code, Regions regions, int region) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        writer.visit(V17, ACC_FINAL, CLASS_NAME, null, MATCHER, null);
        String descriptor = "(Ljava/lang/String;I" + Type.getDescriptor(MatchState.class) + ")I";
        Translator translator =
                new Translator(code, regions, region, writer.visitMethod(0, "matchAt", descriptor, null, null));
        int length = translator.translate();
        assert length < MAX_METHOD_BYTES : length;
        CharClass[] classes = translator.usedClasses();
        addConstructor(writer);
        addClassConstants(writer, classes.length);
        try {
            return (Matcher) MethodHandles.lookup()
                    .defineHiddenClassWithClassData(writer.toByteArray(), classes, true)
                    .lookupClass()
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Cannot load a generated matcher", e);
        }
    }

    static String classField(int index) {
        return "class" + index;
    }

    /** Called by the initialiser of a generated class. */
    static CharClass[] classesOf(MethodHandles.Lookup generated) throws IllegalAccessException {
        return MethodHandles.classData(generated, "_", CharClass[].class);
    }

    private static void addConstructor(ClassWriter writer) {
        MethodVisitor method = writer.visitMethod(0, "<init>", "()V", null, null);
        method.visitVarInsn(ALOAD, 0);
        method.visitMethodInsn(INVOKESPECIAL, MATCHER, "<init>", "()V", false);
        method.visitInsn(RETURN);
        method.visitMaxs(0, 0);
    }

    private static void addClassConstants(ClassWriter writer, int count) {
        MethodVisitor method = writer.visitMethod(ACC_STATIC, "<clinit>", "()V", null, null);
        String lookup = Type.getDescriptor(MethodHandles.Lookup.class);
        method.visitMethodInsn(INVOKESTATIC, Type.getInternalName(MethodHandles.class), "lookup", "()" + lookup, false);
        String self = Type.getInternalName(MatcherGenerator.class);
        method.visitMethodInsn(INVOKESTATIC, self, "classesOf", "(" + lookup + ")[" + CHAR_CLASS, false);
        for (int i = 0; i < count; i++) {
            writer.visitField(ACC_STATIC | ACC_FINAL, classField(i), CHAR_CLASS, null, null);
            method.visitInsn(DUP);
            method.visitLdcInsn(i);
            method.visitInsn(AALOAD);
            method.visitFieldInsn(PUTSTATIC, CLASS_NAME, classField(i), CHAR_CLASS);
        }
        method.visitInsn(RETURN);
        method.visitMaxs(0, 0);
    }
}
