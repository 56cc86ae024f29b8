package dev.badak.runtime;

import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.PropertyKey;
import org.jspecify.annotations.Nullable;

/** A property outside any shape: in a dictionary, or among sparse elements. */
public class Property {
    public final PropertyKey key;
    public final int attributes;

    /** The value or {@link Accessor}. Null only in a {@link GlobalCell}. */
    public @Nullable Object value;

    @Nullable
    Property previous;

    @Nullable
    Property next;

    Property(PropertyKey key, @Nullable Object value, int attributes) {
        this.key = key;
        this.value = value;
        this.attributes = attributes;
    }

    public final boolean isWritable() {
        return (attributes & Attributes.WRITABLE) != 0;
    }

    public void write(Object newValue) {
        value = newValue;
    }

    /** Called when the property is deleted, or replaced by one with other attributes. */
    void retire() {}
}
