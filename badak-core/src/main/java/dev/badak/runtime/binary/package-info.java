/**
 * Buffers and their views: the storage that every tier reads and writes directly.
 *
 * <p>The {@code data} of an {@link dev.badak.runtime.binary.ArrayBuffer} is the primitive array of its first view, so
 * that a {@code Float32Array} is a plain {@code float[]}. When a view of another kind aliases it, it becomes a
 * little-endian {@code byte[]} for good. Shared memory is a direct {@code ByteBuffer}, the only form that allows atomic
 * access on every JDK. {@link dev.badak.runtime.binary.Storage} works on all these forms, so a copy never changes one.
 *
 * <p>A fast path needs two tests: the index is below {@code fixedLength}, and {@code data} has the class it expects. A
 * detached buffer fails the second, and a view whose length can change fails the first.
 */
@NullMarked
package dev.badak.runtime.binary;

import org.jspecify.annotations.NullMarked;
