package dev.badak.builtins.console;

import java.util.ArrayList;
import java.util.List;

/** The entries of one object between its brackets, and their arrangement in lines. */
final class Listing {
    private static final int LINE_WIDTH = 80;
    private static final int SEPARATOR = ", ".length();
    private static final int MAX_COLUMNS = 12;

    /** A character is about this much higher than wide, which matters since a grid should look square. */
    private static final double CHARACTER_HEIGHT = 2.5;

    final List<String> entries = new ArrayList<>();

    /** What stands for the object alone, if anything does: a function's name, a date, an error's stack. */
    String value = "";

    /** The class, where the brackets do not tell it. */
    String prefix = "";

    boolean isList;

    /** Columns of numbers are aligned to the right. */
    boolean isNumeric = true;

    /** Whether the last entry only counts those left out. */
    private boolean isCut;

    void cutOff(long remaining) {
        isCut = remaining > 0;
        if (isCut) {
            entries.add("... " + Literals.count(remaining, "more item"));
        }
    }

    String render(int indentation) {
        if (entries.isEmpty() && !value.isEmpty()) {
            return value;
        }
        String open = (value.isEmpty() ? prefix : value + ' ') + (isList ? '[' : '{');
        char close = isList ? ']' : '}';
        if (entries.isEmpty()) {
            return open + close;
        }
        List<String> lines = isList && entries.size() > 6 ? grid(indentation) : entries;
        if (lines.size() == entries.size()) {
            String line = open + ' ' + String.join(", ", entries) + ' ' + close;
            // The margin leaves room for the key before the object.
            if (indentation + line.length() + 9 <= LINE_WIDTH && line.indexOf('\n') < 0) {
                return line;
            }
        }
        String newLine = '\n' + " ".repeat(indentation);
        return open + newLine + "  " + String.join(',' + newLine + "  ", lines) + newLine + close;
    }

    /** Rows of several entries, if these are short and of similar length. */
    private List<String> grid(int indentation) {
        int count = entries.size() - (isCut ? 1 : 0);
        int columns = columnCount(count, indentation);
        if (columns <= 1) {
            return entries;
        }
        int[] widths = new int[columns];
        for (int i = 0; i < count; i++) {
            widths[i % columns] = Math.max(widths[i % columns], entries.get(i).length());
        }
        List<String> rows = new ArrayList<>();
        for (int first = 0; first < count; first += columns) {
            StringBuilder row = new StringBuilder();
            int end = Math.min(first + columns, count);
            for (int i = first; i < end; i++) {
                String padding = " ".repeat(widths[i - first] - entries.get(i).length());
                row.append(isNumeric ? padding : "").append(entries.get(i));
                if (i + 1 < end) {
                    row.append(", ").append(isNumeric ? "" : padding);
                }
            }
            rows.add(row.toString());
        }
        rows.addAll(entries.subList(count, entries.size()));
        return rows;
    }

    private int columnCount(int count, int indentation) {
        int widest = 0;
        double total = 0;
        for (String entry : entries.subList(0, count)) {
            widest = Math.max(widest, entry.length() + SEPARATOR);
            total += entry.length() + SEPARATOR;
        }
        if (widest * 3 + indentation >= LINE_WIDTH || (total / widest <= 5 && widest > 6 + SEPARATOR)) {
            return 1;
        }
        double typical = Math.max(widest - 3 - Math.sqrt(widest - total / entries.size()), 1);
        int square = (int) Math.round(Math.sqrt(CHARACTER_HEIGHT * typical * count) / typical);
        return Math.min(square, Math.min((LINE_WIDTH - indentation) / widest, MAX_COLUMNS));
    }
}
