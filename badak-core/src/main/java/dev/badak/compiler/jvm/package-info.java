/**
 * The JVM back end. Each compilation is one hidden class, which is unloaded once nothing runs or refers to it. Its
 * constants are {@code static final} fields, which HotSpot folds.
 *
 * <p>Bytes count: HotSpot never compiles a method over 8,000, and inlines into it only until that many in all. So values
 * stay on the operand stack where they can, phis share local variables with their inputs, and a guard has no branch.
 * Its exception handler passes the live values to a helper method, which boxes them for the exit.
 */
@NullMarked
package dev.badak.compiler.jvm;

import org.jspecify.annotations.NullMarked;
