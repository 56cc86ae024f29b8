package dev.badak.runtime;

import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.PropertyKey;
import org.jspecify.annotations.Nullable;

/**
 * Variables that a host looks up on demand. It is the prototype of the global object, so only names that are not found
 * there come here, and an assignment makes a global variable that shadows the host's.
 */
public abstract class OuterScope extends JSObject {
    private static final Shape SHAPE = Shape.root(0, PropertyKey.PUBLIC);

    protected OuterScope(Realm realm) {
        super(SHAPE, realm.objectPrototype);
    }

    protected abstract boolean has(String name);

    /** Null if there is no such variable. */
    protected abstract @Nullable Object lookUp(String name);

    /** What a new {@code var} starts with, in place of undefined, so that declaring an input does not hide it. */
    public abstract @Nullable Object inherit(String name);

    @Override
    public final @Nullable PropertyDescriptor getOwnProperty(PropertyKey key) {
        Object value = isName(key) ? lookUp(key.toString()) : null;
        return value == null ? null : PropertyDescriptor.of(value, Attributes.HIDDEN);
    }

    @Override
    public final boolean defineOwnProperty(PropertyKey key, PropertyDescriptor descriptor) {
        return false;
    }

    @Override
    public final boolean delete(PropertyKey key) {
        return !isName(key) || !has(key.toString());
    }

    @Override
    public final boolean preventExtensions() {
        return false;
    }

    @Override
    protected final boolean hasIntercepted(PropertyKey key) {
        return (isName(key) && has(key.toString())) || (prototype != null && prototype.hasProperty(key));
    }

    @Override
    protected final boolean setIntercepted(PropertyKey key, Object value, Object receiver) {
        return prototype == null ? setOnReceiver(key, value, receiver) : prototype.set(key, value, receiver);
    }

    private static boolean isName(PropertyKey key) {
        return !key.isSymbol() && !key.toString().isEmpty();
    }
}
