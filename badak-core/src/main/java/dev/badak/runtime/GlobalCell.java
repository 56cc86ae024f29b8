package dev.badak.runtime;

import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;
import org.jspecify.annotations.Nullable;

/**
 * A global variable. Code keeps the cell and skips the lookup. An empty cell is not initialised yet, or no longer
 * stands for its name, and sends the code back to look.
 */
public final class GlobalCell extends Property {
    /** Whether the value has changed since it was first defined. */
    private boolean mutable;

    private @Nullable Assumption constancy;

    GlobalCell(PropertyKey key, @Nullable Object value, int attributes) {
        super(key, value, attributes);
    }

    public boolean isMutable() {
        return mutable;
    }

    /** Holds while the value stays as it is. */
    public Assumption constancy() {
        if (constancy == null) {
            constancy = new Assumption("global " + key + " changed");
        }
        return constancy;
    }

    @Override
    public void write(Object newValue) {
        if (!mutable && value != newValue && (constancy != null || (value != null && value != Undefined.VALUE))) {
            markMutable();
        }
        value = newValue;
    }

    @Override
    void retire() {
        markMutable();
        value = null;
    }

    private void markMutable() {
        mutable = true;
        if (constancy != null) {
            constancy.invalidate();
        }
    }
}
