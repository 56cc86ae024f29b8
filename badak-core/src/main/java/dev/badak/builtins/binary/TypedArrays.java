package dev.badak.builtins.binary;

import dev.badak.runtime.Convert;
import dev.badak.runtime.Describe;
import dev.badak.runtime.IteratorRecord;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.binary.ArrayBuffer;
import dev.badak.runtime.binary.BinaryMessages;
import dev.badak.runtime.binary.ElementType;
import dev.badak.runtime.binary.TypedArray;
import dev.badak.values.Numbers;
import dev.badak.values.Symbol;
import dev.badak.values.Undefined;
import org.jspecify.annotations.Nullable;

/** <a href="https://tc39.es/ecma262/#sec-abstract-operations-for-typedarray-objects">Creates typed arrays</a>. */
final class TypedArrays {
    private TypedArrays() {}

    static TypedArray require(Object value) {
        if (value instanceof TypedArray array) {
            return array;
        }
        throw BinaryMessages.NOT_TYPED_ARRAY.error(Describe.quoted(value));
    }

    static void requireSameContent(ElementType a, ElementType b) {
        if (a.isBigInt() != b.isBigInt()) {
            throw Messages.MIXED_BIG_INT.error();
        }
    }

    /** The body of every concrete constructor. */
    static TypedArray construct(
            Realm realm, ElementType type, Object newTarget, Object source, Object byteOffset, Object length) {
        Buffers.requireNew(newTarget, type.constructor);
        if (!(source instanceof JSObject object)) {
            long count = Convert.toIndex(source, BinaryMessages.ARRAY_LENGTH);
            return TypedArray.allocate(realm, prototypeFor(realm, type, newTarget), type, count);
        }
        JSObject prototype = prototypeFor(realm, type, newTarget);
        if (object instanceof ArrayBuffer buffer) {
            return viewOf(prototype, type, buffer, byteOffset, length);
        }
        if (object instanceof TypedArray other) {
            int count = other.validLength(type.constructor.displayName);
            TypedArray array = TypedArray.allocate(realm, prototype, type, count);
            requireSameContent(type, other.type);
            ElementRanges.copy(realm, other, 0, array, 0, count);
            return array;
        }
        JSObject values = valuesOf(realm, object);
        TypedArray array = TypedArray.allocate(realm, prototype, type, Properties.lengthOfArrayLike(values));
        ElementRanges.storeAll(realm, values, array, 0, array.length());
        return array;
    }

    private static JSObject prototypeFor(Realm realm, ElementType type, Object newTarget) {
        return newTarget == realm.intrinsic(type.constructor)
                ? ownPrototype(realm, type)
                : Properties.prototypeForNew(newTarget, type.constructor);
    }

    private static JSObject ownPrototype(Realm realm, ElementType type) {
        return realm.intrinsic(type.constructor.instancePrototype());
    }

    /** What an iterable gives, or else the array-like itself. Converting numbers runs no script, so they need no copy. */
    private static JSObject valuesOf(Realm realm, JSObject source) {
        JSObject method = Properties.getMethod(source, Symbol.ITERATOR);
        if (method == null) {
            return source;
        }
        IteratorRecord iterator = IteratorRecord.open(realm, source, method);
        return iterator.array != null && ElementRanges.leadingNumbers(iterator.array) == iterator.array.length()
                ? source
                : JSArray.copyOf(realm, iterator.toList());
    }

    /** InitializeTypedArrayFromArrayBuffer. */
    private static TypedArray viewOf(
            JSObject prototype, ElementType type, ArrayBuffer buffer, Object byteOffset, Object length) {
        long offset = Convert.toIndex(byteOffset, BinaryMessages.START_OFFSET);
        requireAligned(offset, type, "start offset");
        long count =
                length == Undefined.VALUE ? TypedArray.TRACKING : Convert.toIndex(length, BinaryMessages.ARRAY_LENGTH);
        return viewOf(prototype, type, buffer, offset, count);
    }

    private static TypedArray viewOf(
            JSObject prototype, ElementType type, ArrayBuffer buffer, long offset, long count) {
        buffer.requireAttached(type.constructor.displayName);
        long room = buffer.byteLength() - offset;
        if (room < 0) {
            throw BinaryMessages.START_OFFSET.error(Numbers.box(offset));
        }
        if (count > room >> type.shift) {
            throw BinaryMessages.ARRAY_LENGTH.error(Numbers.box(count));
        }
        int length = (int) count;
        if (length == TypedArray.TRACKING && buffer.isFixedLength()) {
            requireAligned(room, type, "byte length");
            length = (int) room >> type.shift;
        }
        return new TypedArray(prototype, type, buffer, (int) offset >> type.shift, length);
    }

    private static void requireAligned(long bytes, ElementType type, String what) {
        if ((bytes & (type.size - 1)) != 0) {
            throw BinaryMessages.UNALIGNED.error(what, type.constructor.displayName, type.size);
        }
    }

    /** TypedArrayCreateFromCtor, with a length. */
    static TypedArray create(JSObject constructor, long length) {
        TypedArray array = require(constructor.construct(new Object[] {Numbers.box(length)}, constructor));
        if (array.validLength("construction") < length) {
            throw BinaryMessages.TOO_SHORT.error();
        }
        return array;
    }

    /** TypedArraySpeciesCreate, with a length. */
    static TypedArray createBySpecies(Realm realm, TypedArray exemplar, int length) {
        JSObject species = foreignSpecies(realm, exemplar);
        if (species == null) {
            return TypedArray.allocate(realm, exemplar.type, length);
        }
        TypedArray array = create(species, length);
        requireSameContent(array.type, exemplar.type);
        return array;
    }

    /** TypedArraySpeciesCreate, over part of the same buffer. The length may be {@link TypedArray#TRACKING}. */
    static TypedArray viewBySpecies(Realm realm, TypedArray exemplar, int from, int length) {
        JSObject species = foreignSpecies(realm, exemplar);
        ElementType type = exemplar.type;
        int byteOffset = exemplar.bytePosition(from);
        if (species == null) {
            return viewOf(ownPrototype(realm, type), type, exemplar.buffer, byteOffset, length);
        }
        Object[] arguments = length == TypedArray.TRACKING
                ? new Object[] {exemplar.buffer, byteOffset}
                : new Object[] {exemplar.buffer, byteOffset, length};
        TypedArray array = require(species.construct(arguments, species));
        array.validLength("subarray");
        requireSameContent(array.type, type);
        return array;
    }

    /** Null for the type's own constructor, which there is no need to call. */
    private static @Nullable JSObject foreignSpecies(Realm realm, TypedArray exemplar) {
        JSObject own = realm.intrinsic(exemplar.type.constructor);
        JSObject species = Properties.speciesConstructor(exemplar, own);
        return species == own ? null : species;
    }

    /** A new array of the same type and the given length, with as many of the elements as there still are. */
    static TypedArray copyOf(Realm realm, TypedArray source, int length) {
        TypedArray copy = TypedArray.allocate(realm, source.type, length);
        ElementRanges.copyBits(source, 0, copy, 0, Math.min(length, source.length()));
        return copy;
    }

    /** %TypedArray%.from, after its checks. */
    static TypedArray from(
            Realm realm, JSObject constructor, Object source, @Nullable JSObject mapper, Object thisArg) {
        JSObject method = Properties.getMethod(realm, source, Symbol.ITERATOR);
        JSObject values = method == null
                ? Convert.toObject(realm, source)
                : JSArray.copyOf(
                        realm, IteratorRecord.open(realm, source, method).toList());
        long length = Properties.lengthOfArrayLike(values);
        TypedArray array = create(constructor, length);
        if (mapper == null) {
            ElementRanges.storeAll(realm, values, array, 0, (int) length);
        } else {
            for (int i = 0; i < length; i++) {
                ElementRanges.poll(realm, i);
                array.store(i, mapper.call(thisArg, values.get(i), i));
            }
        }
        return array;
    }
}
