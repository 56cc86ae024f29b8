package dev.badak.builtins.array;

import dev.badak.runtime.Elements;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.values.Numbers;
import org.jspecify.annotations.Nullable;

/** Visits the elements in a range of an object, and passes over its holes. Scripts may change it along the way. */
final class Walk {
    final JSObject object;

    /** That of the element last returned. */
    long index;

    private final Realm realm;
    private final int step;

    /** The first index that is not visited. */
    private final long end;

    private Walk(Realm realm, JSObject object, long first, long end, int step) {
        this.realm = realm;
        this.object = object;
        this.index = first - step;
        this.end = end;
        this.step = step;
    }

    static Walk up(Realm realm, JSObject object, long from, long to) {
        return new Walk(realm, object, Math.min(from, to), to, 1);
    }

    /** From an index down to 0. */
    static Walk down(Realm realm, JSObject object, long from) {
        return new Walk(realm, object, Math.max(from, -1), -1, -1);
    }

    /** The next element, or null at the end, after which it must not be called. */
    @Nullable
    Object next() {
        long at = index + step;
        if (at == end) {
            return null;
        }
        Object value = (int) at == at ? Elements.load(object.elements, (int) at) : null;
        if (value == null || object.shape.interceptsIndices()) {
            at = seek(realm, object, at, end, step);
            value = at == end ? null : object.get(at);
        }
        index = at;
        return value;
    }

    /** Static, so that the walk does not escape and needs no allocation. */
    private static long seek(Realm realm, JSObject object, long from, long end, int step) {
        long at = from;
        while (step > 0 ? at < end : at > end) {
            realm.agent.poll();
            if (object.hasProperty(at)) {
                return at;
            }
            at = Elements.skipHoles(object, at + step, step > 0);
        }
        return end;
    }

    /** Passes the current element, its index and the object to a callback. */
    Object call(JSObject callback, Object receiver, Object value) {
        return callback.call(receiver, value, Numbers.box(index), object);
    }
}
