package dev.badak.compiler.jvm;

import dev.badak.compiler.ir.Block;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Operation;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.support.Values;
import dev.badak.runtime.Agent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/** Writes the one method that does the work: its blocks, its activation on the agent's stack, and its exits. */
final class MethodWriter {
    private static final Routine ENTER = Routine.call(Agent.class, "enter");
    private static final Routine LEAVE = Routine.call(Agent.class, "leave");
    private static final Routine CAUGHT = Routine.call(Values.class, "caught");
    private static final Routine UNWIND = Routine.call(Values.class, "unwind");

    private final GeneratedClass owner;
    private final Graph graph;
    private final Code code;
    private final Trees trees;
    private final Locals locals;
    private final Handlers handlers;
    private final NodeWriter nodes;
    private final Label[] labels;

    /** A function that calls nothing never shows in a stack trace, and needs no activation. */
    private final boolean activates;

    MethodWriter(GeneratedClass owner, Graph graph, Code code, boolean sharesExits) {
        this.owner = owner;
        this.graph = graph;
        this.code = code;
        this.trees = new Trees(graph);
        this.locals = new Locals(graph, trees, sharesExits);
        this.handlers = new Handlers(code);
        this.nodes = new NodeWriter(owner, code, trees, locals, handlers);
        this.labels = new Label[graph.blocks.size()];
        boolean calls = false;
        for (Block block : graph.blocks) {
            labels[block.index] = new Label();
            for (Node node : block.nodes) {
                calls |= node.origin != null;
            }
        }
        this.activates = calls;
    }

    /** Gives the method's size in bytes. */
    int write() {
        owner.findAgent(code);
        ExitWriter exits = new ExitWriter(owner, code, trees, locals, activates);
        exits.initializeSharedVariables(locals.firstAfterParameters());
        if (activates) {
            owner.pushAgent(code);
            code.push(owner.codeId);
            owner.pushRealm(code);
            code.invoke(ENTER);
            code.store(int.class, Locals.LEVEL);
        }
        Label start = code.mark();
        List<Block> written = new ArrayList<>();
        for (Block block : graph.blocks) {
            if (!isSkipped(block)) {
                written.add(block);
            }
        }
        for (int i = 0; i < written.size(); i++) {
            writeBlock(written.get(i), i + 1 < written.size() ? labels[written.get(i + 1).index] : null);
        }
        if (activates) {
            Label unwind = new Label();
            handlers.catchFrom(start, unwind);
            code.method.visitLabel(unwind);
            withActivation(UNWIND);
            code.op(Opcodes.ATHROW);
        }
        exits.write(handlers.stubs());
        handlers.writeTable();
        return code.mark().getOffset();
    }

    private void withActivation(Routine routine) {
        owner.pushAgent(code);
        code.load(int.class, Locals.LEVEL);
        code.invoke(routine);
    }

    /** Whether a block does nothing but pass control on, so that jumps can go straight to where it leads. */
    private boolean isSkipped(Block block) {
        if (block == graph.entry || block.headed != null || !block.nodes.isEmpty()) {
            return false;
        }
        return block.end().is(Operation.EXIT)
                || (block.end().is(Operation.GOTO) && movesOf(block).isEmpty());
    }

    private Label labelOf(Block target) {
        Block block = target;
        while (isSkipped(block)) {
            if (block.end().is(Operation.EXIT)) {
                return handlers.stubFor(block.end()).direct;
            }
            block = block.successors.get(0);
        }
        return labels[block.index];
    }

    private void writeBlock(Block block, @Nullable Label next) {
        code.method.visitLabel(labels[block.index]);
        boolean tries = block.end().is(Operation.TRY);
        nodes.beginBlock(
                tries ? block.nodes.get(block.nodes.size() - 1) : null,
                labels[tries ? block.successors.get(1).index : block.index]);
        for (Node root : trees.rootsOf(block)) {
            if (root == block.end()) {
                writeEnd(block, root, next);
            } else if (root.is(Operation.CAUGHT)) {
                withActivation(CAUGHT);
                nodes.keep(root);
            } else if (!root.is(Operation.PARAMETER)) {
                nodes.statement(root);
            }
        }
    }

    private void writeEnd(Block block, Node end, @Nullable Label next) {
        switch (end.operation) {
            case GOTO, TRY -> {
                move(block);
                jump(labelOf(block.successors.get(0)), next);
            }
            case BRANCH -> {
                Label whenTrue = labelOf(block.successors.get(0));
                Label whenFalse = labelOf(block.successors.get(1));
                nodes.jumpIf(end.inputs[0], whenTrue != next, whenTrue != next ? whenTrue : whenFalse);
                jump(whenTrue != next ? whenFalse : whenTrue, next);
            }
            case SWITCH -> writeSwitch(block, end.inputs[0], (int[]) end.detail());
            case RETURN -> {
                nodes.value(end.inputs[0]);
                if (activates) {
                    withActivation(LEAVE);
                }
                code.op(Opcodes.ARETURN);
            }
            case THROW -> {
                nodes.value(end.inputs[0]);
                code.op(Opcodes.ATHROW);
            }
            default -> jump(handlers.stubFor(end).direct, next);
        }
    }

    private void jump(Label target, @Nullable Label next) {
        if (target != next) {
            code.method.visitJumpInsn(Opcodes.GOTO, target);
        }
    }

    /** The positions of the phis whose inputs are not in their variables already. */
    private List<Integer> movesOf(Block block) {
        List<Integer> moves = new ArrayList<>(0);
        Node[] inputs = block.end().inputs;
        for (int i = 0; i < inputs.length; i++) {
            Node phi = block.successors.get(0).phis.get(i);
            if (inputs[i].isConstant()
                    || locals.slotOf(inputs[i]) != locals.slotOf(phi)
                    || !phi.javaClass.isAssignableFrom(inputs[i].javaClass)) {
                moves.add(i);
            }
        }
        return moves;
    }

    /** Through the operand stack, so that the moves happen at once. */
    private void move(Block block) {
        List<Node> phis = block.successors.get(0).phis;
        List<Integer> moves = movesOf(block);
        for (int position : moves) {
            nodes.operand(block.end(), position, phis.get(position).javaClass);
        }
        for (int i = moves.size() - 1; i >= 0; i--) {
            Node phi = phis.get(moves.get(i));
            code.store(phi.javaClass, locals.slotOf(phi));
        }
    }

    private void writeSwitch(Block block, Node key, int[] keys) {
        Label otherwise = labelOf(block.successors.get(keys.length));
        Label[] targets = new Label[keys.length];
        for (int i = 0; i < keys.length; i++) {
            targets[i] = labelOf(block.successors.get(i));
        }
        nodes.value(key);
        long span = keys.length == 0 ? 0 : (long) keys[keys.length - 1] - keys[0] + 1;
        if (span == 0 || span > 3L * keys.length) {
            code.method.visitLookupSwitchInsn(otherwise, keys, targets);
            return;
        }
        Label[] table = new Label[(int) span];
        Arrays.fill(table, otherwise);
        for (int i = 0; i < keys.length; i++) {
            table[keys[i] - keys[0]] = targets[i];
        }
        code.method.visitTableSwitchInsn(keys[0], keys[keys.length - 1], otherwise, table);
    }
}
