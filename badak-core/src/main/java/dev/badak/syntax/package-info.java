/**
 * From source text to an analysed syntax tree.
 *
 * <p>{@link dev.badak.syntax.Syntax} is the entry point. A hand-written lexer and recursive-descent parser build the
 * tree in one pass, without backtracking: what may be an arrow's parameters or a destructuring target is parsed as an
 * expression and converted afterwards. Scope analysis then walks the tree once to declare every name, resolves every
 * reference, and gives slots to the variables that closures capture. All early errors are reported by then. Nothing
 * changes afterwards, so bytecode can be generated for one function at a time, later, and on any thread.
 *
 * <p>Scopes leave no metadata at run time. Whatever the language keeps in an environment record ({@code this}, home
 * objects, private names, {@code with} objects, the variables that {@code eval} adds) is a hidden
 * {@link dev.badak.syntax.Variable}, and direct {@code eval} code is analysed against the static
 * {@link dev.badak.syntax.Scope} of its call.
 *
 * <p>Nesting is limited, but chains are not: the left operands of binary operators, member accesses and calls, and the
 * alternates of {@code if}, can be of any length, so walk them with a loop.
 */
@NullMarked
package dev.badak.syntax;

import org.jspecify.annotations.NullMarked;
