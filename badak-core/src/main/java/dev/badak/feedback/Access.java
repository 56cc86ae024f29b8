package dev.badak.feedback;

import dev.badak.runtime.Field;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Shape;
import dev.badak.runtime.Watch;
import dev.badak.values.Keys;
import dev.badak.values.PropertyKey;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** How to load or store one key on objects of one shape. It is an inline cache's entry, and the head of the older ones. */
public final class Access {
    public static final int MAX_ENTRIES = 6;

    /** A site that keeps replacing its entries gives up after this many. */
    private static final int MAX_GENERATION = 40;

    private static final Shape[] NO_CHAIN = {};

    public static final Access NONE = new Access(Kind.UNCACHED, 0);
    public static final Access MEGAMORPHIC = new Access(Kind.UNCACHED, 100);

    /** What the access comes to. */
    public enum Kind {
        /** A data property of the last object in the chain. */
        FIELD,
        ACCESSOR,
        /** The chain ends without the key. */
        ABSENT,
        /** A store that creates the property, and leads to {@link #extended}. */
        ADD,
        ARRAY_LENGTH,
        /** A dictionary, an exotic object or a refusal: the runtime decides each time. */
        UNCACHED
    }

    public final Kind kind;
    public final @Nullable Shape shape;
    public final PropertyKey key;
    public final @Nullable Field field;
    public final @Nullable Shape extended;

    /** The shapes of the prototypes, as far as they matter. */
    public final Shape[] chain;

    /** Whether the prototypes have to end after the chain. */
    public final boolean wholeChain;

    public final @Nullable Access next;

    /** The shape, if the access is to a plain own field, so that the commonest case takes one comparison. */
    public final @Nullable Shape ownShape;

    public final int slot;

    final int generation;

    /** The one prototype that the objects had, which the compiler may take for a constant. Null once widened. */
    private final @Nullable WeakReference<JSObject> prototype;

    private Access(Kind kind, int generation) {
        this(kind, null, Keys.VALUE, null, null, NO_CHAIN, false, null, null, generation);
    }

    private Access(
            Kind kind,
            @Nullable Shape shape,
            PropertyKey key,
            @Nullable Field field,
            @Nullable Shape extended,
            Shape[] chain,
            boolean wholeChain,
            @Nullable WeakReference<JSObject> prototype,
            @Nullable Access next,
            int generation) {
        this.kind = kind;
        this.shape = shape;
        this.key = key;
        this.field = field;
        this.extended = extended;
        this.chain = chain;
        this.wholeChain = wholeChain;
        this.prototype = prototype;
        this.next = next;
        this.generation = generation;
        this.slot = field == null ? 0 : field.slot;
        boolean plain = field != null && (field.storage == Field.Storage.VALUE || field.storage == Field.Storage.GENERAL);
        this.ownShape = kind == Kind.FIELD && chain.length == 0 && plain ? shape : null;
    }

    /** What an instruction does with a key. */
    public enum Use {
        LOAD,
        STORE,
        /** Own properties only, as for a private name. */
        OWN_LOAD,
        OWN_STORE,
        /** Creates a public property, or a private one. */
        DEFINE;

        boolean inherits() {
            return this == LOAD || this == STORE;
        }
    }

    /** Works out the entry for an object as it is now. Runs no script. */
    public static Access resolve(JSObject object, PropertyKey key, Use use) {
        Shape shape = object.shape;
        boolean loads = use == Use.LOAD || use == Use.OWN_LOAD;
        if (key == Keys.LENGTH && shape.isArray() && use == Use.LOAD) {
            return of(Kind.ARRAY_LENGTH, object, key, null, List.of(), false);
        }
        List<Shape> chain = new ArrayList<>(2);
        Field found = null;
        for (JSObject link = object; link != null && found == null; link = use.inherits() ? link.prototype : null) {
            if (link.shape.intercepts(key) || link.shape.isDictionary() || (!loads && shape.isWatched())) {
                return uncached(object, key);
            }
            if (link != object) {
                chain.add(link.shape);
            }
            found = link.shape.find(key);
        }
        if (found != null && found.isAccessor() && use.inherits()) {
            return of(Kind.ACCESSOR, object, key, found, chain, false);
        }
        if (loads) {
            return found == null && use == Use.OWN_LOAD
                    ? uncached(object, key)
                    : of(found == null ? Kind.ABSENT : Kind.FIELD, object, key, found, chain, found == null);
        }
        boolean own = found != null && chain.isEmpty();
        if ((found != null && !found.isWritable())
                || (own ? use == Use.DEFINE : use == Use.OWN_STORE || !shape.isExtensible())) {
            return uncached(object, key);
        }
        return own
                ? of(Kind.FIELD, object, key, found, chain, false)
                : of(Kind.ADD, object, key, null, chain, found == null && use == Use.STORE);
    }

    private static Access uncached(JSObject object, PropertyKey key) {
        return of(Kind.UNCACHED, object, key, null, List.of(), false);
    }

    private static Access of(
            Kind kind, JSObject object, PropertyKey key, @Nullable Field field, List<Shape> chain, boolean whole) {
        WeakReference<JSObject> prototype = chain.isEmpty() ? null : new WeakReference<>(object.prototype);
        return new Access(kind, object.shape, key, field, null, chain.toArray(NO_CHAIN), whole, prototype, null, 0);
    }

    /** An ADD, completed by the shape that the store led to. */
    Access leadingTo(Shape result) {
        return result.isDictionary() || result.fieldCount != Objects.requireNonNull(shape).fieldCount + 1 || shape.stale
                ? new Access(Kind.UNCACHED, shape, key, null, null, NO_CHAIN, false, null, null, 0)
                : new Access(kind, shape, key, result.lastField(), result, chain, wholeChain, prototype, null, 0);
    }

    /** The last object in the chain, or null if the entry does not fit. The object has the entry's shape. */
    public @Nullable JSObject holder(JSObject object) {
        if (prototype != null && !prototype.refersTo(object.prototype)) {
            return null;
        }
        JSObject link = object;
        for (Shape expected : chain) {
            link = link.prototype;
            if (link == null || link.shape != expected) {
                return null;
            }
        }
        return wholeChain && link.prototype != null ? null : link;
    }

    /** The prototype that all objects here had, if that matters and there was only one. */
    public @Nullable JSObject onlyPrototype() {
        return prototype == null ? null : prototype.get();
    }

    /** This list with a new entry in front, and without those that it makes useless. */
    Access with(Access added, Realm realm) {
        List<Access> kept = new ArrayList<>(MAX_ENTRIES);
        WeakReference<JSObject> addedPrototype = added.prototype;
        for (Access entry = this; entry != null && entry.shape != null; entry = entry.next) {
            if (entry.key != added.key) {
                return MEGAMORPHIC;
            }
            JSObject exact = entry.onlyPrototype();
            boolean gone = entry.prototype != null && exact == null;
            if (entry.shape == added.shape
                    && Arrays.equals(entry.chain, added.chain)
                    && (gone || (exact != null && !belongsTo(exact, realm)))) {
                addedPrototype = null;
            } else if (!gone && !entry.isOutdated() && (entry.shape != added.shape || exact != added.onlyPrototype())) {
                kept.add(entry);
            }
        }
        if (kept.size() >= MAX_ENTRIES || generation >= MAX_GENERATION) {
            return MEGAMORPHIC;
        }
        // The oldest entry stays in front: the shape that came first is usually the commonest.
        Access list = added.linked(addedPrototype, null, generation + 1);
        for (int i = kept.size() - 1; i >= 0; i--) {
            list = kept.get(i).linked(kept.get(i).prototype, list, generation + 1);
        }
        return list;
    }

    /** As far as its prototypes tell. */
    public static boolean belongsTo(JSObject object, Realm realm) {
        JSObject root = object;
        while (root.prototype != null) {
            root = root.prototype;
        }
        return root == realm.objectPrototype || !Watch.isIntrinsic(root);
    }

    private boolean isOutdated() {
        return (shape != null && shape.stale) || (extended != null && extended.stale);
    }

    private Access linked(@Nullable WeakReference<JSObject> exact, @Nullable Access rest, int newGeneration) {
        return new Access(kind, shape, key, field, extended, chain, wholeChain, exact, rest, newGeneration);
    }

    @Override
    public String toString() {
        if (shape == null) {
            return this == NONE ? "unused" : "megamorphic";
        }
        StringJoiner text = new StringJoiner("; ", next == null ? "monomorphic: " : "polymorphic: ", "");
        for (Access entry = this; entry != null; entry = entry.next) {
            text.add(entry.kind.name().toLowerCase(Locale.ROOT) + (entry.chain.length > 0 ? " (inherited)" : "") + " on "
                    + entry.shape);
        }
        return text.toString();
    }
}
