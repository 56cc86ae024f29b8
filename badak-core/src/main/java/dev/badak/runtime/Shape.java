package dev.badak.runtime;

import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.PropertyKey;
import dev.badak.values.Symbol;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The layout of an object's named properties. Objects that gained the same properties in the same order share one, in
 * every realm and thread; it says nothing of the prototype. A layout never changes, but a shape can become {@link
 * #stale}, which sends new objects elsewhere.
 */
public final class Shape {
    public static final int CALLABLE = 1;
    public static final int ARRAY = 2;
    static final int DICTIONARY = 4;
    static final int WATCHED = 8;
    public static final int NOT_EXTENSIBLE = 16;
    private static final int HAS_DOUBLES = 32;
    private static final int HAS_SYMBOLS = 64;
    private static final int HAS_OTHER_ATTRIBUTES = 128;

    /** Hidden properties whose presence sets a flag. The first holds the object's {@link Watch}. */
    static final Symbol WATCH_KEY = Symbol.privateName("watch");

    static final Symbol NOT_EXTENSIBLE_KEY = Symbol.privateName("not extensible");

    private static final @Nullable Field[] NO_FIELDS = new Field[1];
    private static final @Nullable PropertyKey[] NO_KEYS = new PropertyKey[InlineFields.MAX_CAPACITY];

    private static final @Nullable PropertyKey[] UNSTORABLE = NO_KEYS.clone();

    /** For objects with no fields of their own, such as those of built-in classes. */
    public static final Shape EMPTY = root(0, 0);

    public final int inlineCapacity;
    public final int fieldCount;

    /** Set when a field here has since been given other storage. Such objects move on at their next cache miss. */
    public boolean stale;

    /** A hint that the place that made objects of this shape has since chosen a larger class for them. */
    public boolean outgrown;

    /**
     * The key of each inline field that holds a plain value. Shapes of one family often agree on a field, and a site
     * that meets many of them tests this in place of the shape.
     */
    public final @Nullable PropertyKey[] loadableKeys;

    /** The same for stores, so none if any field is read-only or the object is watched. */
    public final @Nullable PropertyKey[] storableKeys;

    /** The union of the attributes of the fields that scripts can see. */
    final int publicAttributes;

    final Shape root;
    final @Nullable Shape parent;
    final @Nullable Field last;
    final Transitions transitions = new Transitions();

    private final int flags;

    /** The {@link PropertyKey#traits} of the keys that the object's class handles itself. */
    private final int intercepted;

    /**
     * Open addressing, and the cache behind megamorphic sites. A chain of shapes shares one table, each ignoring the
     * fields that came after it, so a chain of n shapes takes linear space.
     */
    private final @Nullable Field[] table;

    private boolean tableHandedOn;
    private volatile Field @Nullable [] fields;
    private volatile PropertyKey @Nullable [] enumerableKeys;
    private @Nullable Shape @Nullable [] dictionaries;
    private @Nullable Shape lastCopy;

    private Shape(@Nullable Shape root, int flags, int intercepted, int inlineCapacity) {
        this.root = root == null ? this : root;
        this.flags = flags;
        this.intercepted = intercepted;
        this.inlineCapacity = inlineCapacity;
        this.fieldCount = 0;
        this.publicAttributes = Attributes.NONE;
        this.parent = null;
        this.last = null;
        this.table = NO_FIELDS;
        this.loadableKeys = NO_KEYS;
        this.storableKeys = NO_KEYS;
    }

    private Shape(Shape parent, Field field) {
        this.root = parent.root;
        this.flags = parent.flags | flagsOf(field);
        this.intercepted = parent.intercepted;
        this.inlineCapacity = parent.inlineCapacity;
        this.fieldCount = parent.fieldCount + 1;
        this.publicAttributes = parent.publicAttributes | (field.key.isPrivate() ? Attributes.NONE : field.attributes);
        this.parent = parent;
        this.last = field;
        this.stale = parent.stale;
        if (field.isPlain && field.slot >= 0) {
            this.loadableKeys = parent.loadableKeys.clone();
            loadableKeys[field.slot] = field.key;
        } else {
            this.loadableKeys = parent.loadableKeys;
        }
        this.storableKeys =
                parent.storableKeys == parent.loadableKeys && field.isWritable() ? loadableKeys : UNSTORABLE;
        if (!parent.tableHandedOn && fieldCount * 2 <= parent.table.length) {
            parent.tableHandedOn = true;
            this.table = parent.table;
        } else {
            this.table = new Field[Math.max(8, Integer.highestOneBit(fieldCount) * 4)];
            for (Shape shape = parent; shape != null && shape.last != null; shape = shape.parent) {
                insert(table, shape.last);
            }
        }
        insert(table, field);
    }

    /** The first shape of a class of objects. Keep it in a constant. */
    public static Shape root(int flags, int interceptedTraits) {
        return root(flags, interceptedTraits, 0);
    }

    static Shape root(int flags, int interceptedTraits, int inlineCapacity) {
        return new Shape(null, flags, interceptedTraits, inlineCapacity);
    }

    static int flagOf(PropertyKey key) {
        return key == WATCH_KEY ? WATCHED : key == NOT_EXTENSIBLE_KEY ? NOT_EXTENSIBLE : 0;
    }

    private static int flagsOf(Field field) {
        return flagOf(field.key)
                | (field.storage == Field.Storage.DOUBLE ? HAS_DOUBLES : 0)
                | (field.key.isSymbol() && !field.key.isPrivate() ? HAS_SYMBOLS : 0)
                | (field.attributes != Attributes.DEFAULT ? HAS_OTHER_ATTRIBUTES : 0);
    }

    private static void insert(@Nullable Field[] table, Field field) {
        int bucket = field.key.hash & (table.length - 1);
        while (table[bucket] != null) {
            bucket = (bucket + 1) & (table.length - 1);
        }
        table[bucket] = field;
    }

    public @Nullable Field find(PropertyKey key) {
        @Nullable Field[] buckets = table;
        for (int probe = key.hash; ; probe++) {
            Field field = buckets[probe & (buckets.length - 1)];
            if (field == null) {
                return null;
            }
            if (field.key == key) {
                return field.index < fieldCount ? field : null;
            }
        }
    }

    /** The shape with one more property, in whatever storage that property has come to need. */
    public Shape with(PropertyKey key, int attributes) {
        Shape known = transitions.find(key, attributes);
        return known != null ? known : with(key, attributes, Field.Storage.VALUE);
    }

    /** The shape with one more property whose storage never changes, so that a built-in may use its slot directly. */
    public Shape withGeneral(PropertyKey key, int attributes) {
        return with(key, attributes, Field.Storage.GENERAL);
    }

    /** The shape with one more property that the object's class computes on first use. */
    public Shape withLazy(PropertyKey key, int attributes) {
        synchronized (Transitions.LOCK) {
            // Left out of the transitions: an object that adds this property by itself brings a value.
            return new Shape(this, new Field(key, attributes, Field.Storage.LAZY, fieldCount, inlineCapacity));
        }
    }

    /** The shape with one more property whose storage is at least as general as the one given. */
    Shape with(PropertyKey key, int attributes, Field.Storage storage) {
        synchronized (Transitions.LOCK) {
            Shape known = transitions.find(key, attributes);
            if (known != null && known.lastField().storage.compareTo(storage) >= 0) {
                return known;
            }
            Shape added = new Shape(this, new Field(key, attributes, storage, fieldCount, inlineCapacity));
            transitions.put(added);
            if (known != null) {
                known.markStale();
            }
            return added;
        }
    }

    private void markStale() {
        ArrayDeque<Shape> pending = new ArrayDeque<>();
        for (Shape shape = this; shape != null; shape = pending.poll()) {
            shape.stale = true;
            shape.transitions.addTargetsTo(pending);
        }
    }

    /** The shape of this class's objects once they keep their properties in a dictionary. */
    Shape asDictionary(int extraFlags) {
        int state = (flags | extraFlags) & (WATCHED | NOT_EXTENSIBLE);
        @Nullable Shape[] variants = root.dictionaries;
        if (variants == null) {
            variants = new Shape[4];
            root.dictionaries = variants;
        }
        Shape variant = variants[state / WATCHED];
        if (variant == null) {
            variant = new Shape(root, root.flags | DICTIONARY | state, intercepted, inlineCapacity);
            variants[state / WATCHED] = variant;
        }
        return variant;
    }

    /** The shape with the same properties from another root. Null unless all of them are as an assignment makes them. */
    @Nullable
    Shape copiedTo(Shape otherRoot) {
        if ((flags & (HAS_OTHER_ATTRIBUTES | DICTIONARY)) != 0 || intercepted != 0) {
            return null;
        }
        Shape copy = lastCopy;
        if (copy == null || copy.root != otherRoot || copy.stale) {
            copy = otherRoot;
            for (Field field : fields()) {
                copy = copy.with(field.key, Attributes.DEFAULT);
            }
            lastCopy = copy;
        }
        return copy;
    }

    /** Marks this shape and those that led to it, as far back as they are too small. */
    public void markOutgrown() {
        for (Shape shape = this; shape != null; shape = shape.parent) {
            shape.outgrown |= shape.fieldCount > inlineCapacity;
        }
    }

    public Field lastField() {
        return Objects.requireNonNull(last);
    }

    /** In the order of creation, hidden ones included. Callers must not change the array. */
    public Field[] fields() {
        Field[] ordered = fields;
        if (ordered == null) {
            ordered = new Field[fieldCount];
            for (Shape shape = this; shape != null && shape.last != null; shape = shape.parent) {
                ordered[shape.last.index] = shape.last;
            }
            fields = ordered;
        }
        return ordered;
    }

    /** The enumerable string keys, in order. Callers must not change the array. */
    public PropertyKey[] enumerableKeys() {
        PropertyKey[] keys = enumerableKeys;
        if (keys == null) {
            List<PropertyKey> found = new ArrayList<>(fieldCount);
            for (Field field : fields()) {
                if ((field.attributes & Attributes.ENUMERABLE) != 0 && !field.key.isSymbol()) {
                    found.add(field.key);
                }
            }
            keys = found.toArray(new PropertyKey[0]);
            enumerableKeys = keys;
        }
        return keys;
    }

    public boolean intercepts(PropertyKey key) {
        return (intercepted & key.traits) != 0;
    }

    public boolean interceptsIndices() {
        return (intercepted & (PropertyKey.PUBLIC | PropertyKey.NUMERIC)) != 0;
    }

    /** Whether the shape's fields are all of the object's named properties, apart from an array's length. */
    public boolean isComplete() {
        return !interceptsIndices() && !isDictionary();
    }

    public boolean isCallable() {
        return (flags & CALLABLE) != 0;
    }

    public boolean isArray() {
        return (flags & ARRAY) != 0;
    }

    public boolean isDictionary() {
        return (flags & DICTIONARY) != 0;
    }

    public boolean isWatched() {
        return (flags & WATCHED) != 0;
    }

    public boolean isExtensible() {
        return (flags & NOT_EXTENSIBLE) == 0;
    }

    /** Whether any field's key is a symbol that scripts can see. */
    public boolean hasSymbols() {
        return (flags & HAS_SYMBOLS) != 0;
    }

    public boolean hasDoubles() {
        return (flags & HAS_DOUBLES) != 0;
    }

    /** Whether a new element needs nothing but room: no exotic rule, no watcher, no ban. */
    public boolean takesElementsFreely() {
        return (flags & (WATCHED | NOT_EXTENSIBLE)) == 0 && !interceptsIndices();
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", isArray() ? "array{" : isCallable() ? "function{" : "{", "}");
        for (Field field : fields()) {
            if (field.index == 8) {
                text.add("…");
                break;
            }
            text.add(field.key + (field.storage == Field.Storage.DOUBLE ? ": double" : ""));
        }
        return isDictionary() ? "dictionary" : text.toString();
    }
}
