package dev.badak.regexp;

import dev.badak.unicode.CodePointSet;
import dev.badak.values.Work;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Collects instructions, their constants and their labels into {@link Code}. */
final class Assembler {
    private final boolean unicode;
    private final int groupCount;
    private final Map<CodePointSet, Integer> classIndices = new HashMap<>();
    private final List<CharClass> classes = new ArrayList<>();
    private final List<String> texts = new ArrayList<>();
    private final List<Reference> references = new ArrayList<>();
    private int[] code = new int[32];
    private int size;
    private int registerCount;

    /** A place in the code, which instructions may name before it is bound. */
    static final class Label {
        private int address = -1;
    }

    private record Reference(int operand, Label target) {}

    Assembler(boolean unicode, int groupCount) {
        this.unicode = unicode;
        this.groupCount = groupCount;
        registerCount = 2 * groupCount;
    }

    /** Appends an opcode, or the next operand. */
    Assembler add(int value) {
        if (size == code.length) {
            code = Arrays.copyOf(code, size * 2);
        }
        Work.poll(size);
        code[size++] = value;
        return this;
    }

    Assembler add(Label target) {
        references.add(new Reference(size, target));
        return add(-1);
    }

    Assembler add(CodePointSet set) {
        Integer known = classIndices.putIfAbsent(set, classes.size());
        if (known != null) {
            return add(known);
        }
        classes.add(CharClass.of(set, unicode));
        return add(classes.size() - 1);
    }

    Assembler add(String text) {
        texts.add(text);
        return add(texts.size() - 1);
    }

    void bind(Label label) {
        label.address = size;
    }

    /** Reserves adjacent registers and gives the first. */
    int newRegisters(int count) {
        registerCount += count;
        return registerCount - count;
    }

    Code finish() {
        for (Reference reference : references) {
            code[reference.operand] = reference.target.address;
        }
        return new Code(
                Arrays.copyOf(code, size),
                classes.toArray(new CharClass[0]),
                texts.toArray(new String[0]),
                groupCount,
                registerCount,
                headroom());
    }

    private int headroom() {
        long pushed = 0;
        for (int pc = 0; pc < size; pc += Op.length(code[pc])) {
            pushed += switch (code[pc]) {
                case Op.FORK, Op.SAVE, Op.INCREMENT -> 2;
                case Op.GREEDY -> 3;
                case Op.CLEAR -> 2 * (code[pc + 2] - code[pc + 1]);
                default -> 0;
            };
        }
        // The cap keeps a sum with the stack's height from overflowing, and is beyond any stack's limit.
        return (int) Math.min(pushed, Integer.MAX_VALUE / 2);
    }
}
