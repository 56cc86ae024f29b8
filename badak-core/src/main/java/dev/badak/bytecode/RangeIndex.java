package dev.badak.bytecode;

import java.util.Arrays;

/** Finds which of a table's nested ranges of code a position lies in, by binary search. */
final class RangeIndex {
    static final int NONE = -1;

    private static final RangeIndex EMPTY = new RangeIndex(new int[0], new int[0]);

    /** Every start and end, in order and without repeats. */
    private final int[] borders;

    /** For the stretch that begins at each border, where its row starts in the table. */
    private final int[] rows;

    private RangeIndex(int[] borders, int[] rows) {
        this.borders = borders;
        this.rows = rows;
    }

    /** Each row has {@code width} numbers, and begins with a start and an end. Earlier rows win. */
    static RangeIndex of(int[] table, int width) {
        if (table.length == 0) {
            return EMPTY;
        }
        int[] borders = bordersOf(table, width);
        int[] rows = new int[borders.length];
        Arrays.fill(rows, NONE);
        for (int row = table.length - width; row >= 0; row -= width) {
            Arrays.fill(
                    rows, Arrays.binarySearch(borders, table[row]), Arrays.binarySearch(borders, table[row + 1]), row);
        }
        return new RangeIndex(borders, rows);
    }

    private static int[] bordersOf(int[] table, int width) {
        int[] borders = new int[table.length / width * 2];
        for (int i = 0; i < borders.length; i++) {
            borders[i] = table[i / 2 * width + i % 2];
        }
        Arrays.sort(borders);
        int distinct = 1;
        for (int border : borders) {
            if (border != borders[distinct - 1]) {
                borders[distinct++] = border;
            }
        }
        return Arrays.copyOf(borders, distinct);
    }

    /** Where the first row that covers the position starts in the table, or {@link #NONE}. */
    int rowAt(int pc) {
        int found = Arrays.binarySearch(borders, pc);
        int stretch = found >= 0 ? found : -found - 2;
        return stretch < 0 ? NONE : rows[stretch];
    }
}
