package dev.badak.builtins.json;

import dev.badak.values.PropertyKey;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A value as the parser made it, so that a reviver can be shown its source.
 *
 * @param source the text of a primitive, and null for an object or array
 */
record ParseRecord(Object value, @Nullable String source, Map<PropertyKey, ParseRecord> children) {}
