package dev.badak.runtime;

import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.Keys;
import dev.badak.values.PropertyKey;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A walk over an object's own enumerable properties, in the order of its keys. While the object keeps its shape, values
 * come straight from the fields. The getters, setters and traps that run on the way may change anything.
 */
public final class OwnProperties {
    private final JSObject object;
    private final Shape shape;

    /** Either the shape's fields, or the object's keys. */
    private final Field @Nullable [] fields;

    private final List<PropertyKey> keys;
    private final boolean withSymbols;
    private final Set<PropertyKey> excluded;
    private int position;
    private PropertyKey key = Keys.VALUE;

    private OwnProperties(JSObject object, boolean withSymbols, Set<PropertyKey> excluded) {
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
        return new OwnProperties(object, false, Set.of());
    }

    /** The properties that a spread copies. */
    public static OwnProperties all(JSObject object) {
        return new OwnProperties(object, true, Set.of());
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
            if (key.isPrivate()
                    || (!withSymbols && key.isSymbol())
                    || (!excluded.isEmpty() && excluded.contains(key))) {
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

    /** CopyDataProperties, into an ordinary extensible object whose properties are all configurable. */
    public static void copy(JSObject target, JSObject source, Set<PropertyKey> excluded) {
        if (excluded.isEmpty() && isBlank(target) && tryClone(target, source)) {
            return;
        }
        OwnProperties walk = new OwnProperties(source, true, excluded);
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
        if (isBlank(target) && inheritsNone(target, source.shape) && tryClone(target, source)) {
            return;
        }
        OwnProperties walk = all(source);
        for (Object value; (value = walk.next()) != null; ) {
            if (!target.set(walk.key, value, target, walk.fields == null)) {
                throw Properties.refusedStore(target, walk.key);
            }
        }
    }

    /** Whether the object is a plain one with no named properties, public or hidden. */
    private static boolean isBlank(JSObject object) {
        return object.shape == object.shape.root && object.shape.inlineCapacity > 0;
    }

    /** Whether no inherited property can come in the way of assigning the shape's keys. */
    private static boolean inheritsNone(JSObject object, Shape keys) {
        for (JSObject link = object.prototype; link != null; link = link.prototype) {
            if (!link.shape.isComplete() || link.shape.isArray()) {
                return false;
            }
            for (Field field : keys.fields()) {
                if (link.shape.find(field.key) != null) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Fills a blank object's slots, and gives it its final shape in one step. */
    private static boolean tryClone(JSObject blank, JSObject source) {
        Shape copy = source.elements == Elements.NONE ? source.shape.copiedTo(blank.shape) : null;
        if (copy == null) {
            return false;
        }
        Field[] from = source.shape.fields();
        Field[] to = copy.fields();
        if (to.length > copy.inlineCapacity) {
            blank.overflow = new Object[to.length - copy.inlineCapacity];
        }
        for (int i = 0; i < to.length; i++) {
            Object value = from[i].read(source);
            if (!to[i].accepts(value)) {
                return false;
            }
            to[i].initialize(blank, value);
        }
        blank.shape = copy;
        return true;
    }
}
