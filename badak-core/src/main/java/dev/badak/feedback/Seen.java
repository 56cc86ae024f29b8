package dev.badak.feedback;

import dev.badak.runtime.JSObject;
import dev.badak.values.DeferredString;
import dev.badak.values.Null;
import dev.badak.values.Symbol;
import dev.badak.values.Undefined;

/** The bits of {@link Feedback#seen}. What the low ones mean depends on the instruction. */
public final class Seen {
    // The types of an operand. A second operand's are shifted by RIGHT.
    public static final int INT = 1;
    public static final int DOUBLE = 1 << 1;
    public static final int STRING = 1 << 2;
    public static final int BOOLEAN = 1 << 3;
    public static final int UNDEFINED = 1 << 4;
    public static final int NULL = 1 << 5;
    public static final int OBJECT = 1 << 6;
    public static final int SYMBOL = 1 << 7;
    public static final int BIG_INT = 1 << 8;
    public static final int NUMBER = INT | DOUBLE;
    public static final int TYPES = (1 << 9) - 1;
    public static final int RIGHT = 9;
    public static final int INTS = INT | INT << RIGHT;

    /** Integer operands gave a result that is no int32. */
    public static final int OVERFLOW = 1 << 18;

    /** A string operand was a rope or a slice. */
    public static final int DEFERRED = 1 << 19;

    // Keyed access and iteration. Bits 0 to 11 are the element types of typed arrays.
    public static final int TYPED_ARRAYS = (1 << 12) - 1;
    public static final int INT_ELEMENTS = 1 << 12;
    public static final int DOUBLE_ELEMENTS = 1 << 13;
    public static final int OBJECT_ELEMENTS = 1 << 14;
    public static final int ELEMENTS = INT_ELEMENTS | DOUBLE_ELEMENTS | OBJECT_ELEMENTS;
    public static final int CHARACTERS = 1 << 15;

    /** A typed array's buffer was an array of its own type, or was plain bytes. */
    public static final int OWN_STORAGE = 1 << 16;

    public static final int BYTE_STORAGE = 1 << 17;

    /** A typed array covered only part of its buffer. */
    public static final int PARTIAL_VIEW = 1 << 18;

    /** The element was missing: a hole, or out of range. */
    public static final int MISSING = 1 << 20;

    /** The key was a string or a symbol. */
    public static final int NAME = 1 << 21;

    /** A stored value was a fraction, or was no number. */
    public static final int STORED_DOUBLE = 1 << 22;

    public static final int STORED_OTHER = 1 << 23;

    /** For a load that no cache entry served: it met a getter, an exotic object or a lazy property. */
    public static final int ACTIVE_PROPERTY = STORED_OTHER;

    /** Something that no fast path covers. */
    public static final int OTHER = 1 << 24;

    // Any instruction.
    public static final int JUMPED = 1 << 25;
    public static final int FELL_THROUGH = 1 << 26;

    /** Control came here from a SWITCH, or with an exception. */
    public static final int ENTERED = 1 << 27;

    /** An object with a stale shape came by. */
    public static final int MIGRATED = 1 << 28;

    /** A speculation here failed although the other bits allowed it. The compiler makes none here again. */
    public static final int DISTRUSTED = 1 << 29;

    /** A region that starts here was entered with other types in its registers than it was compiled for. */
    public static final int MIXED_ENTRY = 1 << 30;

    private Seen() {}

    public static int typeOf(Object value) {
        if (value instanceof JSObject) {
            return OBJECT;
        }
        if (value instanceof String) {
            return STRING;
        }
        if (value instanceof Integer) {
            return INT;
        }
        if (value == Undefined.VALUE) {
            return UNDEFINED;
        }
        if (value instanceof Boolean) {
            return BOOLEAN;
        }
        return value instanceof Double ? DOUBLE : rarerTypeOf(value);
    }

    private static int rarerTypeOf(Object value) {
        if (value == Null.VALUE) {
            return NULL;
        }
        return value instanceof DeferredString ? STRING : value instanceof Symbol ? SYMBOL : BIG_INT;
    }

    public static int typesOf(Object left, Object right) {
        int deferred = left instanceof DeferredString || right instanceof DeferredString ? DEFERRED : 0;
        return typeOf(left) | typeOf(right) << RIGHT | deferred;
    }

    public static int left(int seen) {
        return seen & TYPES;
    }

    public static int right(int seen) {
        return (seen >>> RIGHT) & TYPES;
    }

    /** Writes only what is new, so that threads do not fight over the cache line. */
    public static void note(int[] seen, int pc, int bits) {
        if ((seen[pc] & bits) != bits) {
            seen[pc] |= bits;
        }
    }
}
