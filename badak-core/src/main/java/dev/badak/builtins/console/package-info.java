/**
 * {@code console}, whose output follows Node's.
 *
 * <p>{@link dev.badak.builtins.console.Inspector} shows any value, and runs no script to do so: no getter, trap or
 * {@code toString}. It stops at a fixed depth and number of elements, and marks cycles.
 */
@NullMarked
package dev.badak.builtins.console;

import org.jspecify.annotations.NullMarked;
