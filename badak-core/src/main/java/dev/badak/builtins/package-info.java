/**
 * The standard library, one package for each family. {@link dev.badak.runtime.builtin} says how a member is declared.
 * Classes take the specification's names ({@code ArrayConstructor}, {@code ArrayPrototype}), link to its section, and
 * keep its order.
 *
 * <ul>
 *   <li>A body that returns {@code Object} boxes a {@code double} or {@code long} with {@code Numbers.box}. Java's own
 *       boxing of {@code long}, {@code float} and {@code char} gives no JavaScript value.
 *   <li>A string value is a {@code CharSequence}: a {@code String}, a rope or a slice. {@code Convert.toString}
 *       flattens it, and {@code Convert.toStringValue} does not.
 *   <li>A loop whose length a script controls calls {@code realm.agent.poll()} now and then, unless each turn calls a
 *       script's function, which polls by itself.
 *   <li>Each family lists its error messages in one class of {@code Message} constants. The common ones are in {@code
 *       Messages}.
 *   <li>A type with internal slots extends {@code JSObject}. An iterator extends {@code NativeIterator}, so that loops
 *       step it without result objects. A function made at run time extends {@code NativeFunction}. Results with fixed
 *       keys come from an {@code ObjectTemplate}.
 * </ul>
 */
@NullMarked
package dev.badak.builtins;

import org.jspecify.annotations.NullMarked;
