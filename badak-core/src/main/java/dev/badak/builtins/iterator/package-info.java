/**
 * <a href="https://tc39.es/ecma262/#sec-iteration">The Iterator constructor and the iterator helpers</a>.
 *
 * <p>The specification describes each lazy helper as a generator. Here each is a subclass of {@code IteratorHelper}
 * that computes one value at a time, and the base class keeps the generator's states. Helpers are native iterators,
 * so values pass along a chain of them with no result objects in between.
 */
@NullMarked
package dev.badak.builtins.iterator;

import org.jspecify.annotations.NullMarked;
