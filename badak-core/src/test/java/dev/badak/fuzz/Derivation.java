package dev.badak.fuzz;

import dev.badak.fuzz.Grammar.Production;
import dev.badak.fuzz.Grammar.Rule;
import java.util.List;
import java.util.Set;

/**
 * A fragment of a program, as the grammar produced it.
 *
 * @param fillings what stands in each hole of the production; the shrinker edits these lists
 */
record Derivation(Rule rule, Set<String> flags, Production production, List<List<Derivation>> fillings) {
    /** The text, indented by its braces. */
    String source() {
        StringBuilder raw = new StringBuilder();
        appendTo(raw);
        StringBuilder indented = new StringBuilder();
        int depth = 0;
        for (String line : raw.toString().lines().map(String::strip).toList()) {
            if (!line.isEmpty()) {
                int level = line.startsWith("}") ? depth - 1 : depth;
                indented.append("  ".repeat(level)).append(line).append('\n');
                depth += line.replace("}", "").length() - line.replace("{", "").length();
            }
        }
        return indented.toString();
    }

    int size() {
        StringBuilder raw = new StringBuilder();
        appendTo(raw);
        return raw.length();
    }

    private void appendTo(StringBuilder out) {
        for (int i = 0; i < fillings.size(); i++) {
            String separator = production.holes().get(i).repeats() ? "\n" : "";
            out.append(production.texts().get(i)).append(separator);
            for (Derivation child : fillings.get(i)) {
                child.appendTo(out);
                out.append(separator);
            }
        }
        out.append(production.texts().get(fillings.size()));
    }
}
