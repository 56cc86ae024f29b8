/**
 * The built-ins of control flow: promises, generators, async iteration and disposable stacks. The objects themselves are
 * in {@link dev.badak.runtime.async}.
 *
 * <p>Where the specification writes an async function or chains promises, the code here is a {@link
 * dev.badak.runtime.async.Reaction}. As long as Promise is unchanged, it makes no function objects.
 */
@NullMarked
package dev.badak.builtins.async;

import org.jspecify.annotations.NullMarked;
