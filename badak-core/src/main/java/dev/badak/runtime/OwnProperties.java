package dev.badak.runtime;

import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.Keys;
import dev.badak.values.PropertyKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A walk over an object's own enumerable properties, in the order of its keys. While the object keeps its shape, values
 * come straight from the fields. The getters, setters and traps that run on the way may change anything.
 */
public final class OwnProperties {
    private static final PropertyKey[] NO_KEYS = {};

    private final JSObject object;
    private final Shape shape;

    /** Either the shape's fields, or the object's keys. */
    private final Field @Nullable [] fields;

    private final List<PropertyKey> keys;
    private final boolean withSymbols;
    private final PropertyKey[] excluded;
    private int position;
    private PropertyKey key = Keys.VALUE;

    private OwnProperties(JSObject object, boolean withSymbols, PropertyKey[] excluded) {
        this.object = object;
        this.shape = object.shape;
        this.withSymbols = withSymbols;
        this.excluded = excluded;
        // Symbols come after strings among the keys, but anywhere among the fields.
        boolean direct = shape.isComplete() && object.elements == Elements.NONE && !shape.hasSymbols();
        this.fields = direct ? shape.fields() : null;
        this.keys = direct ? List.of() : object.ownKeys();
    }

    /** The properties that Object.entries lists. */
    public static OwnProperties named(JSObject object) {
        return new OwnProperties(object, false, NO_KEYS);
    }

    /** The properties that a spread copies. */
    public static OwnProperties all(JSObject object) {
        return new OwnProperties(object, true, NO_KEYS);
    }

    /** No more properties than this will come. */
    public int maxCount() {
        return fields != null ? fields.length : keys.size();
    }

    /** The key of the value that {@link #next} gave last. */
    public PropertyKey key() {
        return key;
    }

    /** The next value, or null at the end. */
    public @Nullable Object next() {
        for (int count = maxCount(); position < count; ) {
            Field field = fields != null ? fields[position++] : null;
            key = field != null ? field.key : keys.get(position++);
            if (key.isPrivate() || (!withSymbols && key.isSymbol()) || isExcluded(key)) {
                continue;
            }
            if (field != null && field.attributes == Attributes.DEFAULT && object.shape == shape) {
                return field.read(object);
            }
            if (Properties.isEnumerable(object, key)) {
                return object.get(key);
            }
        }
        return null;
    }

    private boolean isExcluded(PropertyKey candidate) {
        for (PropertyKey other : excluded) {
            if (other.equals(candidate)) {
                return true;
            }
        }
        return false;
    }

    /** CopyDataProperties, into an ordinary extensible object whose properties are all configurable. */
    public static void copy(Realm realm, JSObject target, Object source, PropertyKey... excluded) {
        if (Convert.isNullish(source)) {
            return;
        }
        OwnProperties walk = new OwnProperties(Convert.toObject(realm, source), true, excluded);
        for (Object value; (value = walk.next()) != null; ) {
            if (walk.fields != null) {
                target.defineDirectly(walk.key, value, Attributes.DEFAULT);
            } else {
                target.createDataPropertyOrThrow(walk.key, value);
            }
        }
    }

    /** What Object.assign does for one source. */
    public static void assign(JSObject target, JSObject source) {
        OwnProperties walk = all(source);
        for (Object value; (value = walk.next()) != null; ) {
            if (!target.set(walk.key, value, target, walk.fields == null)) {
                throw Properties.refusedStore(target, walk.key);
            }
        }
    }
}
