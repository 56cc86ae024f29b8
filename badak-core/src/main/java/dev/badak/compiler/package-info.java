/**
 * The optimising tier: bytecode and feedback → circuit ({@code build}, {@code ir}) → {@code passes} → JVM bytecode
 * ({@code jvm}), with {@code exit} as the way back. This package decides what is compiled when, and what is thrown away.
 *
 * <p>Generated code is slower than the interpreter until HotSpot has profiled and compiled it in turn, and a new
 * compilation starts that over. So a function is compiled late, once its feedback has settled, and its code is kept
 * through the odd failed guard.
 */
@NullMarked
package dev.badak.compiler;

import org.jspecify.annotations.NullMarked;
