package dev.badak.compiler.passes;

import dev.badak.compiler.ir.Block;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Operation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Repeats boxes and comparisons right where they are used. A path that needs no box then allocates none, and a
 * comparison can merge with its branch.
 */
final class Sinking {
    private final Graph graph;
    private final Map<Node, List<Node>> boxes = new HashMap<>();

    private Sinking(Graph graph) {
        this.graph = graph;
    }

    static boolean run(Graph graph) {
        Sinking pass = new Sinking(graph);
        for (Block block : graph.blocks) {
            List<Node> original = block.nodes;
            block.nodes = new ArrayList<>(original.size());
            for (Node node : original) {
                pass.sinkInputs(node, block);
                block.append(node);
            }
            pass.sinkInputs(block.end(), block);
        }
        return true;
    }

    private void sinkInputs(Node user, Block block) {
        user.resolveInputs();
        if (user.is(Operation.BRANCH) || user.is(Operation.GUARD)) {
            user.inputs[0] = repeatTest(user.inputs[0], block);
            return;
        }
        for (int i = 0; i < user.inputs.length; i++) {
            if (user.inputs[i].is(Operation.BOX)) {
                user.inputs[i] = boxAt(user.inputs[i], block);
            }
        }
    }

    private Node repeatTest(Node test, Block block) {
        return switch (test.operation) {
            case NOT -> block.append(graph.newNode(Operation.NOT, null, repeatTest(test.input(0), block)));
            case INT_EQUAL, INT_LESS, DOUBLE_EQUAL, DOUBLE_LESS, DOUBLE_LESS_OR_EQUAL, SAME, IS_INSTANCE ->
                block.append(graph.newNode(test.operation, test.detail, test.inputs.clone()));
            default -> test;
        };
    }

    private Node boxAt(Node box, Block block) {
        Node primitive = box.input(0);
        if (primitive.is(Operation.UNBOX_INT)
                || primitive.is(Operation.UNBOX_NUMBER)
                || primitive.is(Operation.UNBOX_BOOLEAN)) {
            return primitive.input(0);
        }
        if (block.loop != null && !block.loop.contains(box.block)) {
            return box;
        }
        boxes.putIfAbsent(box, new ArrayList<>(1));
        List<Node> copies = Objects.requireNonNull(boxes.get(box));
        for (Node copy : copies) {
            if (copy.block().dominates(block)) {
                return copy;
            }
        }
        Node copy = block.append(graph.newNode(Operation.BOX, null, primitive));
        copies.add(copy);
        return copy;
    }
}
