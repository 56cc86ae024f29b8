/**
 * {@code RegExp}, on top of the engine in {@link dev.badak.regexp}.
 *
 * <p>The specification lets a script replace {@code exec}, {@code flags} and more, and every method must notice. So
 * each has two forms. The generic one goes through properties. The direct one serves a <em>plain</em> regular
 * expression, one with no properties of its own making and an untouched prototype, and reads the matcher's captures
 * with no result object between.
 *
 * <p>A subject stays a {@code CharSequence} throughout. A slice is searched inside the string that it was cut from, so
 * a lexer that slices its input after every token takes linear time.
 */
@NullMarked
package dev.badak.builtins.regexp;

import org.jspecify.annotations.NullMarked;
