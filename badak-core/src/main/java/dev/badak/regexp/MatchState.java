package dev.badak.regexp;

import dev.badak.values.Work;
import java.util.Arrays;

/** The working memory and the result of a match. One thread reuses it for any number of matches, of any program. */
public final class MatchState {
    /** In ints: enough to repeat a capturing group ten million times. */
    private static final int DEFAULT_STACK_LIMIT = 1 << 26;

    private static final int KEPT_STACK = 1 << 16;
    private static final int INITIAL_STACK = 128;

    /** The work between two polls, where a backtrack or a turn of a loop counts as one. */
    private static final int FUEL_PER_POLL = 1 << 13;

    int[] registers = new int[16];
    int[] stack = new int[INITIAL_STACK];

    /** The bounds of the input within its string. */
    int begin;

    int end;

    /** Counts the polls, which also sample where the work goes. */
    int polls;

    /** Where a {@link SplitMatcher} goes on, in another region. */
    int resumeTag;

    int resumePosition;
    int resumeHeight;

    private final InterruptHook interrupts;
    private final int stackLimit;
    private int fuel = FUEL_PER_POLL;

    public MatchState(InterruptHook interrupts) {
        this(interrupts, DEFAULT_STACK_LIMIT);
    }

    /** A state whose backtrack stack holds at most so many ints. */
    public MatchState(InterruptHook interrupts, int stackLimit) {
        this.interrupts = interrupts;
        this.stackLimit = stackLimit;
    }

    /**
     * After a match, the start and end of each group in turn, as indices of the string, with -1 for a group that took
     * no part. The array may be longer than that, and the next search overwrites it.
     */
    public int[] captures() {
        return registers;
    }

    void prepare(Code code, int inputBegin, int inputEnd) {
        begin = inputBegin;
        end = inputEnd;
        if (registers.length < code.registerCount()) {
            registers = new int[code.registerCount()];
        }
        Arrays.fill(registers, 2, 2 * code.groupCount(), -1);
        if (stack.length < code.headroom()) {
            growStack(code.headroom());
        }
    }

    void releaseLargeStack() {
        if (stack.length > KEPT_STACK) {
            stack = new int[INITIAL_STACK];
        }
    }

    void spend(int work) {
        fuel -= work;
        if (fuel < 0) {
            poll();
        }
    }

    private void poll() {
        fuel = FUEL_PER_POLL;
        polls++;
        interrupts.pollInterrupt();
    }

    /** Begins another turn of a loop, and gives a stack of at least the given size. */
    int[] loop(int needed) {
        spend(1);
        if (stack.length < needed) {
            growStack(needed);
        }
        return stack;
    }

    private void growStack(int needed) {
        if (needed > stackLimit) {
            throw new BacktrackOverflowException();
        }
        int length = (int) Math.min(Math.max(needed, 2L * stack.length), stackLimit);
        Work.reserve((long) length * Integer.BYTES);
        try {
            stack = Arrays.copyOf(stack, length);
        } catch (OutOfMemoryError heapIsSmallerThanTheLimit) {
            throw new BacktrackOverflowException();
        }
    }
}
