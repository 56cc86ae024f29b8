package dev.badak.runtime;

import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.OutOfLine;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;
import dev.badak.values.Work;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Adds, changes and removes an object's own named properties, and decides between a shape and a dictionary. */
public final class Layout {
    private static final int MAX_FIELDS = 1024;

    /** An object that gains more computed keys than this, along a path that none took before, is being used as a map. */
    private static final int MAX_COMPUTED_FIELDS = 24;

    private static final int MAX_TRANSITIONS = 1024;

    /** Changing attributes rebuilds the layout, which is too slow to repeat for each property of a large object. */
    private static final int MAX_REBUILT_FIELDS = 32;

    private Layout() {}

    /** Adds a property that is absent. {@code computed} says that the program did not spell the key out. */
    @OutOfLine
    static void add(JSObject object, PropertyKey key, Object content, int attributes, boolean computed) {
        if (object.shape.stale) {
            migrate(object);
        }
        Shape shape = object.shape;
        if (!shape.isDictionary()) {
            Shape known = shape.transitions.find(key, attributes);
            if (known != null || !isOutgrown(shape, computed)) {
                append(object, known != null ? known : shape.with(key, attributes), content);
                return;
            }
            toDictionary(object);
        }
        Dictionary.of(object).put(object.newProperty(key, content, attributes));
        if (Shape.flagOf(key) != 0) {
            object.shape = object.shape.asDictionary(Shape.flagOf(key));
        }
    }

    private static boolean isOutgrown(Shape shape, boolean computed) {
        return shape.fieldCount >= MAX_FIELDS
                || (computed
                        && !shape.isWatched()
                        && (shape.fieldCount >= MAX_COMPUTED_FIELDS || shape.transitions.size() >= MAX_TRANSITIONS));
    }

    private static void append(JSObject object, Shape next, Object content) {
        Field field = next.lastField();
        Shape fitting =
                field.accepts(content) ? next : object.shape.with(field.key, field.attributes, Field.Storage.GENERAL);
        fitting.lastField().initialize(object, content);
        object.shape = fitting;
    }

    /** Gives a present property other attributes, in its old position. */
    static void reconfigure(JSObject object, PropertyKey key, Object content, int attributes) {
        if (!object.shape.isDictionary() && object.shape.fieldCount > MAX_REBUILT_FIELDS && !object.shape.isWatched()) {
            toDictionary(object);
        }
        if (object.shape.isDictionary()) {
            Dictionary.of(object).put(object.newProperty(key, content, attributes));
            return;
        }
        List<Property> properties = properties(object);
        properties.set(Objects.requireNonNull(object.shape.find(key)).index, new Property(key, content, attributes));
        rebuild(object, properties);
    }

    /** Clears attribute bits of all public properties at once. */
    static void restrict(JSObject object, int clearedAttributes) {
        Shape relabelled = restrictedInPlace(object.shape, clearedAttributes);
        if (relabelled != null) {
            object.shape = relabelled;
            return;
        }
        List<Property> properties = properties(object);
        for (int i = 0; i < properties.size(); i++) {
            Property old = properties.get(i);
            if (!old.key.isPrivate() && (old.attributes & clearedAttributes) != 0) {
                Watch.changed(object, old.key);
                properties.set(i, object.newProperty(old.key, old.value, old.attributes & ~clearedAttributes));
                if (object.shape.isDictionary()) {
                    Dictionary.of(object).put(properties.get(i));
                }
            }
        }
        if (!object.shape.isDictionary()) {
            rebuild(object, properties);
        }
    }

    /** The shape with fewer attribute bits, if its fields can take the slots as they are and nothing is watching. */
    private static @Nullable Shape restrictedInPlace(Shape shape, int clearedAttributes) {
        if (shape.isDictionary() || shape.isWatched() || shape.hasDoubles()) {
            return null;
        }
        Shape result = shape.root;
        for (Field field : shape.fields()) {
            if (field.storage == Field.Storage.LAZY) {
                return null;
            }
            result = result.with(field.key, field.attributes & ~(field.key.isPrivate() ? 0 : clearedAttributes));
        }
        return result.hasDoubles() ? null : result;
    }

    static void remove(JSObject object, PropertyKey key) {
        Shape shape = object.shape;
        Field field = shape.find(key);
        if (field != null && field == shape.last && shape.parent != null && field.storage != Field.Storage.LAZY) {
            InlineFields.write(object, field.slot, Undefined.VALUE);
            object.shape = shape.parent;
        } else if (field != null && shape.isWatched()) {
            List<Property> properties = properties(object);
            properties.remove(field.index);
            rebuild(object, properties);
        } else {
            if (field != null) {
                toDictionary(object);
            }
            Dictionary.of(object).remove(key);
        }
    }

    @OutOfLine
    static void changeStorage(JSObject object, Field field, Field.Storage storage, Object value) {
        Shape before = object.shape;
        while (before.fieldCount > field.index) {
            before = Objects.requireNonNull(before.parent);
        }
        before.with(field.key, field.attributes, storage);
        relayFrom(object, before, field.index, value);
    }

    /** Moves an object from a stale shape to the one that replaced it. */
    @OutOfLine
    public static void migrate(JSObject object) {
        relayFrom(object, object.shape, -1, Undefined.VALUE);
    }

    /** Adds the object's fields again, starting at the nearest live ancestor of a shape. Slots stay where they are. */
    private static void relayFrom(JSObject object, Shape start, int replacedIndex, Object replacement) {
        Field[] fields = object.shape.fields();
        Shape live = start;
        while (live.stale) {
            live = Objects.requireNonNull(live.parent);
        }
        object.shape = live;
        for (int i = live.fieldCount; i < fields.length; i++) {
            Field field = fields[i];
            Object content = i == replacedIndex ? replacement : field.read(object);
            append(object, object.shape.with(field.key, field.attributes), content);
        }
    }

    /** Makes an object fit to be a prototype: watched, and with a shape if it can have one. */
    static void watch(JSObject object) {
        if (object.shape.isDictionary()
                && !(object instanceof GlobalObject)
                && Dictionary.of(object).size() < MAX_FIELDS) {
            rebuild(object, properties(object));
        }
        add(object, Shape.WATCH_KEY, new Watch(Work.owner()), Attributes.NONE, false);
    }

    private static void toDictionary(JSObject object) {
        Dictionary dictionary = new Dictionary(object.shape.fieldCount);
        for (Property property : properties(object)) {
            dictionary.put(property);
        }
        clearInlineFields(object);
        object.overflow = new Object[] {dictionary};
        object.shape = object.shape.asDictionary(0);
    }

    private static void rebuild(JSObject object, List<Property> properties) {
        clearInlineFields(object);
        object.shape = object.shape.root;
        object.overflow = JSObject.NO_VALUES;
        for (Property property : properties) {
            append(
                    object,
                    object.shape.with(property.key, property.attributes),
                    Objects.requireNonNull(property.value));
        }
    }

    private static void clearInlineFields(JSObject object) {
        for (int slot = Math.min(object.shape.inlineCapacity, object.shape.fieldCount) - 1; slot >= 0; slot--) {
            InlineFields.write(object, slot, Undefined.VALUE);
        }
    }

    private static List<Property> properties(JSObject object) {
        if (object.shape.isDictionary()) {
            return Dictionary.of(object).properties();
        }
        List<Property> properties = new ArrayList<>(object.shape.fieldCount);
        for (Field field : object.shape.fields()) {
            properties.add(new Property(field.key, field.read(object), field.attributes));
        }
        return properties;
    }

    /** Appends the public keys: strings, then symbols, each in the order of creation. */
    static void addKeys(JSObject object, List<PropertyKey> keys) {
        List<PropertyKey> symbols = new ArrayList<>(0);
        if (object.shape.isDictionary()) {
            for (Property property : Dictionary.of(object).properties()) {
                addKey(property.key, keys, symbols);
            }
        } else {
            for (Field field : object.shape.fields()) {
                addKey(field.key, keys, symbols);
            }
        }
        keys.addAll(symbols);
    }

    private static void addKey(PropertyKey key, List<PropertyKey> strings, List<PropertyKey> symbols) {
        if (!key.isPrivate()) {
            (key.isSymbol() ? symbols : strings).add(key);
        }
    }
}
