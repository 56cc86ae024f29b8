package dev.badak.builtins.array;

import dev.badak.runtime.Calls;
import dev.badak.runtime.Elements;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.Keys;
import dev.badak.values.Null;
import dev.badak.values.Numbers;
import dev.badak.values.Symbol;
import dev.badak.values.Undefined;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Fills the result of a method. That is nearly always a new array that no script can see yet, which is written
 * directly, and gets its store once the kind of its elements is known.
 */
final class ArrayBuilder {
    private final Realm realm;
    private final JSObject target;

    /** Whether the target is such an array. Its length is then set only at the end. */
    private final boolean unseen;

    private final int expectedLength;

    /** ArrayCreate. */
    ArrayBuilder(Realm realm, long length) {
        if (length > JSArray.MAX_LENGTH) {
            throw Messages.INVALID_ARRAY_LENGTH.error();
        }
        this.realm = realm;
        this.target = JSArray.empty(realm);
        this.unseen = true;
        this.expectedLength = (int) Math.min(length, JSArray.MAX_PREALLOCATED);
    }

    /** For what a script's constructor returned. */
    ArrayBuilder(Realm realm, JSObject target) {
        this.realm = realm;
        this.target = target;
        this.unseen = false;
        this.expectedLength = 0;
    }

    /** With the given constructor, or as {@code Array} would for null. */
    static ArrayBuilder of(Realm realm, @Nullable JSObject constructor, long length) {
        return constructor == null
                ? new ArrayBuilder(realm, length)
                : new ArrayBuilder(realm, constructor.construct(new Object[] {Numbers.box(length)}, constructor));
    }

    /** ArraySpeciesCreate. */
    static ArrayBuilder like(Realm realm, JSObject original, long length) {
        return of(realm, species(realm, original), length);
    }

    /** The constructor for results derived from the object, or null where it is this realm's {@code Array}. */
    static @Nullable JSObject species(Realm realm, JSObject original) {
        boolean inherited = original.shape == JSArray.SHAPE && original.prototype == realm.arrayPrototype;
        return inherited && ArrayState.SLOT.in(realm).hasDefaultSpecies() ? null : lookUpSpecies(realm, original);
    }

    private static @Nullable JSObject lookUpSpecies(Realm realm, JSObject original) {
        Object species = original.isArray() ? original.get(Keys.CONSTRUCTOR) : Undefined.VALUE;
        if (species instanceof JSObject constructor) {
            Realm home = constructor.isConstructor() ? constructor.functionRealm() : null;
            if (home != null && home != realm && constructor == home.intrinsic(Intrinsic.ARRAY)) {
                return null;
            }
            species = constructor.get(Symbol.SPECIES);
            if (species == Null.VALUE) {
                return null;
            }
        }
        if (species == Undefined.VALUE || species == realm.intrinsic(Intrinsic.ARRAY)) {
            return null;
        }
        if (!Calls.isConstructor(species)) {
            throw Messages.SPECIES.error();
        }
        return (JSObject) species;
    }

    /** Makes room for a forecast, before anything has been added. */
    void prepare(Elements.Kind kind, long length) {
        if (unseen && length > 0 && length <= JSArray.MAX_PREALLOCATED) {
            target.elements = Elements.allocate(kind, (int) length, 0);
        }
    }

    /** CreateDataPropertyOrThrow. */
    void set(long index, Object value) {
        if (unseen && index < expectedLength && target.elements == Elements.NONE) {
            prepare(Elements.kindFor(value), expectedLength);
        }
        if (hasRoom(index, 1)) {
            Elements.write(target, (int) index, value);
        } else if (unseen && index == Elements.MAX_DENSE && Elements.isPresent(target.elements, (int) index - 1)) {
            // The same limit as for push: so many elements would not fit in memory as sparse ones.
            throw Messages.INVALID_ARRAY_LENGTH.error();
        } else {
            target.createDataPropertyOrThrow(index, value);
        }
    }

    /** Whether the range can be written to the store directly, if that grows. */
    private boolean hasRoom(long index, long count) {
        return unseen
                && index <= Elements.capacity(target.elements)
                && index + count <= Elements.MAX_DENSE
                && Elements.kindOf(target.elements) != null;
    }

    /** Copies a range, and keeps its holes. */
    void copy(JSObject source, long from, long count, long to) {
        if (count > 0 && !tryCopyDense(source, from, count, to)) {
            Walk walk = Walk.up(realm, source, from, from + count);
            for (Object value; (value = walk.next()) != null; ) {
                set(walk.index - from + to, value);
            }
        }
    }

    /** Copies a range, and reads its holes as undefined. */
    void copyFilled(JSObject source, long from, long count, long to) {
        boolean copied = count > 0 && tryCopyDense(source, from, count, to);
        for (long i = 0; i < count; i++) {
            if (!copied) {
                realm.agent.poll();
                set(to + i, source.get(from + i));
            } else if (!Elements.isPresent(target.elements, (int) (to + i))) {
                set(to + i, Undefined.VALUE);
            }
        }
    }

    private boolean tryCopyDense(JSObject source, long from, long count, long to) {
        if (!hasRoom(to, count)
                || from + count > Elements.capacity(source.elements)
                || source.shape.interceptsIndices()
                || !Elements.inheritsNone(source)) {
            return false;
        }
        if (target.elements == Elements.NONE && count >= expectedLength) {
            target.elements = Elements.range(source.elements, (int) from, (int) (from + count));
            return true;
        }
        Elements.Kind kind = Objects.requireNonNull(Elements.kindOf(source.elements));
        Object store = Elements.reserve(target, kind, Math.max(expectedLength, (int) (to + count)));
        Elements.transfer(source.elements, (int) from, store, (int) to, (int) count);
        return true;
    }

    /** The result, for a method that leaves the length of a script's object alone. */
    JSObject finish(long length) {
        return unseen ? finishWithLength(length) : target;
    }

    /** The result, for a method that assigns its length. */
    JSObject finishWithLength(long length) {
        if (unseen && length <= JSArray.MAX_LENGTH) {
            ((JSArray) target).length = (int) length;
        } else {
            ArrayLikes.setLength(target, length);
        }
        return target;
    }
}
