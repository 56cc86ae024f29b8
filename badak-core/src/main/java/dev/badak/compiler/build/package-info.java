/**
 * Builds the circuit from bytecode and feedback, in one forward pass.
 *
 * <p>{@link dev.badak.compiler.build.FunctionBuilder} walks one function, and another of its kind walks each function
 * that is inlined. Registers hold boxed values; an operation unboxes what it needs, and the simplifier cancels the
 * pairs. Code that never ran becomes an exit. Where an instruction is {@code DISTRUSTED}, its builder makes no guess.
 *
 * <p>This runs beside the script, so whatever it reads from the realm's objects may be out of date. It either guards
 * what it read, or records a {@link dev.badak.compiler.build.Dependency}, which the script's thread confirms before it
 * installs the code.
 */
@NullMarked
package dev.badak.compiler.build;

import org.jspecify.annotations.NullMarked;
