/**
 * {@code String}, and the global functions that encode strings.
 *
 * <p>The methods that a lexer calls on the rest of its input read a slice in place, and cut slices from it, so their
 * cost does not depend on how much input is left. Those that must look at every character flatten it first.
 */
@NullMarked
package dev.badak.builtins.string;

import org.jspecify.annotations.NullMarked;
