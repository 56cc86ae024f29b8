package dev.badak.bytecode;

import dev.badak.values.PropertyKey;
import org.jspecify.annotations.Nullable;

/**
 * The code of one function, script, module or eval. It is immutable, and belongs to no realm.
 *
 * <p>A frame is an {@code Object[]} of {@link #registerCount} registers: the receiver, the current scope, a register
 * that always holds undefined, the parameters, the raw arguments as an {@code Object[]} if the function {@link
 * FunctionTemplate#needsArguments needs them}, registers that start as undefined up to {@link #undefinedEnd}, and the
 * rest, which start as the hole.
 */
public final class Bytecode {
    public static final int RECEIVER = 0;
    public static final int SCOPE = 1;
    public static final int UNDEFINED = 2;
    public static final int FIRST_PARAMETER = 3;
    public static final int NO_HANDLER = -1;

    public final int[] code;
    public final @Nullable Object[] constants;
    public final PropertyKey[] keys;
    public final FunctionTemplate[] functions;
    public final int registerCount;
    public final int undefinedEnd;
    public final SiteCounts sites;
    public final SourcePositions positions;

    /**
     * Triples of start, end and handler, innermost first. A handler lies after its range, in no loop that the range is
     * outside of. It starts with the thrown value in the accumulator, and restores the scope register itself.
     */
    public final int[] handlers;

    private final RangeIndex handlerIndex;

    /** The class heritage and computed keys in a sloppy function, which are strict code. */
    private final RangeIndex strictRanges;

    /** How many feedback slots of each kind the code uses. */
    public record SiteCounts(int properties, int calls, int literals) {}

    public Bytecode(
            int[] code,
            @Nullable Object[] constants,
            PropertyKey[] keys,
            FunctionTemplate[] functions,
            int registerCount,
            int undefinedEnd,
            SiteCounts sites,
            SourcePositions positions,
            int[] handlers,
            int[] strictRanges) {
        this.code = code;
        this.constants = constants;
        this.keys = keys;
        this.functions = functions;
        this.registerCount = registerCount;
        this.undefinedEnd = undefinedEnd;
        this.sites = sites;
        this.positions = positions;
        this.handlers = handlers;
        this.handlerIndex = RangeIndex.of(handlers, 3);
        this.strictRanges = RangeIndex.of(strictRanges, 2);
    }

    public int handlerAt(int pc) {
        int row = handlerIndex.rowAt(pc);
        return row == RangeIndex.NONE ? NO_HANDLER : handlers[row + 2];
    }

    public boolean isInStrictRange(int pc) {
        return strictRanges.rowAt(pc) != RangeIndex.NONE;
    }
}
