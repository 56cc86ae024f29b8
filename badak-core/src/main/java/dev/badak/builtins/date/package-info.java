/**
 * {@code Date}.
 *
 * <p>A date holds a time value: milliseconds since 1970 in UTC, or NaN. {@link dev.badak.builtins.date.TimeValues} does
 * the specification's arithmetic on doubles, {@link dev.badak.builtins.date.DateFields} splits a time value into its
 * calendar fields, and the realm's zone, with its history from {@code java.time}, turns UTC into local time. Only a
 * method that needs local time asks for the zone, so {@code Date.now()} and the UTC methods load no zone data.
 */
@NullMarked
package dev.badak.builtins.date;

import org.jspecify.annotations.NullMarked;
