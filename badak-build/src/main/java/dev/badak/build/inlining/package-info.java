/** Steers HotSpot's inlining in the compiled engine, which no JVM flag may do for an embedder. */
@NullMarked
package dev.badak.build.inlining;

import org.jspecify.annotations.NullMarked;
