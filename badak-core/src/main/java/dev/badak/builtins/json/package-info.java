/**
 * <a href="https://tc39.es/ecma262/#sec-json-object">The JSON object</a>.
 *
 * <p>Real data repeats a few layouts, and both directions rely on that. The parser expects an object to have the keys of
 * the last one in the same place, compares them with the text where it stands, and allocates the object in its final
 * shape. The writer reads fields straight from the shape. The parser keeps its own stack, so it accepts any depth; the
 * reviver and the writer call scripts, so they recurse and stop with a RangeError.
 */
@NullMarked
package dev.badak.builtins.json;

import org.jspecify.annotations.NullMarked;
