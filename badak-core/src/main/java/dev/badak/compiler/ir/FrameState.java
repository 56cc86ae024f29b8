package dev.badak.compiler.ir;

import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An interpreter frame in terms of nodes. A null register is dead, or for the scope is that of the callee. */
public final class FrameState {
    /** What a frame does when the call inlined in it returns. */
    public enum Resumption {
        /** The innermost frame, which starts its instruction afresh. */
        REPEAT,
        TAKE_RESULT,
        /** After a setter. */
        KEEP_ACCUMULATOR,
        /** The accumulator holds the new object, which an object result replaces. */
        CONSTRUCT,
        /** No function's frame, but a built-in's loop. Its values are those of an {@code ArrayLoop.Position}. */
        ARRAY_LOOP
    }

    public final Origin origin;
    public final Resumption resumption;
    public final @Nullable FrameState caller;

    /** The registers, then the accumulator, then the callee. */
    public final @Nullable Node[] values;

    public FrameState(Origin origin, Resumption resumption, @Nullable Node[] values, @Nullable FrameState caller) {
        this.origin = origin;
        this.resumption = resumption;
        this.values = values;
        this.caller = caller;
    }

    /** The same state under another identity, so that its failures are told apart. */
    public FrameState copy() {
        return new FrameState(origin, resumption, values, caller);
    }

    /** Adds the values that compiled code has to supply. Boxes and virtual objects are made from their inputs. */
    public void addLeaves(Collection<Node> leaves) {
        Set<Node> virtuals = new HashSet<>(0);
        for (FrameState state = this; state != null; state = state.caller) {
            for (Node value : state.values) {
                if (value != null) {
                    addLeaves(value, leaves, virtuals);
                }
            }
        }
    }

    private static void addLeaves(Node value, Collection<Node> leaves, Set<Node> virtuals) {
        Node node = unwrap(value);
        if (node.operation != Operation.VIRTUAL) {
            if (!node.isConstant()) {
                leaves.add(isRegister(node) ? node.input(0) : node);
            }
        } else if (virtuals.add(node)) {
            for (Node input : node.inputs) {
                addLeaves(input, leaves, virtuals);
            }
        }
    }

    /** The node without the conversions that deoptimisation can do by itself. */
    public static Node unwrap(Node value) {
        Node node = value.resolved();
        if (node.operation == Operation.BOX) {
            node = node.input(0);
        }
        return node.operation == Operation.INT_TO_DOUBLE ? node.input(0) : node;
    }

    /** Whether the node is a register of the frame that a region took over, which the frame still has. */
    public static boolean isRegister(Node node) {
        return node.is(Operation.LOAD) && node.slot().isRegister();
    }
}
