package dev.badak.regexp;

import dev.badak.unicode.CaseFolding;

/**
 * Runs {@link Code} at one position. The static methods are the bodies of the instructions, which the interpreter and
 * generated code both call. Those that move give the new position, or -1 if they do not match.
 */
abstract class Matcher {
    /** The result of a region that leaves the match to another. */
    static final int TRANSFER = -2;

    /** Scanning so many characters costs about as much as one backtrack. */
    private static final int CHARS_PER_FUEL_SHIFT = 3;

    /** Gives the end of the match that starts at the position, or -1. The state must be prepared. */
    abstract int matchAt(String input, int start, MatchState state);

    static int transfer(int tag, int pos, int sp, MatchState state) {
        state.resumeTag = tag;
        state.resumePosition = pos;
        state.resumeHeight = sp;
        return TRANSFER;
    }

    static boolean isChar(String input, int pos, int end, int unit) {
        return pos < end && input.charAt(pos) == unit;
    }

    static boolean isText(String input, int pos, int end, String text) {
        return text.length() <= end - pos && input.charAt(pos) == text.charAt(0) && input.startsWith(text, pos);
    }

    static boolean isIn(String input, int pos, int end, CharClass chars) {
        return pos < end && chars.contains(input.charAt(pos));
    }

    static boolean isInOrEnd(String input, int pos, int end, CharClass chars) {
        return pos >= end || chars.contains(input.charAt(pos));
    }

    static int switchCase(String input, int pos, int end) {
        return pos < end ? Math.min(input.charAt(pos), Op.CASE_OTHER) : Op.CASE_END;
    }

    static int setBackward(String input, int pos, MatchState state, CharClass chars) {
        if (pos <= state.begin) {
            return -1;
        }
        int previous = chars.wide() && splitsPair(input, pos - 1, state.begin, pos) ? pos - 2 : pos - 1;
        return chars.contains(chars.wide() ? codePointAt(input, previous, pos) : input.charAt(previous))
                ? previous
                : -1;
    }

    static int run(String input, int start, MatchState state, CharClass chars, int min, int max) {
        if (chars.wide()) {
            return wideRun(input, start, state, chars, min, max);
        }
        int limit = start + Math.min(max, state.end - start);
        int pos = start;
        while (pos < limit && chars.contains(input.charAt(pos))) {
            pos++;
        }
        spendOnScan(state, pos - start);
        return pos - start >= min ? pos : -1;
    }

    private static int wideRun(String input, int start, MatchState state, CharClass chars, int min, int max) {
        int end = state.end;
        int pos = start;
        int count = 0;
        // Text keeps to one script for long, so the last range that matched saves most searches.
        int first = 0;
        int last = -1;
        for (; count < max && pos < end; count++) {
            int c = codePointAt(input, pos, end);
            if ((c < first || c > last) && !chars.containsLatin1(c)) {
                int range = chars.set().rangeOf(c);
                if (range < 0) {
                    break;
                }
                first = chars.set().first(range);
                last = chars.set().last(range);
            }
            pos += Character.charCount(c);
        }
        spendOnScan(state, count);
        return count >= min ? pos : -1;
    }

    static void spendOnScan(MatchState state, int length) {
        if (length >= 1 << CHARS_PER_FUEL_SHIFT) {
            state.spend(length >> CHARS_PER_FUEL_SHIFT);
        }
    }

    static int retreat(String input, int from, int start, CharClass chars, CharClass follow) {
        for (int pos = from - 1; pos >= start; pos--) {
            if (follow.contains(input.charAt(pos)) && !(chars.wide() && splitsPair(input, pos, start, from))) {
                return pos;
            }
        }
        return -1;
    }

    /** Pushes an entry and gives the new height of the stack, as the next five methods do. */
    static int push(int[] stack, int sp, int value, int tag) {
        stack[sp] = value;
        stack[sp + 1] = tag;
        return sp + 2;
    }

    /** An empty run has nothing to give back, and is not pushed. */
    static int pushRun(int[] stack, int sp, int start, int pos, int tag) {
        stack[sp] = start;
        return pos == start ? sp : push(stack, sp + 1, pos, tag);
    }

    static int save(int[] stack, int sp, int[] registers, int register, int value) {
        int top = push(stack, sp, registers[register], ~register);
        registers[register] = value;
        return top;
    }

    static int increment(int[] stack, int sp, int[] registers, int register) {
        return save(stack, sp, registers, register, registers[register] + 1);
    }

    static int clear(int[] stack, int sp, int[] registers, int from, int to) {
        int top = sp;
        for (int register = from; register < to; register++) {
            top = save(stack, top, registers, register, -1);
        }
        return top;
    }

    /** Restores registers down to the last choice point and pops that. The result is negative if there is none. */
    static int unwind(int[] stack, int sp, int[] registers, MatchState state) {
        state.spend(1);
        int top = sp - 2;
        for (; top >= 0 && stack[top + 1] < 0; top -= 2) {
            registers[~stack[top + 1]] = stack[top];
        }
        return top;
    }

    static int backreference(String input, int pos, MatchState state, int group, int mode) {
        int from = state.registers[2 * group];
        int to = state.registers[2 * group + 1];
        if (from < 0 || to <= from) {
            return pos;
        }
        int length = to - from;
        boolean backward = (mode & Op.MODE_BACKWARD) != 0;
        boolean unicode = (mode & Op.MODE_UNICODE) != 0;
        if (length > (backward ? pos - state.begin : state.end - pos)) {
            return -1;
        }
        spendOnScan(state, length);
        int next = backward ? pos - length : pos + length;
        int start = Math.min(pos, next);
        boolean equal = (mode & Op.MODE_IGNORE_CASE) != 0
                ? equalIgnoringCase(input, from, start, length, unicode)
                : input.regionMatches(start, input, from, length);
        return equal && !(unicode && splitsPair(input, next, state.begin, state.end)) ? next : -1;
    }

    private static boolean equalIgnoringCase(String input, int first, int second, int length, boolean unicode) {
        CaseFolding folding = unicode ? CaseFolding.UNICODE : CaseFolding.LEGACY;
        int i = 0;
        while (i < length) {
            int a = unicode ? codePointAt(input, first + i, first + length) : input.charAt(first + i);
            int b = unicode ? codePointAt(input, second + i, second + length) : input.charAt(second + i);
            if (a != b && folding.canonical(a) != folding.canonical(b)) {
                return false;
            }
            i += Character.charCount(a);
        }
        return true;
    }

    /** Whether the assertion of the given opcode holds. */
    static boolean holds(String input, int pos, MatchState state, int opcode) {
        return switch (opcode) {
            case Op.INPUT_START -> pos == state.begin;
            case Op.INPUT_END -> pos == state.end;
            case Op.LINE_START -> pos == state.begin || isLineTerminator(input.charAt(pos - 1));
            case Op.LINE_END -> pos == state.end || isLineTerminator(input.charAt(pos));
            default ->
                (pos > state.begin && isWord(input.charAt(pos - 1), opcode))
                        != (pos < state.end && isWord(input.charAt(pos), opcode));
        };
    }

    private static boolean isLineTerminator(char c) {
        return c == '\n' || c == '\r' || c == 0x2028 || c == 0x2029;
    }

    private static boolean isWord(char c, int opcode) {
        return (char) ((c | 0x20) - 'a') <= 'z' - 'a'
                || (char) (c - '0') <= 9
                || c == '_'
                || (opcode == Op.FOLDED_BOUNDARY && (c == CaseFolding.LONG_S || c == CaseFolding.KELVIN_SIGN));
    }

    /** Whether the position lies between the halves of a surrogate pair that is within the bounds. */
    static boolean splitsPair(String input, int pos, int begin, int end) {
        return pos > begin
                && pos < end
                && Character.isLowSurrogate(input.charAt(pos))
                && Character.isHighSurrogate(input.charAt(pos - 1));
    }

    private static int codePointAt(String input, int pos, int end) {
        return pos + 1 < end ? input.codePointAt(pos) : input.charAt(pos);
    }
}
