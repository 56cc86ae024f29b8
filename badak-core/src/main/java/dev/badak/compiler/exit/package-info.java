/**
 * Deoptimisation. Compiled code hands its live values to an {@link dev.badak.compiler.exit.Exit}, which builds the
 * objects that were never allocated and a frame for each inlined call, and has the interpreter finish them in turn.
 */
@NullMarked
package dev.badak.compiler.exit;

import org.jspecify.annotations.NullMarked;
