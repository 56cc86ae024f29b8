package dev.badak.bytecode;

import dev.badak.values.PropertyKey;
import java.util.List;

/**
 * The names that a script or sloppy eval code declares globally.
 *
 * @param hoisted the names that only functions in blocks declare, which are skipped where they would conflict
 * @param lets includes classes
 * @param deletable whether this is eval code, whose properties are configurable
 */
public record GlobalDeclarations(
        List<PropertyKey> vars,
        List<PropertyKey> functions,
        List<PropertyKey> hoisted,
        List<PropertyKey> lets,
        List<PropertyKey> constants,
        boolean deletable) {

    public boolean isEmpty() {
        return vars.isEmpty() && functions.isEmpty() && hoisted.isEmpty() && lets.isEmpty() && constants.isEmpty();
    }
}
