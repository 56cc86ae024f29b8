/**
 * The differential fuzzer: the interpreter is the oracle for the optimising compiler.
 *
 * <p>A {@link dev.badak.fuzz.Generator} derives a program from a seed and {@code fuzz/programs.grammar}. The {@link
 * dev.badak.fuzz.Fuzzer} runs it in the interpreter and under each stress mode, and compares what it logged. The {@link
 * dev.badak.fuzz.Shrinker} cuts a failing derivation down. To cover another feature, add a line to the grammar.
 */
@NullMarked
package dev.badak.fuzz;

import org.jspecify.annotations.NullMarked;
