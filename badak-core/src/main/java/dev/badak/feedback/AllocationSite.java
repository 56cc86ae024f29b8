package dev.badak.feedback;

import dev.badak.runtime.Elements;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.ObjectTemplate;
import dev.badak.runtime.Realm;
import dev.badak.values.PropertyKey;
import java.lang.invoke.VarHandle;
import java.lang.ref.WeakReference;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A place that creates objects or arrays, and learns what they turn into. Now and then it keeps one of them weakly, and
 * looks at it on the next visit; the objects themselves carry nothing.
 */
public final class AllocationSite {
    private static final int EARLY_SAMPLES = 8;
    private static final int SAMPLE_MASK = 63;

    private final @Nullable ObjectTemplate template;
    private Elements.Kind kind = Elements.Kind.INT;
    private @Nullable WeakReference<JSObject> sample;
    private int visits;

    /** The elements of an array of constants, to be copied. */
    private volatile @Nullable Object boilerplate;

    /** The keys are those of an object literal, and null for an array. */
    public AllocationSite(PropertyKey @Nullable [] keys) {
        this.template = keys == null ? null : new ObjectTemplate(keys);
    }

    public ObjectTemplate template() {
        return Objects.requireNonNull(template);
    }

    public Elements.Kind kind() {
        return kind;
    }

    public JSObject createObject(Realm realm, Object[] values) {
        learn();
        return watch(template().create(realm, values));
    }

    public JSObject createArray(Realm realm, @Nullable Object[] values) {
        learn();
        Object elements = values.length == 0 ? Elements.empty(kind) : Elements.pack(values, kind);
        if (elements == values) {
            kind = Elements.Kind.OBJECT;
        } else if (elements instanceof double[]) {
            kind = Elements.join(kind, Elements.Kind.DOUBLE);
        }
        return watch(JSArray.wrap(realm, elements, values.length));
    }

    public JSObject createArrayOfLength(Realm realm, int length) {
        learn();
        return watch(JSArray.withLength(realm.arrayPrototype, length, kind));
    }

    public JSObject copyArray(Realm realm, @Nullable Object[] constants) {
        learn();
        Object source = boilerplate(constants);
        Object copy = Elements.copy(source, Objects.requireNonNull(Elements.kindOf(source)), constants.length);
        return watch(JSArray.wrap(realm, copy, constants.length));
    }

    /** The store that each array of these constants starts as a copy of. */
    public Object boilerplate(@Nullable Object[] constants) {
        Object packed = boilerplate;
        if (packed == null || Objects.requireNonNull(Elements.kindOf(packed)).compareTo(kind) < 0) {
            packed = Elements.pack(constants, kind);
            boilerplate = packed;
        }
        return packed;
    }

    private void learn() {
        WeakReference<JSObject> kept = sample;
        if (kept == null) {
            return;
        }
        sample = null;
        JSObject grown = kept.get();
        if (grown != null && template != null && !grown.shape.isWatched()) {
            template.reserve(grown.shape);
        } else if (grown != null && template == null) {
            kind = Elements.join(kind, Objects.requireNonNullElse(Elements.kindOf(grown.elements), kind));
        }
    }

    private JSObject watch(JSObject created) {
        int visit = ++visits;
        // An object's size is learned early or not at all: a late change of shape would unsettle every cache.
        if (visit <= EARLY_SAMPLES
                || (template == null && kind != Elements.Kind.OBJECT && (visit & SAMPLE_MASK) == 0)) {
            // Another realm's thread may look at the sample, and must find it initialised.
            VarHandle.releaseFence();
            sample = new WeakReference<>(created);
        }
        return created;
    }
}
