/**
 * <a href="https://tc39.es/ecma262/#sec-array-objects">Array objects</a>. The methods of the prototype are grouped by
 * what they do: change the array, copy from it, search it, call back for each element, join it, or sort it.
 *
 * <p>Each method works on any object with a length. Those that call back are written once, over a {@link
 * dev.badak.builtins.array.Walk} that reads dense elements directly and an {@link
 * dev.badak.builtins.array.ArrayBuilder} that writes them directly. Those that move or scan a range convert their
 * arguments first, which may run scripts, and then ask {@link dev.badak.builtins.array.ArrayLikes#plain} whether they
 * may work on the store itself.
 *
 * <p>The general paths poll for interrupts, and jump over runs of holes where no script could tell.
 */
@NullMarked
package dev.badak.builtins.array;

import org.jspecify.annotations.NullMarked;
