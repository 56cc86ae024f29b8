/**
 * The JVM back end. Each compilation is one hidden class, which is unloaded once nothing runs or refers to it. Its
 * constants are {@code static final} fields, which HotSpot folds.
 *
 * <p>Bytes count: HotSpot never compiles a method over 8,000, and inlines into it only until that many in all. So values
 * stay on the operand stack where they can, phis share local variables with their inputs, and all guards with one frame
 * state share a stub, which they reach by a branch or as an exception handler.
 */
@NullMarked
package dev.badak.compiler.jvm;

import org.jspecify.annotations.NullMarked;
