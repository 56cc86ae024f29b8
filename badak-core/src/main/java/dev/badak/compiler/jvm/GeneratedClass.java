package dev.badak.compiler.jvm;

import dev.badak.bytecode.FunctionTemplate;
import dev.badak.compiler.exit.Exit;
import dev.badak.compiler.exit.ExitOwner;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Origin;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Slot;
import dev.badak.compiler.support.CompiledEntry;
import dev.badak.interpreter.Region;
import dev.badak.runtime.Closure;
import dev.badak.runtime.CodeRegistry;
import dev.badak.runtime.Realm;
import dev.badak.runtime.StackFrame;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.LimitExceededException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** The class for one compilation: its constants, its exits, and the call sites that stack traces ask it about. */
public final class GeneratedClass {
    /** HotSpot leaves a larger method to its interpreter for ever. */
    public static final int MAX_METHOD_SIZE = 7_990;

    private static final Routine LOOKUP = Routine.call(MethodHandles.class, "lookup");
    private static final Routine CLASS_DATA = Routine.call(MethodHandles.class, "classData");

    final int codeId;

    private final String name;

    /** Null if the code serves every realm. */
    private final @Nullable Realm realm;

    private final ExitOwner owner;
    private final ClassWriter writer = new Writer();
    private final List<Object> constants = new ArrayList<>();
    private final IdentityHashMap<Object, Integer> constantIndices = new IdentityHashMap<>();
    private final Sites sites = new Sites();
    private final int size;

    /** The class holds it as a constant, so it lives as long as the code can run. */
    public static final class Sites implements CodeRegistry.FrameSource {
        private final List<Origin> origins = new ArrayList<>();

        @Override
        public void addFrames(int position, List<StackFrame> frames) {
            // Before its first call, an activation still has its caller's position.
            for (Origin at = origins.get(position < origins.size() ? position : 0); at != null; at = at.caller()) {
                frames.add(new StackFrame(at.body().template, at.pc()));
            }
        }
    }

    private static final class Writer extends ClassWriter {
        Writer() {
            super(COMPUTE_FRAMES);
        }

        @Override
        protected String getCommonSuperClass(String first, String second) {
            try {
                return Type.getInternalName(Node.commonSuperclass(
                        Class.forName(first.replace('/', '.')), Class.forName(second.replace('/', '.'))));
            } catch (ClassNotFoundException thisClass) {
                return "java/lang/Object";
            }
        }
    }

    /** Writes the class. It extends {@link Region} for a region, and otherwise {@link CompiledEntry}. */
    @SuppressWarnings("NullAway") // The method writer uses only what is set by then.
    public GeneratedClass(
            Graph graph, FunctionTemplate template, @Nullable Realm realm, ExitOwner owner, boolean sharesExits) {
        this.owner = owner;
        this.realm = realm;
        this.codeId = CodeRegistry.register(sites);
        this.name = "dev/badak/compiler/jvm/Js$" + identifier(template.inferredName());
        Class<?> base = owner.isRegion() ? Region.class : CompiledEntry.class;
        int arity = CompiledEntry.arityOf(template);
        writer.visit(Opcodes.V17, Opcodes.ACC_PUBLIC | Opcodes.ACC_FINAL, name, null, Type.getInternalName(base), null);
        writeConstructor(base, arity);
        String parameters = owner.isRegion()
                ? "[Ljava/lang/Object;Ljava/lang/Object;"
                : "Ljava/lang/Object;"
                        + (arity == CompiledEntry.ARRAY ? "[Ljava/lang/Object;" : "Ljava/lang/Object;".repeat(arity));
        Code code = method(
                Opcodes.ACC_PUBLIC,
                owner.isRegion() ? "run" : arity == CompiledEntry.ARRAY ? "apply" : "call",
                "(" + Type.getDescriptor(Closure.class) + parameters + ")Ljava/lang/Object;");
        size = write(new MethodWriter(this, graph, code, sharesExits), code);
    }

    private static int write(MethodWriter method, Code code) {
        try {
            int bytes = method.write();
            if (bytes <= MAX_METHOD_SIZE) {
                code.finish();
            }
            return bytes;
        } catch (LimitExceededException tooManyVariables) {
            // ASM bounds the memory for its frames. Only the need for a much smaller method matters here.
            return 3 * MAX_METHOD_SIZE;
        }
    }

    private static String identifier(String text) {
        StringBuilder result = new StringBuilder();
        for (int i = 0; i < Math.min(text.length(), 40); i++) {
            char c = text.charAt(i);
            result.append(c < 128 && Character.isLetterOrDigit(c) ? c : '_');
        }
        return result.toString();
    }

    /** Of the main method, in bytes. Above {@link #MAX_METHOD_SIZE} the class is of no use. */
    public int size() {
        return size;
    }

    /** Defines the class, and gives its one instance. */
    public Object instantiate() throws ReflectiveOperationException {
        indexOf(sites);
        writeInitializer();
        Class<?> defined = MethodHandles.lookup()
                .defineHiddenClassWithClassData(writer.toByteArray(), constants.toArray(), true)
                .lookupClass();
        return defined.getField("INSTANCE").get(null);
    }

    Code method(int access, String methodName, String descriptor) {
        return new Code(writer.visitMethod(access, methodName, descriptor, null, null));
    }

    private void writeConstructor(Class<?> base, int arity) {
        Code code = method(Opcodes.ACC_PRIVATE, "<init>", "()V");
        code.load(Object.class, 0);
        if (base == CompiledEntry.class) {
            code.push(arity);
        }
        String descriptor = base == CompiledEntry.class ? "(I)V" : "()V";
        code.method.visitMethodInsn(Opcodes.INVOKESPECIAL, Type.getInternalName(base), "<init>", descriptor, false);
        code.op(Opcodes.RETURN);
        code.finish();
    }

    private void writeInitializer() {
        int access = Opcodes.ACC_STATIC | Opcodes.ACC_FINAL;
        Code code = method(Opcodes.ACC_STATIC, "<clinit>", "()V");
        code.invoke(LOOKUP);
        code.method.visitLdcInsn("_");
        code.method.visitLdcInsn(Type.getType(Object[].class));
        code.invoke(CLASS_DATA);
        code.type(Opcodes.CHECKCAST, Object[].class);
        for (int i = 0; i < constants.size(); i++) {
            Class<?> type = Node.nameable(constants.get(i).getClass());
            writer.visitField(access, "c" + i, Type.getDescriptor(type), null, null);
            code.op(Opcodes.DUP);
            code.push(i);
            code.op(Opcodes.AALOAD);
            code.type(Opcodes.CHECKCAST, type);
            code.method.visitFieldInsn(Opcodes.PUTSTATIC, name, "c" + i, Type.getDescriptor(type));
        }
        writer.visitField(access | Opcodes.ACC_PUBLIC, "INSTANCE", "Ljava/lang/Object;", null, null);
        code.method.visitTypeInsn(Opcodes.NEW, name);
        code.op(Opcodes.DUP);
        code.method.visitMethodInsn(Opcodes.INVOKESPECIAL, name, "<init>", "()V", false);
        code.method.visitFieldInsn(Opcodes.PUTSTATIC, name, "INSTANCE", "Ljava/lang/Object;");
        code.op(Opcodes.RETURN);
        code.finish();
    }

    private int indexOf(Object constant) {
        Integer index = constantIndices.putIfAbsent(constant, constants.size());
        if (index == null) {
            constants.add(constant);
        }
        return index == null ? constants.size() - 1 : index;
    }

    private void pushReference(Code code, Object constant) {
        String descriptor = Type.getDescriptor(Node.nameable(constant.getClass()));
        code.method.visitFieldInsn(Opcodes.GETSTATIC, name, "c" + indexOf(constant), descriptor);
    }

    void pushConstant(Code code, Node constant) {
        if (constant.detail == null) {
            code.op(Opcodes.ACONST_NULL);
        } else if (constant.javaClass == double.class) {
            code.method.visitLdcInsn(constant.detail);
        } else if (constant.javaClass.isPrimitive()) {
            code.push(constant.detail instanceof Boolean truth ? (truth ? 1 : 0) : constant.intValue());
        } else {
            pushReference(code, constant.detail);
        }
    }

    void pushAgent(Code code) {
        if (realm != null) {
            pushReference(code, realm.agent);
        } else {
            code.load(Object.class, Locals.AGENT);
        }
    }

    /** First in the method, while the callee is still in its variable. */
    void findAgent(Code code) {
        if (realm == null) {
            pushOfLinkage(code, Slot.AGENT);
            code.store(Object.class, Locals.AGENT);
        }
    }

    private static void pushOfLinkage(Code code, Slot slot) {
        code.load(Object.class, 1);
        code.field(Opcodes.GETFIELD, Objects.requireNonNull(Slot.LINKAGE.field()));
        code.field(Opcodes.GETFIELD, Objects.requireNonNull(slot.field()));
    }

    /** Only at the start of the method. */
    void pushRealm(Code code) {
        if (realm != null) {
            pushReference(code, realm);
        } else {
            pushOfLinkage(code, Slot.REALM);
        }
    }

    int siteOf(Origin origin) {
        List<Origin> origins = sites.origins;
        Origin last = origins.isEmpty() ? null : origins.get(origins.size() - 1);
        if (last == null
                || last.body() != origin.body()
                || last.pc() != origin.pc()
                || last.caller() != origin.caller()) {
            origins.add(origin);
        }
        return origins.size() - 1;
    }

    void invokeOwn(Code code, String methodName, String descriptor) {
        code.method.visitMethodInsn(Opcodes.INVOKESTATIC, name, methodName, descriptor, false);
    }

    /** {@code positions} says where each leaf is among the values that the stub passes. */
    void pushExit(Code code, Handlers.Stub stub, Map<Node, Integer> positions, boolean activates) {
        Exit exit = new Exit(owner, stub.state, positions, activates);
        exit.speculations.addAll(stub.speculations);
        pushReference(code, exit);
    }
}
