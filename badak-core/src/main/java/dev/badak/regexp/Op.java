package dev.badak.regexp;

/**
 * The instructions of {@link Code}, each followed by the operands named here. One that does not match backtracks.
 *
 * <p>The backtrack stack holds three kinds of entry, each with its tag on top: a choice point (position, address), a
 * register to restore (value, ~register), and a greedy run (start, position, address of its {@link #RETREAT}).
 */
final class Op {
    /** Succeeds. */
    static final int MATCH = 0;
    /** Backtracks. */
    static final int FAIL = 1;
    /** {@code unit}: matches that code unit. */
    static final int CHAR = 2;
    /** {@code text}: matches the literal of that index. */
    static final int TEXT = 3;
    /** {@code class}: matches one code unit of the class. */
    static final int SET = 4;
    /** {@code class}: matches the character before the position, and steps back over it. */
    static final int SET_BACKWARD = 5;
    /** {@code class min max}: matches as many characters of the class as it may, and never gives one back. */
    static final int RUN = 6;
    /** {@code class max}: the same, but pushes the run. It skips the {@link #RETREAT} that always follows. */
    static final int GREEDY = 7;
    /** {@code class follow}: gives characters of a run back until the next one is in the class {@code follow}. */
    static final int RETREAT = 8;
    /** {@code class atEnd target}: jumps unless the next unit is in the class, or the input ends and atEnd is 1. */
    static final int PEEK = 9;
    /** {@code targets...}: jumps by the next unit, with a target for each of ASCII, one for others, one for the end. */
    static final int SWITCH = 10;
    /** {@code target}: pushes a choice point that resumes at the target. */
    static final int FORK = 11;
    /** {@code target}: jumps forwards. */
    static final int GOTO = 12;
    /** {@code target}: jumps backwards. Only this makes room on the stack, for one pass over the whole code. */
    static final int LOOP = 13;
    /** {@code register}: stores the position, to be undone by backtracking. */
    static final int SAVE = 14;
    /** {@code register}: stores the position where every successful path stores it again, so with no undoing. */
    static final int SAVE_FINAL = 15;
    /** {@code from to}: sets the registers of that range to -1, to be undone by backtracking. */
    static final int CLEAR = 16;
    /** {@code register}: adds one, to be undone by backtracking. */
    static final int INCREMENT = 17;
    /** {@code register limit target}: jumps if the register is below the limit. */
    static final int IF_BELOW = 18;
    /** {@code register}: matches if the position differs from the register. */
    static final int PROGRESS = 19;
    /** {@code register}: stores the position there, and the height of the stack in the next register. */
    static final int MARK = 20;
    /** {@code register}: returns to the position and the height of a {@link #MARK}. */
    static final int CUT = 21;
    /** {@code group mode}: matches the text of the group again. The mode is a sum of the bits below. */
    static final int BACKREFERENCE = 22;

    static final int INPUT_START = 23;
    static final int INPUT_END = 24;
    static final int LINE_START = 25;
    static final int LINE_END = 26;
    /** Matches at the edge of a word. */
    static final int BOUNDARY = 27;
    /** The same, where characters that fold to a letter belong to words too. */
    static final int FOLDED_BOUNDARY = 28;

    static final int MODE_IGNORE_CASE = 1;
    static final int MODE_UNICODE = 2;
    static final int MODE_BACKWARD = 4;

    /** The indices of the last two targets of a {@link #SWITCH}. */
    static final int CASE_OTHER = NextChar.ASCII_LIMIT;

    static final int CASE_END = CASE_OTHER + 1;

    private Op() {}

    /** How many of an instruction's last operands are addresses. */
    static int targetCount(int opcode) {
        return switch (opcode) {
            case PEEK, FORK, GOTO, LOOP, IF_BELOW -> 1;
            case SWITCH -> CASE_END + 1;
            default -> 0;
        };
    }

    /** The number of ints that an instruction takes with its operands. */
    static int length(int opcode) {
        return switch (opcode) {
            case MATCH, FAIL, INPUT_START, INPUT_END, LINE_START, LINE_END, BOUNDARY, FOLDED_BOUNDARY -> 1;
            case GREEDY, RETREAT, CLEAR, BACKREFERENCE -> 3;
            case RUN, PEEK, IF_BELOW -> 4;
            case SWITCH -> CASE_END + 2;
            default -> 2;
        };
    }
}
