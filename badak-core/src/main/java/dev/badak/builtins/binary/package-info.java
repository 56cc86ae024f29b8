/**
 * ArrayBuffer, SharedArrayBuffer, DataView, the typed arrays and Atomics, over the storage in {@link
 * dev.badak.runtime.binary}.
 *
 * <p>Converting an argument can run a script, which can detach or resize any buffer. So a body converts first, measures
 * again, and only then hands a checked range to {@code ElementRanges} or {@code TypedArraySort}, which work on bits and
 * box nothing. A buffer holds at most {@link dev.badak.runtime.binary.ArrayBuffer#MAX_BYTE_LENGTH} bytes, so every
 * position is an {@code int}.
 */
@NullMarked
package dev.badak.builtins.binary;

import org.jspecify.annotations.NullMarked;
