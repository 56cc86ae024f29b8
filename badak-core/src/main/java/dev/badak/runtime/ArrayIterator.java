package dev.badak.runtime;

import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.Numbers;
import org.jspecify.annotations.Nullable;

/** Iterates an array, or anything else with a length. */
public class ArrayIterator extends NativeIterator {
    /** What each step gives. */
    public enum Yield {
        KEYS,
        VALUES,
        ENTRIES
    }

    private final Realm realm;
    private final Yield yields;
    private @Nullable JSObject source;
    long index;

    public ArrayIterator(Realm realm, JSObject source, Yield yields) {
        super(realm.intrinsic(Intrinsic.ARRAY_ITERATOR_PROTOTYPE));
        this.realm = realm;
        this.source = source;
        this.yields = yields;
    }

    @Override
    public final Intrinsic kind() {
        return Intrinsic.ARRAY_ITERATOR_PROTOTYPE;
    }

    @Override
    public final @Nullable Object step() {
        JSObject object = source;
        if (object == null || index >= object.iterationLength()) {
            source = null;
            return null;
        }
        long at = index++;
        if (yields == Yield.KEYS) {
            return Numbers.box(at);
        }
        return yields == Yield.VALUES ? object.get(at) : JSArray.of(realm, Numbers.box(at), object.get(at));
    }
}
