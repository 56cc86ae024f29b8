package dev.badak.compiler.build;

import dev.badak.compiler.ir.Block;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Operation;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Brings paths together, each with its own values. */
final class Join {
    private final Assembler assembler;
    private final List<Path> paths = new ArrayList<>(2);
    private final List<@Nullable Node[]> values = new ArrayList<>(2);

    Join(Assembler assembler) {
        this.assembler = assembler;
    }

    /** Ends the current path here. Null values are dead, on every path alike. */
    void add(@Nullable Node... pathValues) {
        Path path = assembler.suspend();
        if (path != null) {
            paths.add(path);
            values.add(pathValues);
        }
    }

    /** For paths with one value each. */
    Node finish() {
        @Nullable Node[] merged = finishAll();
        return merged == null ? assembler.undefined : Objects.requireNonNull(merged[0]);
    }

    /** Goes on from the meeting point. Null if no path came. */
    @Nullable
    Node @Nullable [] finishAll() {
        if (paths.size() < 2) {
            assembler.resume(paths.isEmpty() ? null : paths.get(0));
            return paths.isEmpty() ? null : values.get(0);
        }
        Block block = new Block();
        @Nullable Node[] merged = values.get(0).clone();
        List<Integer> varying = new ArrayList<>();
        for (int i = 0; i < merged.length; i++) {
            Node first = merged[i];
            int types = 0;
            boolean varies = false;
            for (@Nullable Node[] incoming : values) {
                types |= first == null ? 0 : Objects.requireNonNull(incoming[i]).types;
                varies |= incoming[i] != first;
            }
            if (varies && first != null) {
                Class<?> representation = first.javaClass.isPrimitive() ? first.javaClass : Object.class;
                merged[i] = assembler.scopes.inheritDepth(
                        block.addPhi(assembler.graph.newPhi(representation, types)), first);
                varying.add(i);
            }
        }
        Path first = paths.get(0);
        boolean sameCheckpoint = true;
        boolean sameHints = true;
        for (int p = 0; p < paths.size(); p++) {
            Node[] inputs = new Node[varying.size()];
            for (int i = 0; i < inputs.length; i++) {
                inputs[i] = values.get(p)[varying.get(i)];
            }
            paths.get(p).block().endWith(assembler.graph.newNode(Operation.GOTO, null, inputs), block);
            sameCheckpoint &= paths.get(p).checkpoint() == first.checkpoint();
            sameHints &= paths.get(p).hints() == first.hints();
        }
        assembler.resume(new Path(
                block,
                sameCheckpoint ? first.checkpoint() : null,
                first.firstNewNode(),
                sameHints ? first.hints() : null));
        return merged;
    }
}
