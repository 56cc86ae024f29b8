package dev.badak.build.inlining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Pads the methods marked {@code OutOfLine}, and the bodies of built-ins, with unreachable code until they are too long
 * for HotSpot to inline. A method that is long enough stays as it is, so a second run changes nothing.
 */
public final class OutOfLinePadding extends ClassVisitor {
    /** One more than HotSpot's default FreqInlineSize. */
    private static final int PADDED_SIZE = 326;

    private static final String OUT_OF_LINE = "Ldev/badak/values/OutOfLine;";
    private static final Set<String> BUILT_IN =
            Set.of("Ldev/badak/runtime/builtin/Method;", "Ldev/badak/runtime/builtin/Constructor;");

    /** Its bodies are a few machine instructions once their boxes are gone. */
    private static final String INLINED_BUILT_INS = "dev/badak/builtins/number/Math";

    private boolean padsBuiltIns;
    private boolean changed;

    private OutOfLinePadding(ClassWriter writer) {
        super(Opcodes.ASM9, writer);
    }

    /** The argument is the folder of compiled classes. */
    public static void main(String[] arguments) throws IOException {
        try (Stream<Path> files = Files.walk(Path.of(arguments[0]))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                ClassWriter writer = new ClassWriter(0);
                OutOfLinePadding padding = new OutOfLinePadding(writer);
                new ClassReader(Files.readAllBytes(file)).accept(padding, 0);
                if (padding.changed) {
                    Files.write(file, writer.toByteArray());
                }
            }
        }
    }

    @Override
    public void visit(int version, int access, String name, String signature, String parent, String[] interfaces) {
        padsBuiltIns = !name.startsWith(INLINED_BUILT_INS);
        super.visit(version, access, name, signature, parent, interfaces);
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String type, String signature, String[] exceptions) {
        return new MethodVisitor(Opcodes.ASM9, super.visitMethod(access, name, type, signature, exceptions)) {
            private boolean marked;

            @Override
            public @Nullable AnnotationVisitor visitAnnotation(String annotation, boolean visible) {
                marked |= annotation.equals(OUT_OF_LINE) || (padsBuiltIns && BUILT_IN.contains(annotation));
                return super.visitAnnotation(annotation, visible);
            }

            @Override
            public void visitMaxs(int stack, int locals) {
                Label end = new Label();
                super.visitLabel(end);
                if (marked && end.getOffset() < PADDED_SIZE) {
                    super.visitFrame(Opcodes.F_FULL, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"});
                    for (int offset = end.getOffset() + 1; offset < PADDED_SIZE; offset++) {
                        super.visitInsn(Opcodes.NOP);
                    }
                    super.visitInsn(Opcodes.ATHROW);
                    changed = true;
                }
                super.visitMaxs(Math.max(stack, 1), locals);
            }
        };
    }
}
