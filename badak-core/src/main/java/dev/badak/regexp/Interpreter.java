package dev.badak.regexp;

/** Executes code directly. Every pattern starts here. */
final class Interpreter extends Matcher {
    private final int[] instructions;
    private final CharClass[] classes;
    private final String[] texts;
    private final int headroom;

    Interpreter(Code code) {
        instructions = code.instructions();
        classes = code.classes();
        texts = code.texts();
        headroom = code.headroom();
    }

    @Override
    int matchAt(String input, int start, MatchState state) {
        int[] code = instructions;
        int[] registers = state.registers;
        int[] stack = state.stack;
        int end = state.end;
        int pos = start;
        int sp = 0;
        int pc = 0;
        // An instruction that matches continues the loop. One that does not leaves the switch, and so backtracks.
        while (true) {
            switch (code[pc]) {
                case Op.MATCH -> {
                    return pos;
                }
                case Op.FAIL -> {}
                case Op.CHAR -> {
                    if (isChar(input, pos, end, code[pc + 1])) {
                        pos++;
                        pc += 2;
                        continue;
                    }
                }
                case Op.TEXT -> {
                    String text = texts[code[pc + 1]];
                    if (isText(input, pos, end, text)) {
                        pos += text.length();
                        pc += 2;
                        continue;
                    }
                }
                case Op.SET -> {
                    if (isIn(input, pos, end, classes[code[pc + 1]])) {
                        pos++;
                        pc += 2;
                        continue;
                    }
                }
                case Op.SET_BACKWARD -> {
                    pos = setBackward(input, pos, state, classes[code[pc + 1]]);
                    if (pos >= 0) {
                        pc += 2;
                        continue;
                    }
                }
                case Op.RUN -> {
                    pos = run(input, pos, state, classes[code[pc + 1]], code[pc + 2], code[pc + 3]);
                    if (pos >= 0) {
                        pc += 4;
                        continue;
                    }
                }
                case Op.GREEDY -> {
                    int runStart = pos;
                    pos = run(input, pos, state, classes[code[pc + 1]], 0, code[pc + 2]);
                    sp = pushRun(stack, sp, runStart, pos, pc + 3);
                    pc += 6;
                    continue;
                }
                case Op.RETREAT -> {
                    int runStart = stack[--sp];
                    pos = retreat(input, pos, runStart, classes[code[pc + 1]], classes[code[pc + 2]]);
                    if (pos >= 0) {
                        sp = pushRun(stack, sp, runStart, pos, pc);
                        pc += 3;
                        continue;
                    }
                }
                case Op.PEEK -> {
                    boolean allowed = pos < end ? classes[code[pc + 1]].contains(input.charAt(pos)) : code[pc + 2] != 0;
                    pc = allowed ? pc + 4 : code[pc + 3];
                    continue;
                }
                case Op.SWITCH -> {
                    pc = code[pc + 1 + switchCase(input, pos, end)];
                    continue;
                }
                case Op.FORK -> {
                    sp = push(stack, sp, pos, code[pc + 1]);
                    pc += 2;
                    continue;
                }
                case Op.GOTO -> {
                    pc = code[pc + 1];
                    continue;
                }
                case Op.LOOP -> {
                    stack = state.loop(sp + headroom);
                    pc = code[pc + 1];
                    continue;
                }
                case Op.SAVE -> {
                    sp = save(stack, sp, registers, code[pc + 1], pos);
                    pc += 2;
                    continue;
                }
                case Op.SAVE_FINAL -> {
                    registers[code[pc + 1]] = pos;
                    pc += 2;
                    continue;
                }
                case Op.CLEAR -> {
                    sp = clear(stack, sp, registers, code[pc + 1], code[pc + 2]);
                    pc += 3;
                    continue;
                }
                case Op.INCREMENT -> {
                    sp = increment(stack, sp, registers, code[pc + 1]);
                    pc += 2;
                    continue;
                }
                case Op.IF_BELOW -> {
                    pc = registers[code[pc + 1]] < code[pc + 2] ? code[pc + 3] : pc + 4;
                    continue;
                }
                case Op.PROGRESS -> {
                    if (registers[code[pc + 1]] != pos) {
                        pc += 2;
                        continue;
                    }
                }
                case Op.MARK -> {
                    registers[code[pc + 1]] = pos;
                    registers[code[pc + 1] + 1] = sp;
                    pc += 2;
                    continue;
                }
                case Op.CUT -> {
                    pos = registers[code[pc + 1]];
                    sp = registers[code[pc + 1] + 1];
                    pc += 2;
                    continue;
                }
                case Op.BACKREFERENCE -> {
                    pos = backreference(input, pos, state, code[pc + 1], code[pc + 2]);
                    if (pos >= 0) {
                        pc += 3;
                        continue;
                    }
                }
                default -> {
                    if (holds(input, pos, state, code[pc])) {
                        pc++;
                        continue;
                    }
                }
            }
            sp = unwind(stack, sp, registers, state);
            if (sp < 0) {
                return -1;
            }
            pos = stack[sp];
            pc = stack[sp + 1];
        }
    }
}
