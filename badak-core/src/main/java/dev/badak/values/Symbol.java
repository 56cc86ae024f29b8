package dev.badak.values;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A symbol, or a private name: a symbol that reflection and proxies never see. */
public final class Symbol extends PropertyKey {
    private static final Map<String, Symbol> WELL_KNOWN = new HashMap<>();

    public static final Symbol ASYNC_DISPOSE = declare("asyncDispose");
    public static final Symbol ASYNC_ITERATOR = declare("asyncIterator");
    public static final Symbol DISPOSE = declare("dispose");
    public static final Symbol HAS_INSTANCE = declare("hasInstance");
    public static final Symbol IS_CONCAT_SPREADABLE = declare("isConcatSpreadable");
    public static final Symbol ITERATOR = declare("iterator");
    public static final Symbol MATCH = declare("match");
    public static final Symbol MATCH_ALL = declare("matchAll");
    public static final Symbol REPLACE = declare("replace");
    public static final Symbol SEARCH = declare("search");
    public static final Symbol SPECIES = declare("species");
    public static final Symbol SPLIT = declare("split");
    public static final Symbol TO_PRIMITIVE = declare("toPrimitive");
    public static final Symbol TO_STRING_TAG = declare("toStringTag");
    public static final Symbol UNSCOPABLES = declare("unscopables");

    public final @Nullable String description;

    /** Whether {@code Symbol.for} made it. */
    public final boolean registered;

    /** The values that weak collections associate with this symbol, which must die with it. */
    public @Nullable Object weakEntries;

    public Symbol(@Nullable String description, boolean registered) {
        this(description, registered, PUBLIC);
    }

    private Symbol(@Nullable String description, boolean registered, int traits) {
        super(null, traits);
        this.description = description;
        this.registered = registered;
    }

    public static Symbol privateName(String description) {
        return new Symbol(description, false, 0);
    }

    private static Symbol declare(String name) {
        Symbol symbol = new Symbol("Symbol." + name, false);
        WELL_KNOWN.put(name, symbol);
        return symbol;
    }

    public static Symbol wellKnown(String name) {
        return Objects.requireNonNull(WELL_KNOWN.get(name), name);
    }

    public boolean isWellKnown() {
        return WELL_KNOWN.containsValue(this);
    }

    @Override
    public String toString() {
        String text = description == null ? "" : description;
        return isPrivate() ? text : "Symbol(" + text + ")";
    }
}
