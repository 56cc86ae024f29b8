package dev.badak.regexp;

import java.util.Arrays;

/**
 * Cuts code into stretches that each fit one JVM method, and numbers the places at which one can be entered. These
 * tags, and not addresses, are what generated code keeps on the backtrack stack, so that its switches are dense.
 */
final class Regions {
    /**
     * The weight of a region. A unit is at most 50 bytes of bytecode, so this stays below the 8,000 that HotSpot
     * compiles, and leaves it room to inline the instructions' bodies.
     */
    static final int CAPACITY = 140;

    private static final int SWITCH_WEIGHT = 32;

    private final int[] code;
    private final int[] regionAt;

    /** For each address, how many entries lie before it, which is its tag if it is one. */
    private final int[] tagAt;

    Regions(int[] code, int capacity) {
        this.code = code;
        regionAt = new int[code.length];
        cut(capacity);
        tagAt = new int[code.length + 1];
        numberEntries();
    }

    int count() {
        return regionAt[code.length - 1] + 1;
    }

    int regionAt(int pc) {
        return regionAt[pc];
    }

    int tagAt(int pc) {
        return tagAt[pc];
    }

    boolean isEntry(int pc) {
        return tagAt[pc + 1] > tagAt[pc];
    }

    int[] regionsByTag() {
        int[] regions = new int[tagAt[code.length]];
        for (int pc = 0; pc < code.length; pc++) {
            if (isEntry(pc)) {
                regions[tagAt[pc]] = regionAt[pc];
            }
        }
        return regions;
    }

    /** Ends each region, once it is half full, where the fewest jumps cross. */
    private void cut(int capacity) {
        int[] crossings = crossings();
        int start = 0;
        for (int region = 0; start < code.length; region++) {
            int end = -1;
            int weight = 0;
            int pc = start;
            while (pc < code.length && weight < capacity) {
                weight += weight(code[pc]);
                pc += Op.length(code[pc]);
                if (2 * weight >= capacity && (end < 0 || crossings[pc] <= crossings[end])) {
                    end = pc;
                }
            }
            end = pc == code.length ? pc : end;
            Arrays.fill(regionAt, start, end, region);
            start = end;
        }
    }

    private static int weight(int opcode) {
        return opcode == Op.SWITCH ? SWITCH_WEIGHT : 1;
    }

    private int[] crossings() {
        int[] crossings = new int[code.length + 1];
        for (int pc = 0; pc < code.length; pc += Op.length(code[pc])) {
            int next = pc + Op.length(code[pc]);
            // A switch is taken once, whatever its size, and a loop many times.
            int cost = code[pc] == Op.SWITCH ? 0 : code[pc] == Op.LOOP ? 4 : 1;
            if (Op.targetCount(code[pc]) > 0) {
                crossings[Math.min(pc, code[next - 1]) + 1] += cost;
                crossings[Math.max(pc, code[next - 1]) + 1] -= cost;
            }
        }
        for (int pc = 1; pc < crossings.length; pc++) {
            crossings[pc] += crossings[pc - 1];
        }
        return crossings;
    }

    private void numberEntries() {
        boolean[] entries = new boolean[code.length];
        entries[0] = count() > 1;
        for (int pc = 0; pc < code.length; pc += Op.length(code[pc])) {
            int next = pc + Op.length(code[pc]);
            entries[pc] |= code[pc] == Op.RETREAT || (pc > 0 && regionAt[pc - 1] != regionAt[pc]);
            if (code[pc] == Op.GREEDY) {
                int afterRetreat = next + Op.length(Op.RETREAT);
                entries[afterRetreat] |= regionAt[afterRetreat] != regionAt[pc];
            }
            for (int operand = next - Op.targetCount(code[pc]); operand < next; operand++) {
                entries[code[operand]] |= code[pc] == Op.FORK || regionAt[code[operand]] != regionAt[pc];
            }
        }
        for (int pc = 0; pc < code.length; pc++) {
            tagAt[pc + 1] = tagAt[pc] + (entries[pc] ? 1 : 0);
        }
    }
}
