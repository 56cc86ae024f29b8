package dev.badak.runtime;

import dev.badak.values.PropertyKey;
import dev.badak.values.Symbol;
import dev.badak.values.Work;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The assumptions about one prototype or built-in object. Every change to such an object reports here. */
public class Watch {
    /** Stands for the object's [[Prototype]]. */
    public static final Symbol PROTOTYPE = Symbol.privateName("[[Prototype]]");

    /** Stands for all of the object's elements. */
    public static final Symbol ELEMENTS = Symbol.privateName("an element");

    /** Concurrent, because the compiler's thread asks what has proved unstable. */
    private volatile @Nullable Map<PropertyKey, Assumption> assumptions;

    /** The agent that made the object a prototype. Nothing else tells whose an object is that inherits from none. */
    private final Work.@Nullable Owner maker;

    Watch(Work.@Nullable Owner maker) {
        this.maker = maker;
    }

    public static @Nullable Watch of(JSObject object) {
        return object.shape.isWatched() && object.ownContent(Shape.WATCH_KEY) instanceof Watch watch ? watch : null;
    }

    /** The same, but safe on the compiler's thread. Null for a dictionary. */
    public static @Nullable Watch peek(JSObject object) {
        Field field = object.shape.find(Shape.WATCH_KEY);
        return field != null && field.peek(object) instanceof Watch watch ? watch : null;
    }

    /** Whether the end of a prototype chain, other than the realm's Object.prototype, is known to be another's. */
    public static boolean isForeign(JSObject root, Realm realm) {
        Watch watch = peek(root);
        return watch != null && watch.maker != realm.agent;
    }

    /** Holds while the property is neither added, changed nor removed. */
    public final Assumption unchanged(PropertyKey key) {
        Map<PropertyKey, Assumption> known = assumptions;
        if (known == null) {
            known = new ConcurrentHashMap<>();
            assumptions = known;
        }
        Assumption assumption = known.get(key);
        if (assumption == null) {
            assumption = new Assumption(key + " changed");
            known.put(key, assumption);
        }
        return assumption;
    }

    /** False once a change has cost compiled code. */
    public final boolean isStable(PropertyKey key) {
        Assumption assumption = existing(key);
        return assumption == null || assumption.isValid();
    }

    private @Nullable Assumption existing(PropertyKey key) {
        Map<PropertyKey, Assumption> known = assumptions;
        return known == null ? null : known.get(key);
    }

    static void changed(JSObject object, PropertyKey key) {
        Watch watch = of(object);
        Assumption assumption = watch == null ? null : watch.existing(key.isIndex() ? ELEMENTS : key);
        if (assumption != null) {
            assumption.invalidate();
        }
    }
}
