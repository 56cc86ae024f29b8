/**
 * The regular-expression engine. It knows nothing of JavaScript values: it matches a stretch of a Java string.
 *
 * <p>{@code PatternParser} turns a pattern into a tree of {@code Node}s, with case already folded into sets of
 * characters. {@code Emitter} turns the tree into {@code Code}. It knows which characters can follow each node, and
 * leaves out every choice point that the next character already decides. {@code Search} finds the places where a match
 * could begin, and a {@code Matcher} tries each: first the {@code Interpreter}, and a generated class once the pattern
 * has proved hot.
 *
 * <p>Both matchers backtrack on an explicit stack in the caller's {@link dev.badak.regexp.MatchState}, so long input
 * needs no Java stack, and a {@link dev.badak.regexp.RegExpProgram} can serve many threads at once.
 */
@NullMarked
package dev.badak.regexp;

import org.jspecify.annotations.NullMarked;
