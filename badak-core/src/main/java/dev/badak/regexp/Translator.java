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
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/**
 * Translates code into the body of {@link Matcher#matchAt}, instruction by instruction. Each becomes a call of the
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

    private static final String MATCH_STATE = Type.getInternalName(MatchState.class);
    private static final Map<String, String> DESCRIPTORS = descriptors();

    /** The longest literal that is compared unit by unit. */
    private static final int MAX_UNROLLED_TEXT = 4;

    private final Code program;
    private final int[] code;
    private final MethodVisitor out;
    private final Label[] labels;
    private final Label backtrack = new Label();

    /** Where each choice point resumes. An index here is its tag on the stack, so that the switch is dense. */
    private final List<Label> resumptions = new ArrayList<>();

    Translator(Code program, MethodVisitor out) {
        this.program = program;
        this.out = out;
        code = program.instructions();
        labels = new Label[code.length];
        for (int pc = 0; pc < code.length; pc += Op.length(code[pc])) {
            labels[pc] = new Label();
        }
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
        copyField("end", "I", ISTORE, END);
        copyField("registers", "[I", ASTORE, REGISTERS);
        copyField("stack", "[I", ASTORE, STACK);
        constants(0);
        out.visitVarInsn(ISTORE, SP);
        for (int pc = 0; pc < code.length; pc += Op.length(code[pc])) {
            out.visitLabel(labels[pc]);
            instruction(pc);
        }
        backtracking();
        Label end = new Label();
        out.visitLabel(end);
        out.visitMaxs(0, 0);
        return end.getOffset();
    }

    private void instruction(int pc) {
        int operand = Op.length(code[pc]) > 1 ? code[pc + 1] : 0;
        switch (code[pc]) {
            case Op.MATCH -> {
                load(POS);
                out.visitInsn(IRETURN);
            }
            case Op.FAIL -> out.visitJumpInsn(GOTO, backtrack);
            case Op.CHAR -> unit(operand);
            case Op.TEXT -> text(program.texts()[operand]);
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
            case Op.PEEK -> testClass(code[pc + 2] != 0 ? "isInOrEnd" : "isIn", operand, labels[code[pc + 3]]);
            case Op.SWITCH -> dispatch(pc);
            case Op.FORK -> pushChoice(labels[operand]);
            case Op.GOTO -> out.visitJumpInsn(GOTO, labels[operand]);
            case Op.LOOP -> loop(labels[operand]);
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
                out.visitJumpInsn(IF_ICMPLT, labels[code[pc + 3]]);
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

    private void unit(int unit) {
        load(INPUT, POS, END);
        constants(unit);
        test("isChar", backtrack);
        out.visitIincInsn(POS, 1);
    }

    private void text(String text) {
        if (text.length() <= MAX_UNROLLED_TEXT) {
            for (int i = 0; i < text.length(); i++) {
                unit(text.charAt(i));
            }
            return;
        }
        load(INPUT, POS, END);
        out.visitLdcInsn(text);
        test("isText", backtrack);
        out.visitIincInsn(POS, text.length());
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
        load(STACK, SP, POS);
        out.visitInsn(IASTORE);
        out.visitIincInsn(SP, 1);
        runArguments(code[pc + 1], 0, code[pc + 2]);
        callInto("run", POS);
        pushChoice(labels[retreat]);
        out.visitJumpInsn(GOTO, labels[retreat + Op.length(Op.RETREAT)]);
    }

    private void retreat(int pc) {
        out.visitIincInsn(SP, -1);
        load(INPUT, POS, STACK, SP);
        out.visitInsn(IALOAD);
        charClass(code[pc + 1]);
        charClass(code[pc + 2]);
        move("retreat");
        out.visitIincInsn(SP, 1);
        pushChoice(labels[pc]);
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
            targets[c - low] = labels[code[pc + 1 + c]];
        }
        load(INPUT, POS, END);
        call("switchCase");
        out.visitTableSwitchInsn(low, high, labels[fallback], targets);
    }

    private void loop(Label head) {
        load(STATE, SP);
        constants(program.headroom());
        out.visitInsn(IADD);
        out.visitMethodInsn(INVOKEVIRTUAL, MATCH_STATE, "loop", "(I)[I", false);
        out.visitVarInsn(ASTORE, STACK);
        out.visitJumpInsn(GOTO, head);
    }

    private void pushChoice(Label resumption) {
        if (!resumptions.contains(resumption)) {
            resumptions.add(resumption);
        }
        load(STACK, SP, POS);
        constants(resumptions.indexOf(resumption));
        callInto("push", SP);
    }

    private void backtracking() {
        Label failure = new Label();
        out.visitLabel(backtrack);
        load(STACK, SP, REGISTERS, STATE);
        callInto("unwind", SP);
        if (!resumptions.isEmpty()) {
            load(SP);
            out.visitJumpInsn(IFLT, failure);
            load(STACK, SP);
            out.visitInsn(IALOAD);
            out.visitVarInsn(ISTORE, POS);
            load(STACK, SP);
            constants(1);
            out.visitInsn(IADD);
            out.visitInsn(IALOAD);
            out.visitTableSwitchInsn(0, resumptions.size() - 1, failure, resumptions.toArray(new Label[0]));
        }
        out.visitLabel(failure);
        constants(-1);
        out.visitInsn(IRETURN);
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
            out.visitVarInsn(local == POS || local == END || local == SP ? ILOAD : ALOAD, local);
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
        String field = MatcherGenerator.classField(index);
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
