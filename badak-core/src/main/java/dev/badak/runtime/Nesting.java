package dev.badak.runtime;

/** The depth of a built-in that recurses over a script's data. Too much is a RangeError, as it is for calls. */
public final class Nesting {
    private static final int STEP = 32;

    private final Agent agent;
    private int depth;
    private int probedDepth = STEP;

    public Nesting(Agent agent) {
        this.agent = agent;
    }

    public int depth() {
        return depth;
    }

    public void enter() {
        if (++depth > probedDepth) {
            if (depth > agent.maxDepth || !StackProbe.hasRoom()) {
                throw Messages.STACK_OVERFLOW.error();
            }
            probedDepth += STEP;
        }
    }

    public void leave() {
        depth--;
    }
}
