package dev.badak.unicode;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The properties that {@code \p} can name. Names match exactly, and an unknown one gives null. */
public final class UnicodeProperties {
    private static final Table BINARY = new Table("properties");
    private static final Table CATEGORIES = new Table("categories");
    private static final Table SCRIPTS = new Table("scripts");
    private static final Table SCRIPT_EXTENSIONS = new Table("script-extensions");
    private static final Table EMOJI = new Table("emoji");

    private UnicodeProperties() {}

    /** A general category or a binary property. */
    public static @Nullable CodePointSet find(String name) {
        CodePointSet category = CATEGORIES.findSet(name);
        return category != null ? category : BINARY.findSet(name);
    }

    public static @Nullable CodePointSet find(String name, String value) {
        return switch (name) {
            case "General_Category", "gc" -> CATEGORIES.findSet(value);
            case "Script", "sc" -> SCRIPTS.findSet(value);
            case "Script_Extensions", "scx" -> SCRIPT_EXTENSIONS.findSet(value);
            default -> null;
        };
    }

    /** The single code points of a property of strings. */
    public static @Nullable CodePointSet findOfStrings(String name) {
        return name.indexOf('.') < 0 ? EMOJI.findSet(name) : null;
    }

    /** The longer members of a property that {@link #findOfStrings} knows. */
    public static List<String> strings(String name) {
        int[] row = EMOJI.row(name.concat(".strings"));
        List<String> strings = new ArrayList<>();
        int start = 0;
        for (int i = 0; i < row.length; i++) {
            if (row[i] == 0) {
                strings.add(new String(row, start, i - start));
                start = i + 1;
            }
        }
        return strings;
    }
}
