package dev.badak.feedback;

import dev.badak.runtime.Closure;
import dev.badak.runtime.Field;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Shape;
import dev.badak.runtime.Watch;
import dev.badak.runtime.builtin.Attributes;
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
        /** Too many shapes to list, all with a plain field for the key in the same inline slot. Has no shape itself. */
        SHARED_SLOT,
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
        this.ownShape = kind == Kind.FIELD && chain.length == 0 && field != null && field.isPlain ? shape : null;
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

    /** Works out the entry for objects of this shape and prototype. It only reads shapes, on any thread. */
    static Access resolve(Shape shape, @Nullable JSObject prototype, PropertyKey key, Use use) {
        boolean loads = use == Use.LOAD || use == Use.OWN_LOAD;
        if (key == Keys.LENGTH && shape.isArray() && use == Use.LOAD) {
            return own(Kind.ARRAY_LENGTH, shape, key);
        }
        if (!isCacheable(shape, key) || (!loads && shape.isWatched())) {
            return own(Kind.UNCACHED, shape, key);
        }
        List<Shape> chain = new ArrayList<>(2);
        Field found = shape.find(key);
        for (JSObject link = prototype; link != null && found == null && use.inherits(); link = link.prototype) {
            Shape linkShape = link.shape;
            if (!isCacheable(linkShape, key)) {
                return own(Kind.UNCACHED, shape, key);
            }
            chain.add(linkShape);
            found = linkShape.find(key);
        }
        Kind kind = kindOf(found, chain.isEmpty(), shape, use);
        if (kind == Kind.UNCACHED) {
            return own(kind, shape, key);
        }
        WeakReference<JSObject> exact = chain.isEmpty() ? null : new WeakReference<>(prototype);
        boolean whole = found == null && use.inherits();
        return new Access(
                kind,
                shape,
                key,
                kind == Kind.ADD ? null : found,
                null,
                chain.toArray(NO_CHAIN),
                whole,
                exact,
                null,
                0);
    }

    /** For the compiler: the entry that the interpreter would make for such an object. */
    public static Access predict(Shape shape, @Nullable JSObject prototype, PropertyKey key, Use use) {
        Access entry = resolve(shape, prototype, key, use);
        return entry.kind == Kind.ADD
                ? entry.leadingTo(shape.with(key, key.isPrivate() ? Attributes.WRITABLE : Attributes.DEFAULT))
                : entry;
    }

    private static boolean isCacheable(Shape shape, PropertyKey key) {
        return !shape.intercepts(key) && !shape.isDictionary();
    }

    private static Kind kindOf(@Nullable Field found, boolean isOwn, Shape shape, Use use) {
        if (found != null && found.isAccessor() && use.inherits()) {
            return Kind.ACCESSOR;
        }
        if (use == Use.LOAD || use == Use.OWN_LOAD) {
            return found != null ? Kind.FIELD : use == Use.LOAD ? Kind.ABSENT : Kind.UNCACHED;
        }
        if (found != null && (isOwn || !found.isWritable())) {
            return found.isWritable() && use != Use.DEFINE ? Kind.FIELD : Kind.UNCACHED;
        }
        return use == Use.OWN_STORE || !shape.isExtensible() ? Kind.UNCACHED : Kind.ADD;
    }

    private static Access own(Kind kind, @Nullable Shape shape, PropertyKey key) {
        return new Access(kind, shape, key, null, null, NO_CHAIN, false, null, null, 0);
    }

    /** An entry that was resolved for a key's alias, as one for the key. */
    Access forKey(PropertyKey name) {
        return new Access(kind, shape, name, field, extended, chain, wholeChain, prototype, null, 0);
    }

    /** An ADD, completed by the shape that the store led to. */
    Access leadingTo(Shape result) {
        return result.isDictionary() || result.fieldCount != Objects.requireNonNull(shape).fieldCount + 1 || shape.stale
                ? own(Kind.UNCACHED, shape, key)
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
            return sharesSlot(kept, added)
                    ? new Access(Kind.SHARED_SLOT, null, added.key, added.field, null, NO_CHAIN, false, null, null, 99)
                    : MEGAMORPHIC;
        }
        // The oldest entry stays in front: the shape that came first is usually the commonest.
        Access list = added.linked(addedPrototype, null, generation + 1);
        for (int i = kept.size() - 1; i >= 0; i--) {
            list = kept.get(i).linked(kept.get(i).prototype, list, generation + 1);
        }
        return list;
    }

    /** Whether the entries are all for a plain own field in the same inline slot as the last. */
    public static boolean sharesSlot(List<Access> entries, Access last) {
        boolean shared = last.ownShape != null && last.slot >= 0 && !last.key.isPrivate();
        for (Access entry : entries) {
            shared &= entry.ownShape != null && entry.slot == last.slot;
        }
        return shared;
    }

    /** As far as its code or its prototypes tell. */
    public static boolean belongsTo(JSObject object, Realm realm) {
        if (object instanceof Closure closure) {
            return closure.linkage.realm == realm;
        }
        JSObject root = object;
        // Each link is read once, because the object's own thread may be changing it.
        for (JSObject link = object; link != null; link = link.prototype) {
            root = link;
        }
        return root == realm.objectPrototype || !Watch.isForeign(root, realm);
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
            return this == NONE ? "unused" : kind == Kind.SHARED_SLOT ? "many shapes, one slot" : "megamorphic";
        }
        StringJoiner text = new StringJoiner("; ", next == null ? "monomorphic: " : "polymorphic: ", "");
        for (Access entry = this; entry != null; entry = entry.next) {
            text.add(entry.kind.name().toLowerCase(Locale.ROOT) + (entry.chain.length > 0 ? " (inherited)" : "")
                    + " on " + entry.shape);
        }
        return text.toString();
    }
}
