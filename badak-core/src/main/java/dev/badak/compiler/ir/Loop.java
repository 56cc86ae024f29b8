package dev.badak.compiler.ir;

import dev.badak.feedback.Seen;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A natural loop with one entry and one back edge. */
public final class Loop {
    public final Block header;

    /** The state on entry, for checks that move out of the loop. */
    public FrameState entryState;

    /** The LOOP instruction, whose feedback says which guesses about the loop have failed. */
    public final Origin origin;

    /** In order, those of inner loops included. */
    public final List<Block> blocks = new ArrayList<>();

    public @Nullable Loop parent;

    public Loop(Block header, FrameState entryState, Origin origin) {
        this.header = header;
        this.entryState = entryState;
        this.origin = origin;
    }

    public Block preheader() {
        return header.predecessors.get(0);
    }

    public Block latch() {
        return header.predecessors.get(1);
    }

    public boolean contains(@Nullable Block block) {
        for (Loop enclosing = block == null ? null : block.loop; enclosing != null; enclosing = enclosing.parent) {
            if (enclosing == this) {
                return true;
            }
        }
        return false;
    }

    public boolean isVetoed(int veto) {
        return (origin.body().feedback.seen[origin.pc()] & veto) != 0;
    }

    /** Makes a node that can fail do so in the state on entry, and blames the loop for it. */
    public Node speculateOnEntry(Node node, String reason) {
        node.state = entryState;
        node.speculation = new Speculation(origin, reason, Seen.DISTRUSTED);
        return node;
    }

    /** The memory that the loop may change, or null if that is all of it. */
    public @Nullable Set<Object> writtenMemory() {
        Set<Object> written = new HashSet<>();
        for (Block block : blocks) {
            for (Node node : block.nodes) {
                if (node.effect().changesAllMemory()) {
                    return null;
                }
                // What initialises an object made in the loop cannot change anything known from before it.
                boolean initializes =
                        node.is(Operation.STORE) && node.input(0).isAllocation() && contains(node.input(0).block);
                if (node.effect().writes() && !initializes) {
                    written.addAll(node.memory());
                }
            }
        }
        return written;
    }
}
