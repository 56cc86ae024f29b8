package dev.badak.feedback;

import dev.badak.bytecode.Bytecode;
import dev.badak.values.PropertyKey;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The feedback of one function. Until a function is warm it shares {@link #COLD}, which takes no notes. */
public final class Feedback {
    /** Longer functions get feedback of their own at once. */
    private static final int COLD_LENGTH = 1 << 13;

    /** How many arguments of a call to a built-in have their types noted. */
    public static final int NOTED_ARGUMENTS = 3;

    public static final Feedback COLD = cold();

    /** {@link Seen} bits, at the position of each instruction. */
    public final int[] seen;

    /** The newest entry of each property site. */
    public final Access[] accesses;

    public final CallTarget[] calls;

    /** For a call site that calls {@code call} or {@code apply}, the functions that those went on to. */
    public final CallTarget[] forwarded;

    /** Roughly how often the interpreter has started the function. */
    public int invocations;

    /** Hears of each change in a property site's state, for {@code --trace ic}. */
    final @Nullable Listener listener;

    /** See {@link #listener}. */
    public interface Listener {
        void siteChanged(int pc, PropertyKey key, Access entries);
    }

    private Feedback(int length, int properties, int callSites, @Nullable Listener listener) {
        this.seen = new int[length];
        this.accesses = new Access[properties];
        this.calls = new CallTarget[callSites];
        this.listener = listener;
        Arrays.fill(accesses, Access.NONE);
        Arrays.fill(calls, CallTarget.NONE);
        this.forwarded = calls.clone();
    }

    public Feedback(Bytecode bytecode, @Nullable Listener listener) {
        this(bytecode.code.length, bytecode.sites.properties(), bytecode.sites.calls(), listener);
    }

    private static Feedback cold() {
        Feedback cold = new Feedback(COLD_LENGTH, COLD_LENGTH / 3, COLD_LENGTH / 3, null);
        Arrays.fill(cold.seen, -1);
        Arrays.fill(cold.accesses, Access.MEGAMORPHIC);
        Arrays.fill(cold.calls, CallTarget.MEGAMORPHIC);
        return cold;
    }

    public static boolean canRunCold(Bytecode bytecode) {
        return bytecode.code.length <= COLD_LENGTH;
    }

    /** A number that changes when the feedback widens, so that the compiler can wait until it has settled. */
    public int fingerprint() {
        int sum = 0;
        for (int bits : seen) {
            sum += Integer.bitCount(bits);
        }
        for (Access entries : accesses) {
            sum += entries.generation;
        }
        for (int site = 0; site < calls.length; site++) {
            sum += calls[site].generation + forwarded[site].generation;
        }
        return sum;
    }

    /** Where in {@link #seen} a call to a built-in notes its receiver: at the position of that operand. */
    public static int receiverNote(int pc) {
        return pc + 3;
    }

    public static int argumentNote(int pc, int index) {
        return pc + 5 + index;
    }
}
