package dev.badak.regexp;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IF_ICMPEQ;
import static org.objectweb.asm.Opcodes.IF_ICMPLT;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.ISTORE;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/**
 * Translates one region of code into the body of {@link Matcher#matchAt}, instruction by instruction. Each becomes a call of the
 * method that the interpreter calls too, with constant arguments, which HotSpot inlines and folds.
 */
final class Translator {
    // The method's local variables.
    private static final int INPUT = 1;
    private static final int POS = 2;
    private static final int STATE = 3;
    private static final int END = 4;
    private static final int REGISTERS = 5;
    private static final int STACK = 6;
    private static final int SP = 7;
    private static final int RUN_START = 8;
    private static final int TAG = 9;

    private static final String MATCH_STATE = Type.getInternalName(MatchState.class);
    private static final Map<String, String> DESCRIPTORS = descriptors();

    private final Code program;
    private final int[] code;
    private final Regions regions;
    private final int region;
    private final MethodVisitor out;
    private final Map<Integer, Label> labels = new TreeMap<>();
    private final List<Integer> usedClasses = new ArrayList<>();
    private final Label backtrack = new Label();

    /** Goes on at the entry whose tag is on the operand stack. */
    private final Label resume = new Label();

    /** The same, for an entry of another region. */
    private final Label transfer = new Label();

    Translator(Code program, Regions regions, int region, MethodVisitor out) {
        this.program = program;
        this.regions = regions;
        this.region = region;
        this.out = out;
        code = program.instructions();
    }

    private static Map<String, String> descriptors() {
        Map<String, String> descriptors = new HashMap<>();
        for (Method method : Matcher.class.getDeclaredMethods()) {
            descriptors.put(method.getName(), Type.getMethodDescriptor(method));
        }
        return descriptors;
    }

    /** Writes the method and gives its length in bytes. */
    int translate() {
        prologue();
        int start = 0;
        while (regions.regionAt(start) != region) {
            start++;
        }
        List<Label> entries = new ArrayList<>();
        int pc = start;
        for (; pc < code.length && regions.regionAt(pc) == region; pc += Op.length(code[pc])) {
            out.visitLabel(label(pc));
            if (regions.isEntry(pc)) {
                entries.add(label(pc));
            }
            instruction(pc);
        }
        if (pc < code.length) {
            out.visitJumpInsn(GOTO, label(pc));
        }
        backtracking(regions.tagAt(start), entries.toArray(new Label[0]));
        exits();
        Label end = new Label();
        out.visitLabel(end);
        out.visitMaxs(0, 0);
        return end.getOffset();
    }

    /** The classes that the method reads, in the order of their fields. */
    CharClass[] usedClasses() {
        CharClass[] classes = new CharClass[usedClasses.size()];
        for (int i = 0; i < classes.length; i++) {
            classes[i] = program.classes()[usedClasses.get(i)];
        }
        return classes;
    }

    private void prologue() {
        copyField("end", "I", ISTORE, END);
        copyField("registers", "[I", ASTORE, REGISTERS);
        copyField("stack", "[I", ASTORE, STACK);
        if (regions.count() == 1) {
            constants(0);
            out.visitVarInsn(ISTORE, SP);
            return;
        }
        copyField("resumeHeight", "I", ISTORE, SP);
        load(STATE);
        out.visitFieldInsn(GETFIELD, MATCH_STATE, "resumeTag", "I");
        out.visitJumpInsn(GOTO, resume);
    }

    private Label label(int pc) {
        Label fresh = new Label();
        return Objects.requireNonNullElse(labels.putIfAbsent(pc, fresh), fresh);
    }

    private void instruction(int pc) {
        int operand = Op.length(code[pc]) > 1 ? code[pc + 1] : 0;
        switch (code[pc]) {
            case Op.MATCH -> {
                load(POS);
                out.visitInsn(IRETURN);
            }
            case Op.FAIL -> out.visitJumpInsn(GOTO, backtrack);
            case Op.CHAR -> literal("isChar", operand, 1);
            case Op.TEXT -> literal("isText", program.texts()[operand], program.texts()[operand].length());
            case Op.SET -> {
                testClass("isIn", operand, backtrack);
                out.visitIincInsn(POS, 1);
            }
            case Op.SET_BACKWARD -> {
                load(INPUT, POS, STATE);
                charClass(operand);
                move("setBackward");
            }
            case Op.RUN -> {
                runArguments(operand, code[pc + 2], code[pc + 3]);
                move("run");
            }
            case Op.GREEDY -> greedy(pc);
            case Op.RETREAT -> retreat(pc);
            case Op.PEEK -> testClass(code[pc + 2] != 0 ? "isInOrEnd" : "isIn", operand, label(code[pc + 3]));
            case Op.SWITCH -> dispatch(pc);
            case Op.FORK -> {
                load(STACK, SP, POS);
                constants(regions.tagAt(operand));
                callInto("push", SP);
            }
            case Op.GOTO -> out.visitJumpInsn(GOTO, label(operand));
            case Op.LOOP -> loop(label(operand));
            case Op.SAVE -> {
                load(STACK, SP, REGISTERS);
                constants(operand);
                load(POS);
                callInto("save", SP);
            }
            case Op.SAVE_FINAL -> storeRegister(operand, POS);
            case Op.CLEAR -> {
                load(STACK, SP, REGISTERS);
                constants(operand, code[pc + 2]);
                callInto("clear", SP);
            }
            case Op.INCREMENT -> {
                load(STACK, SP, REGISTERS);
                constants(operand);
                callInto("increment", SP);
            }
            case Op.IF_BELOW -> {
                loadRegister(operand);
                constants(code[pc + 2]);
                out.visitJumpInsn(IF_ICMPLT, label(code[pc + 3]));
            }
            case Op.PROGRESS -> {
                loadRegister(operand);
                load(POS);
                out.visitJumpInsn(IF_ICMPEQ, backtrack);
            }
            case Op.MARK -> {
                storeRegister(operand, POS);
                storeRegister(operand + 1, SP);
            }
            case Op.CUT -> {
                loadRegister(operand);
                out.visitVarInsn(ISTORE, POS);
                loadRegister(operand + 1);
                out.visitVarInsn(ISTORE, SP);
            }
            case Op.BACKREFERENCE -> {
                load(INPUT, POS, STATE);
                constants(operand, code[pc + 2]);
                move("backreference");
            }
            default -> {
                load(INPUT, POS, STATE);
                constants(code[pc]);
                test("holds", backtrack);
            }
        }
    }

    private void literal(String method, Object expected, int length) {
        load(INPUT, POS, END);
        out.visitLdcInsn(expected);
        test(method, backtrack);
        out.visitIincInsn(POS, length);
    }

    private void testClass(String method, int index, Label otherwise) {
        load(INPUT, POS, END);
        charClass(index);
        test(method, otherwise);
    }

    private void runArguments(int index, int min, int max) {
        load(INPUT, POS, STATE);
        charClass(index);
        constants(min, max);
    }

    private void greedy(int pc) {
        int retreat = pc + Op.length(Op.GREEDY);
        load(POS);
        out.visitVarInsn(ISTORE, RUN_START);
        runArguments(code[pc + 1], 0, code[pc + 2]);
        callInto("run", POS);
        pushRun(retreat);
        out.visitJumpInsn(GOTO, label(retreat + Op.length(Op.RETREAT)));
    }

    private void retreat(int pc) {
        out.visitIincInsn(SP, -1);
        load(STACK, SP);
        out.visitInsn(IALOAD);
        out.visitVarInsn(ISTORE, RUN_START);
        load(INPUT, POS, RUN_START);
        charClass(code[pc + 1]);
        charClass(code[pc + 2]);
        move("retreat");
        pushRun(pc);
    }

    private void pushRun(int retreat) {
        load(STACK, SP, RUN_START, POS);
        constants(regions.tagAt(retreat));
        callInto("pushRun", SP);
    }

    private void dispatch(int pc) {
        // The targets at either end of the table mostly repeat the first, which the default then covers.
        int fallback = code[pc + 1];
        int low = 1;
        int high = Op.CASE_END;
        while (low < high && code[pc + 1 + low] == fallback) {
            low++;
        }
        while (high > low && code[pc + 1 + high] == fallback) {
            high--;
        }
        Label[] targets = new Label[high - low + 1];
        for (int c = low; c <= high; c++) {
            targets[c - low] = label(code[pc + 1 + c]);
        }
        load(INPUT, POS, END);
        call("switchCase");
        out.visitTableSwitchInsn(low, high, label(fallback), targets);
    }

    private void loop(Label head) {
        load(STATE, SP);
        constants(program.headroom());
        out.visitInsn(IADD);
        out.visitMethodInsn(INVOKEVIRTUAL, MATCH_STATE, "loop", "(I)[I", false);
        out.visitVarInsn(ASTORE, STACK);
        out.visitJumpInsn(GOTO, head);
    }

    private void backtracking(int firstTag, Label[] entries) {
        Label failure = new Label();
        out.visitLabel(backtrack);
        load(STACK, SP, REGISTERS, STATE);
        callInto("unwind", SP);
        if (entries.length > 0) {
            load(SP);
            out.visitJumpInsn(IFLT, failure);
            load(STACK, SP);
            out.visitInsn(IALOAD);
            out.visitVarInsn(ISTORE, POS);
            load(STACK, SP);
            constants(1);
            out.visitInsn(IADD);
            out.visitInsn(IALOAD);
            resumption(firstTag, entries);
        }
        out.visitLabel(failure);
        constants(-1);
        out.visitInsn(IRETURN);
    }

    private void resumption(int firstTag, Label[] entries) {
        Label elsewhere = new Label();
        out.visitLabel(resume);
        out.visitInsn(DUP);
        out.visitVarInsn(ISTORE, TAG);
        out.visitTableSwitchInsn(firstTag, firstTag + entries.length - 1, elsewhere, entries);
        out.visitLabel(elsewhere);
        load(TAG);
        out.visitLabel(transfer);
        load(POS, SP, STATE);
        call("transfer");
        out.visitInsn(IRETURN);
    }

    /** Binds the labels that belong to other regions. */
    private void exits() {
        for (Map.Entry<Integer, Label> target : labels.entrySet()) {
            if (regions.regionAt(target.getKey()) != region) {
                out.visitLabel(target.getValue());
                constants(regions.tagAt(target.getKey()));
                out.visitJumpInsn(GOTO, transfer);
            }
        }
    }

    private void copyField(String name, String descriptor, int store, int local) {
        load(STATE);
        out.visitFieldInsn(GETFIELD, MATCH_STATE, name, descriptor);
        out.visitVarInsn(store, local);
    }

    private void loadRegister(int register) {
        load(REGISTERS);
        constants(register);
        out.visitInsn(IALOAD);
    }

    private void storeRegister(int register, int local) {
        load(REGISTERS);
        constants(register);
        load(local);
        out.visitInsn(IASTORE);
    }

    private void load(int... locals) {
        for (int local : locals) {
            out.visitVarInsn(local == POS || local == END || local >= SP ? ILOAD : ALOAD, local);
        }
    }

    private void constants(int... values) {
        for (int value : values) {
            if (value >= -1 && value <= 5) {
                out.visitInsn(ICONST_0 + value);
            } else {
                out.visitLdcInsn(value);
            }
        }
    }

    private void charClass(int index) {
        if (!usedClasses.contains(index)) {
            usedClasses.add(index);
        }
        String field = MatcherGenerator.classField(usedClasses.indexOf(index));
        out.visitFieldInsn(GETSTATIC, MatcherGenerator.CLASS_NAME, field, MatcherGenerator.CHAR_CLASS);
    }

    private void call(String method) {
        String descriptor = Objects.requireNonNull(DESCRIPTORS.get(method), method);
        out.visitMethodInsn(INVOKESTATIC, MatcherGenerator.MATCHER, method, descriptor, false);
    }

    private void callInto(String method, int local) {
        call(method);
        out.visitVarInsn(ISTORE, local);
    }

    private void test(String method, Label otherwise) {
        call(method);
        out.visitJumpInsn(IFEQ, otherwise);
    }

    /** Calls a method that gives the next position, and backtracks if there is none. */
    private void move(String method) {
        call(method);
        out.visitInsn(DUP);
        out.visitVarInsn(ISTORE, POS);
        out.visitJumpInsn(IFLT, backtrack);
    }
}
