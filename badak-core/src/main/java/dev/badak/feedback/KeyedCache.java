package dev.badak.feedback;

import dev.badak.bytecode.Op;
import dev.badak.runtime.Closure;
import dev.badak.runtime.Convert;
import dev.badak.runtime.Elements;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Strings;
import dev.badak.runtime.binary.TypedArray;
import dev.badak.values.Characters;
import dev.badak.values.OutOfLine;
import dev.badak.values.PropertyKey;
import dev.badak.values.Symbol;

/** {@code base[key]}: elements by their kind, and names through a property site that expects a single key. */
public final class KeyedCache {
    private KeyedCache() {}

    @OutOfLine
    public static Object load(Feedback feedback, int site, int pc, Realm realm, Object base, Object key) {
        int[] seen = feedback.seen;
        if (key instanceof Integer boxed) {
            int index = boxed;
            if (base instanceof TypedArray array) {
                Seen.note(seen, pc, bitsOf(array, index));
                return array.load(index);
            }
            if (base instanceof JSObject object) {
                Object element = Elements.load(object.elements, index);
                Seen.note(seen, pc, element != null ? kindBits(object) : missingBits(object, index));
                return element != null ? element : object.get(index);
            }
            if (Strings.isString(base)) {
                boolean inside = index >= 0 && index < Strings.length(base);
                Seen.note(seen, pc, Seen.CHARACTERS | (inside ? 0 : Seen.MISSING) | deferredBit(base));
                return inside ? Characters.of(Strings.charAt(base, index)) : Properties.getKeyed(realm, base, key);
            }
        } else if (base instanceof JSObject object && isName(key)) {
            PropertyKey name = Convert.toPropertyKey(key);
            if (!name.isIndex()) {
                Seen.note(seen, pc, Seen.NAME);
                return PropertyCache.load(feedback, site, pc, realm, object, name, object);
            }
        }
        Seen.note(seen, pc, Seen.OTHER);
        return Properties.getKeyed(realm, base, key);
    }

    @OutOfLine
    public static void store(
            Feedback feedback, int site, int pc, Closure callee, Object base, Object key, Object value) {
        int[] seen = feedback.seen;
        if (key instanceof Integer boxed && base instanceof JSObject object) {
            int index = boxed;
            int bits = value instanceof Integer ? 0 : value instanceof Double ? Seen.STORED_DOUBLE : Seen.STORED_OTHER;
            if (object instanceof TypedArray array) {
                bits |= bitsOf(array, index);
            } else {
                bits |= kindBits(object) | (Elements.isPresent(object.elements, index) ? 0 : Seen.MISSING);
                bits |= object instanceof JSArray || (bits & Seen.MISSING) == 0 ? 0 : Seen.OTHER;
            }
            if (object.trySet(index, value)) {
                Seen.note(seen, pc, object instanceof TypedArray ? bits : bits | kindBits(object));
                return;
            }
        } else if (base instanceof JSObject && isName(key)) {
            PropertyKey name = Convert.toPropertyKey(key);
            if (!name.isIndex()) {
                Seen.note(seen, pc, Seen.NAME);
                PropertyCache.store(feedback, site, pc, callee, base, name, value, Op.SET_KEYED);
                return;
            }
        }
        Seen.note(seen, pc, Seen.OTHER);
        Properties.setKeyed(
                callee.linkage.realm, base, key, value, callee.template().isStrictAt(pc));
    }

    private static boolean isName(Object key) {
        return Strings.isString(key) || key instanceof Symbol;
    }

    private static int deferredBit(Object string) {
        return string instanceof String ? 0 : Seen.DEFERRED;
    }

    public static int kindBits(JSObject object) {
        Object elements = object.elements;
        if (elements instanceof Object[]) {
            return Seen.OBJECT_ELEMENTS;
        }
        return elements instanceof int[]
                ? Seen.INT_ELEMENTS
                : elements instanceof double[] ? Seen.DOUBLE_ELEMENTS : Seen.OTHER;
    }

    private static int missingBits(JSObject object, int index) {
        // An empty store says nothing about the kind that the others have.
        int kind = object.elements == Elements.NONE ? 0 : kindBits(object);
        return Seen.MISSING | kind | (index >= 0 && object.shape == JSArray.SHAPE ? 0 : Seen.OTHER);
    }

    private static int bitsOf(TypedArray array, int index) {
        Object data = array.buffer.data;
        int bits = 1 << array.type.ordinal() | (index >= 0 && index < array.fixedLength ? 0 : Seen.MISSING);
        if (array.fixedLength < 0 || !data.getClass().isArray()) {
            return Seen.OTHER;
        }
        boolean own = data.getClass() == array.type.arrayClass;
        int capacity = java.lang.reflect.Array.getLength(data) >> (own ? 0 : array.type.shift);
        return bits
                | (own ? Seen.OWN_STORAGE : Seen.BYTE_STORAGE)
                | (array.fixedLength == capacity ? 0 : Seen.PARTIAL_VIEW);
    }
}
