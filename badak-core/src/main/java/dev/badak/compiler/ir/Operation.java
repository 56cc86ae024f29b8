package dev.badak.compiler.ir;

import static dev.badak.compiler.ir.Effect.CHECK;
import static dev.badak.compiler.ir.Effect.CHECKED_WRITE;
import static dev.badak.compiler.ir.Effect.EXACT;
import static dev.badak.compiler.ir.Effect.FRESH;
import static dev.badak.compiler.ir.Effect.PINNED;
import static dev.badak.compiler.ir.Effect.PURE;
import static dev.badak.compiler.ir.Effect.WRITE;

/** The kinds of node. Where the class of the result is given as Object, the node's detail may narrow it. */
public enum Operation {
    /** Belongs to no block. The detail is the value, which for a reference may be null. */
    CONSTANT(PURE, Object.class),
    /** The detail is its position. */
    PARAMETER(PINNED, Object.class),
    PHI(PURE, Object.class),
    /** The value thrown by the call that ends the block's only predecessor. */
    CAUGHT(PINNED, Object.class),
    /** Only in frame states: an object that was never allocated. The detail is a {@link VirtualObject}. */
    VIRTUAL(PURE, Object.class),

    INT_ADD(PURE, int.class),
    INT_SUBTRACT(PURE, int.class),
    INT_MULTIPLY(PURE, int.class),
    INT_AND(PURE, int.class),
    INT_OR(PURE, int.class),
    INT_XOR(PURE, int.class),
    SHIFT_LEFT(PURE, int.class),
    SHIFT_RIGHT(PURE, int.class),
    SHIFT_RIGHT_UNSIGNED(PURE, int.class),
    /** {@code (a / b) | 0}. */
    TRUNCATED_DIVIDE(PURE, int.class),
    EXACT_ADD(EXACT, int.class),
    EXACT_SUBTRACT(EXACT, int.class),
    /** Fails for -0 too. */
    EXACT_MULTIPLY(EXACT, int.class),
    /** Fails only on overflow, because -0 cannot arise or cannot be told from 0. */
    BOUNDED_MULTIPLY(EXACT, int.class),
    EXACT_DIVIDE(EXACT, int.class),
    EXACT_REMAINDER(EXACT, int.class),

    DOUBLE_ADD(PURE, double.class),
    DOUBLE_SUBTRACT(PURE, double.class),
    DOUBLE_MULTIPLY(PURE, double.class),
    DOUBLE_DIVIDE(PURE, double.class),
    DOUBLE_NEGATE(PURE, double.class),

    INT_TO_DOUBLE(PURE, double.class),
    UNSIGNED_TO_DOUBLE(PURE, double.class),
    /** ToInt32. */
    TRUNCATE(PURE, int.class),
    DOUBLE_TO_INT(EXACT, int.class),
    /** An unsigned integer that has to fit in 31 bits. */
    UNSIGNED_TO_INT(EXACT, int.class),
    /** From any of the three primitive representations to a value. */
    BOX(PURE, Object.class),
    UNBOX_INT(CHECK, int.class),
    UNBOX_NUMBER(CHECK, double.class),
    UNBOX_BOOLEAN(CHECK, boolean.class),

    INT_EQUAL(PURE, boolean.class),
    INT_LESS(PURE, boolean.class),
    DOUBLE_EQUAL(PURE, boolean.class),
    DOUBLE_LESS(PURE, boolean.class),
    DOUBLE_LESS_OR_EQUAL(PURE, boolean.class),
    SAME(PURE, boolean.class),
    /** The detail is a class. */
    IS_INSTANCE(PURE, boolean.class),
    /** The detail is a {@code TypeName}. */
    HAS_TYPE(PURE, boolean.class),
    /** ToBoolean. The detail is the routine that suits the types seen. */
    TRUTHY(PURE, boolean.class),
    STRICT_EQUAL(PURE, boolean.class),
    NOT(PURE, boolean.class),

    /** Fails unless its input is true. */
    GUARD(CHECK, void.class),
    /** The detail is a class. */
    CAST(CHECK, Object.class),
    /** Gives the index, and fails unless it is below the length. */
    CHECK_INDEX(CHECK, int.class),

    /** The detail of a load or a store is a {@link Slot}. */
    LOAD(PURE, Object.class),
    STORE(WRITE, void.class),
    /** Of a Java array. */
    LENGTH(PURE, int.class),
    /** Fails outside the Java array. The detail is its {@link ArrayKind}. */
    LOAD_ELEMENT(CHECK, Object.class),
    STORE_ELEMENT(CHECKED_WRITE, void.class),
    /** The detail is an {@link Allocation}. */
    ALLOCATE(FRESH, Object.class),
    /** A Java array of the inputs. The detail is its {@link ArrayKind}. */
    NEW_ARRAY(FRESH, Object.class),
    /** The detail is a {@link Routine}, which gives the effects. */
    INVOKE(Effect.CALL, Object.class),
    POLL(PINNED, void.class),

    // Each block ends in one of these.
    /** Its inputs are those of the successor's phis. */
    GOTO(PINNED, void.class),
    /** To the first successor if true. */
    BRANCH(PINNED, void.class),
    /** The detail is the sorted keys, one for each successor but the last. */
    SWITCH(PINNED, void.class),
    /** After a call: to the first successor if it returned, and to the second if it threw. */
    TRY(PINNED, void.class),
    RETURN(PINNED, void.class),
    THROW(PINNED, void.class),
    /** Goes on in the interpreter. */
    EXIT(PINNED, void.class);

    public final Effect effect;
    public final Class<?> result;

    Operation(Effect effect, Class<?> result) {
        this.effect = effect;
        this.result = result;
    }
}
