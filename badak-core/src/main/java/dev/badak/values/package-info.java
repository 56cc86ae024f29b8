/**
 * The primitive values, which belong to no realm and may be shared between threads.
 *
 * <p>A JavaScript value is a Java object that is never {@code null}: {@code Undefined.VALUE}, {@code Null.VALUE},
 * {@code Boolean.TRUE} or {@code Boolean.FALSE} (compared by identity), {@code Integer} or {@code Double}, {@code
 * String} or {@link dev.badak.values.DeferredString}, {@code BigInteger}, {@link dev.badak.values.Symbol}, or an object
 * of the runtime. A whole number should be an {@code Integer} wherever it fits, which {@link
 * dev.badak.values.Numbers#box(double)} sees to; a {@code Double} in its place is slower, and never wrong. Java's {@code
 * null} is the hole: a missing element, or a binding that is not initialised yet.
 */
@NullMarked
package dev.badak.values;

import org.jspecify.annotations.NullMarked;
