/**
 * The circuit: SSA in basic blocks, whose order carries the control and effect dependencies.
 *
 * <p>Representations and checks are explicit from the start, so the same graph is also the low-level IR that a back end
 * reads. A node's Java class is its representation: {@code int}, {@code double}, {@code boolean}, or a reference. An
 * {@link dev.badak.compiler.ir.Operation} is one machine-level step, and whatever is particular to JavaScript is a call
 * to a {@link dev.badak.compiler.ir.Routine} with declared effects. Passes ask a node for its effects, not its opcode.
 *
 * <p>A node that can fail names a {@link dev.badak.compiler.ir.FrameState}, from which the interpreter repeats the work
 * since the last side effect. Nodes keep no lists of uses: a pass replaces one by leaving a forwarding pointer.
 */
@NullMarked
package dev.badak.compiler.ir;

import org.jspecify.annotations.NullMarked;
