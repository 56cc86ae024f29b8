/**
 * The <a href="https://tc39.es/ecma262/#sec-keyed-collections">keyed collections</a>, and the objects that <a
 * href="https://tc39.es/ecma262/#sec-managing-memory">observe collection</a>.
 *
 * <p>A Map or Set is an {@link dev.badak.builtins.collection.OrderedTable}: flat arrays in the order of insertion, with
 * no object for each entry. A WeakMap or WeakSet holds nothing itself. The JVM has no ephemerons, so each key carries
 * its own {@link dev.badak.builtins.collection.WeakEntries}, and a value dies with its key even if it refers to it.
 */
@NullMarked
package dev.badak.builtins.collection;

import org.jspecify.annotations.NullMarked;
