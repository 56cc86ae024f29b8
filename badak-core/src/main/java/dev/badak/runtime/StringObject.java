package dev.badak.runtime;

import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.Characters;
import dev.badak.values.Keys;
import dev.badak.values.PropertyKey;
import dev.badak.values.Work;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A String exotic object. */
public final class StringObject extends PrimitiveObject {
    static final Shape SHAPE = Shape.root(0, PropertyKey.NUMERIC | PropertyKey.LENGTH);

    private final String text;

    public StringObject(JSObject prototype, String text) {
        this(SHAPE, prototype, text);
    }

    StringObject(Shape shape, @Nullable JSObject prototype, String text) {
        super(shape, prototype, text);
        this.text = text;
    }

    /** True of String.prototype, which is exotic but has no characters. */
    static boolean isEmpty(JSObject object) {
        return object instanceof StringObject string && string.text.isEmpty();
    }

    private @Nullable PropertyDescriptor fixedProperty(PropertyKey key) {
        if (key == Keys.LENGTH) {
            return PropertyDescriptor.of(text.length(), Attributes.NONE);
        }
        return key.isIndex() && key.index() < text.length()
                ? PropertyDescriptor.of(Characters.of(text.charAt((int) key.index())), Attributes.ENUMERABLE)
                : null;
    }

    @Override
    public @Nullable PropertyDescriptor getOwnProperty(PropertyKey key) {
        PropertyDescriptor fixed = fixedProperty(key);
        return fixed != null ? fixed : super.getOwnProperty(key);
    }

    @Override
    public boolean defineOwnProperty(PropertyKey key, PropertyDescriptor descriptor) {
        PropertyDescriptor fixed = fixedProperty(key);
        return fixed != null ? descriptor.isCompatibleWith(fixed, false) : super.defineOwnProperty(key, descriptor);
    }

    @Override
    public List<PropertyKey> ownKeys() {
        List<PropertyKey> keys = new ArrayList<>();
        for (int i = 0; i < text.length(); i++) {
            Work.add(keys, PropertyKey.of(i));
        }
        keys.addAll(super.ownKeys());
        return keys;
    }

    @Override
    protected void addNamedKeys(List<PropertyKey> keys) {
        keys.add(Keys.LENGTH);
        super.addNamedKeys(keys);
    }
}
