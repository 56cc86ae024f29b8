/**
 * The optimisations, one to a file. They do what HotSpot cannot, because it does not know JavaScript: it selects the
 * instructions and allocates the registers. {@link dev.badak.compiler.passes.Pipeline} gives their order.
 */
@NullMarked
package dev.badak.compiler.passes;

import org.jspecify.annotations.NullMarked;
