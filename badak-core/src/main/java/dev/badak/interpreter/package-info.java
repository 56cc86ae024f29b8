/**
 * The first tier, where most of a large program stays.
 *
 * <p>A frame is one {@code Object[]} on the heap, new for each call. Storing into a young array is cheap under every
 * collector, a generator suspends by keeping it, and deoptimisation builds one. Activations are linked through the
 * agent's stack of code ids and positions, which compiled code keeps too.
 *
 * <p>{@link dev.badak.interpreter.Dispatch} is the loop. It is kept small, because HotSpot stops inlining into a method
 * at 8,000 bytes in all. It handles no exception and polls nothing: when a function's budget runs out it returns to
 * {@link dev.badak.interpreter.Interpreter}, which polls, hands hot code to the {@link dev.badak.interpreter.Optimizer},
 * and calls it again. So a long loop also picks up each new compilation of the dispatch loop itself.
 */
@NullMarked
package dev.badak.interpreter;

import org.jspecify.annotations.NullMarked;
