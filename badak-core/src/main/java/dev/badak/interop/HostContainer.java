package dev.badak.interop;

import dev.badak.runtime.PropertyDescriptor;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.PropertyKey;
import org.jspecify.annotations.Nullable;

/** A Java object whose contents are its properties. A script cannot fix those, because Java may change them. */
abstract class HostContainer extends HostObject {
    HostContainer(HostPrototype prototype, Object target) {
        super(prototype, target);
    }

    /** The content under a key, or null. */
    abstract @Nullable Object read(PropertyKey key);

    abstract boolean write(PropertyKey key, Object value);

    @Override
    public final boolean isExtensible() {
        return true;
    }

    @Override
    public final boolean preventExtensions() {
        return false;
    }

    @Override
    public @Nullable PropertyDescriptor getOwnProperty(PropertyKey key) {
        Object value = read(key);
        return value == null ? null : PropertyDescriptor.of(value, Attributes.DEFAULT);
    }

    @Override
    public final boolean defineOwnProperty(PropertyKey key, PropertyDescriptor descriptor) {
        return descriptor.value != null && !descriptor.denies(Attributes.WRITABLE) && write(key, descriptor.value);
    }

    @Override
    protected Object getIntercepted(PropertyKey key, Object receiver) {
        Object value = read(key);
        return value != null ? value : members().get(key, receiver);
    }

    @Override
    protected final boolean setIntercepted(PropertyKey key, Object value, Object receiver) {
        return receiver == this ? write(key, value) : setOnReceiver(key, value, receiver);
    }

    /** Changing the contents is as good as calling the method that does so. */
    final void checkWritable() {
        if (type.writeRefusal != null) {
            throw InteropMessages.REFUSED.error("the contents of " + type.name(), type.writeRefusal);
        }
    }
}
