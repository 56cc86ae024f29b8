package dev.badak.runtime;

import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.PropertyKey;
import java.util.Arrays;

/** Creates plain objects with the same keys in one step. It belongs to no realm, so it can be a constant. */
public final class ObjectTemplate {
    private final PropertyKey[] keys;
    private Shape shape;

    /** The keys are distinct, and none is an array index. */
    public ObjectTemplate(PropertyKey... keys) {
        this.keys = keys;
        this.shape = layOut(keys.length == 0 ? InlineFields.DEFAULT_CAPACITY : keys.length);
    }

    private Shape layOut(int capacity) {
        Shape result = InlineFields.rootFor(capacity);
        for (PropertyKey key : keys) {
            result = result.with(key, Attributes.DEFAULT);
        }
        return result;
    }

    public Shape shape() {
        Shape current = shape;
        if (current.stale) {
            current = layOut(current.inlineCapacity);
            shape = current;
        }
        return current;
    }

    /** Leaves later objects room to grow as an earlier one has. */
    public void reserve(Shape grown) {
        if (InlineFields.rootFor(grown.fieldCount).inlineCapacity > shape.inlineCapacity) {
            shape = layOut(grown.fieldCount);
            grown.markOutgrown();
        }
    }

    public JSObject create(Realm realm, Object... values) {
        Shape current = shape();
        if (current.hasDoubles()) {
            JSObject object = InlineFields.allocate(current.root, realm.objectPrototype);
            for (int i = 0; i < keys.length; i++) {
                Layout.add(object, keys[i], values[i], Attributes.DEFAULT, false);
            }
            return object;
        }
        JSObject object = InlineFields.allocate(current, realm.objectPrototype);
        int inline = Math.min(values.length, current.inlineCapacity);
        for (int i = 0; i < inline; i++) {
            InlineFields.write(object, i, values[i]);
        }
        if (inline < values.length) {
            object.overflow = Arrays.copyOfRange(values, inline, values.length);
        }
        return object;
    }
}
