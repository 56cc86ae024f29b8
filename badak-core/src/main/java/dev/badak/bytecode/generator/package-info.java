/**
 * From the analysed syntax tree to register bytecode.
 *
 * <p>{@link dev.badak.bytecode.generator.Templates} is the entry point. A function is generated on its first call, in
 * one walk over its tree. {@code FunctionGenerator} holds the state of that walk, and its parts each know one area of
 * the language. They all write to a {@code CodeBuilder}, which fuses moves into their neighbours and drops what cannot
 * be reached, so the parts can be written as if every instruction were free.
 *
 * <p>An expression is compiled for its value, which it leaves in the accumulator, for its effect, or as a branch.
 * Registers are handed out like a stack, and a variable's register is used in place as an operand unless a later
 * operand may assign it.
 *
 * <p>The layout is structured, as {@link dev.badak.bytecode.BytecodeVerifier} checks: a loop is one range with one back
 * edge, and every other edge goes forward. A jump out of a {@code finally}, an iterator or a {@code using} goes to a
 * stub after the protected range, which cleans up and then jumps on.
 */
@NullMarked
package dev.badak.bytecode.generator;

import org.jspecify.annotations.NullMarked;
