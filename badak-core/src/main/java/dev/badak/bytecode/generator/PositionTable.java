package dev.badak.bytecode.generator;

import dev.badak.bytecode.SourcePositions;
import dev.badak.syntax.Expr;
import dev.badak.syntax.Source;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Source positions as sorted rows of integers. A subject is mostly a range of the source, cut out only for an error. */
final class PositionTable implements SourcePositions {
    private static final int OFFSET_ROW = 2;
    private static final int SUBJECT_ROW = 3;

    private final Source source;

    /** Rows of instruction and offset. Each holds until the next. */
    private final int[] offsets;

    /** Rows of instruction, start and end; or of instruction, an index into {@link #spelled}, and no end. */
    private final int[] subjects;

    private final List<String> spelled;
    private final int[] methodLoads;

    private PositionTable(Builder builder) {
        source = builder.source;
        offsets = builder.offsets.toArray();
        subjects = builder.subjects.toArray();
        spelled = List.copyOf(builder.spelled);
        methodLoads = builder.methodLoads.toArray();
    }

    @Override
    public int offsetAt(int pc) {
        return offsets[Math.max(0, lastRowUpTo(pc, offsets, OFFSET_ROW)) + 1];
    }

    @Override
    public @Nullable String subjectAt(int pc) {
        int row = lastRowUpTo(pc, subjects, SUBJECT_ROW);
        if (row < 0 || subjects[row] != pc) {
            return null;
        }
        int start = subjects[row + 1];
        int end = subjects[row + 2];
        return end == Subjects.NO_END ? spelled.get(start) : source.text().substring(start, end);
    }

    @Override
    public boolean loadsMethodAt(int pc) {
        return Arrays.binarySearch(methodLoads, pc) >= 0;
    }

    private static int lastRowUpTo(int pc, int[] table, int width) {
        int low = 0;
        int high = table.length / width;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (table[middle * width] <= pc) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return (low - 1) * width;
    }

    static final class Builder {
        private final Source source;
        private final IntList offsets = new IntList();
        private final IntList subjects = new IntList();
        private final IntList methodLoads = new IntList();
        private final ArrayList<String> spelled = new ArrayList<>();
        private int current;
        private int recorded = -1;

        Builder(Source source, int start) {
            this.source = source;
            this.current = start;
        }

        void moveTo(int offset) {
            current = offset;
        }

        void addInstruction(int pc) {
            if (current != recorded) {
                offsets.add(pc);
                offsets.add(current);
                recorded = current;
            }
        }

        void addSubject(int pc, Expr subject) {
            int end = Subjects.endOfPath(subject, source.text());
            subjects.add(pc);
            subjects.add(end == Subjects.NO_END ? spelled.size() : subject.start);
            subjects.add(end);
            if (end == Subjects.NO_END) {
                spelled.add(Subjects.spell(subject));
            }
        }

        void addMethodLoad(int pc) {
            methodLoads.add(pc);
        }

        PositionTable build() {
            return new PositionTable(this);
        }
    }
}
