/**
 * {@code Number}, {@code Boolean}, {@code BigInt}, {@code Math} and the global functions on numbers. The conversions to
 * and from text are in {@link dev.badak.values.NumberText}.
 */
@NullMarked
package dev.badak.builtins.number;

import org.jspecify.annotations.NullMarked;
