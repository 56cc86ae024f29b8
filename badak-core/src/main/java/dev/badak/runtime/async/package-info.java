/**
 * Promises, generators and async functions.
 *
 * <p>Whatever waits for a {@link dev.badak.runtime.async.Promise} is a {@link dev.badak.runtime.async.Reaction}: one
 * object that is first a link in the promise's list, and then the job itself. An async function is a reaction, and uses
 * itself for each {@code await}, so awaiting a built-in promise or a plain value allocates nothing. Promises and
 * functions that the specification creates but no script can see are left out. The order of jobs is the same.
 *
 * <p>The bytecode of a generator only suspends and resumes. The drivers here keep its state, and run {@code yield*}
 * without waking it. {@link dev.badak.bytecode.RuntimeCall} describes the protocol between the two.
 */
@NullMarked
package dev.badak.runtime.async;

import org.jspecify.annotations.NullMarked;
