package dev.badak.syntax;

/** A node of the syntax tree. Arrays in nodes are shared with the caller, who must not change them. */
public abstract class Node {
    /** The offset of the node's first character in its {@link Source}. */
    public final int start;

    Node(int start) {
        this.start = start;
    }
}
