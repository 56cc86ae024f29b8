/**
 * Writes the tables that {@code dev.badak.unicode} reads. They come from ICU4J at build time, so the engine needs no
 * ICU at run time and gives the same results on every JDK.
 */
@NullMarked
package dev.badak.build.unicode;

import org.jspecify.annotations.NullMarked;
