package dev.badak.runtime;

import dev.badak.values.Keys;
import dev.badak.values.OutOfLine;
import dev.badak.values.PropertyKey;
import dev.badak.values.Work;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The state of a {@code for…in} loop. Usually its keys are the ones that the object's shape has cached. */
public final class ForIn {
    private static final int MAX_SHORT_CHAIN = 8;
    private static final ForIn NOTHING = new ForIn(null, new PropertyKey[0], null);

    private final @Nullable JSObject object;
    private final PropertyKey[] keys;

    /** While the object has this shape, none of the keys has been deleted. */
    private final @Nullable Shape shape;

    private int next;

    private ForIn(@Nullable JSObject object, PropertyKey[] keys, @Nullable Shape shape) {
        this.object = object;
        this.keys = keys;
        this.shape = shape;
    }

    @OutOfLine
    public static ForIn open(Realm realm, Object value) {
        if (Convert.isNullish(value)) {
            return NOTHING;
        }
        JSObject object = Convert.toObject(realm, value);
        if (!object.shape.intercepts(Keys.PROTOTYPE) && inheritsNoKeys(object)) {
            boolean cached = object.shape.isComplete() && object.elements == Elements.NONE;
            return new ForIn(object, Properties.enumerableKeys(object), cached ? object.shape : null);
        }
        PropertyKey[] keys = hasShortPlainChain(object) ? keysFromShapes(object) : keysFromAnyChain(realm, object);
        return new ForIn(object, keys, null);
    }

    private static boolean hasShortPlainChain(JSObject object) {
        int length = 0;
        for (JSObject link = object; link != null; link = link.prototype) {
            if (!link.shape.isComplete() || link.elements != Elements.NONE || ++length > MAX_SHORT_CHAIN) {
                return false;
            }
        }
        return true;
    }

    /** Asks the nearer objects whether they hide a key, which is quicker than a set of all their keys. */
    private static PropertyKey[] keysFromShapes(JSObject object) {
        int count = 0;
        for (JSObject link = object; link != null; link = link.prototype) {
            count += link.shape.enumerableKeys().length;
        }
        PropertyKey[] keys = new PropertyKey[count];
        count = 0;
        for (JSObject link = object; link != null; link = link.prototype) {
            for (PropertyKey key : link.shape.enumerableKeys()) {
                JSObject nearer = object;
                while (nearer != link && !nearer.hasOwnProperty(key)) {
                    nearer = Objects.requireNonNull(nearer.prototype);
                }
                if (nearer == link) {
                    keys[count++] = key;
                }
            }
        }
        return count == keys.length ? keys : Arrays.copyOf(keys, count);
    }

    private static PropertyKey[] keysFromAnyChain(Realm realm, JSObject object) {
        Set<PropertyKey> seen = new HashSet<>();
        List<PropertyKey> keys = new ArrayList<>();
        for (JSObject link = object; link != null; link = link.getPrototypeOf()) {
            realm.agent.poll();
            for (PropertyKey key : link.ownKeys()) {
                if (!key.isSymbol() && seen.add(key) && Properties.isEnumerable(link, key)) {
                    Work.add(keys, key);
                }
            }
        }
        return keys.toArray(new PropertyKey[0]);
    }

    private static boolean inheritsNoKeys(JSObject object) {
        for (JSObject link = object.prototype; link != null; link = link.prototype) {
            if (!link.shape.isComplete() || link.elements != Elements.NONE || link.shape.enumerableKeys().length != 0) {
                return false;
            }
        }
        return true;
    }

    /** The next key that is still there, or null. */
    public @Nullable String step() {
        while (object != null && next < keys.length) {
            PropertyKey key = keys[next++];
            if (object.shape == shape || object.shape.intercepts(Keys.PROTOTYPE) || object.hasProperty(key)) {
                return key.toString();
            }
        }
        return null;
    }
}
