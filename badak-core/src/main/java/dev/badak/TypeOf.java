package dev.badak;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;

/**
 * Names a generic type, which a class literal cannot: {@code value.as(new TypeOf<List<Order>>() {})}.
 *
 * @param <T> the type
 */
@SuppressWarnings("UnusedTypeParameter") // It is read by reflection.
public abstract class TypeOf<T> {
    final Type type;

    /** Takes the type from the declaration of the subclass. */
    protected TypeOf() {
        if (!(getClass().getGenericSuperclass() instanceof ParameterizedType parent)
                || parent.getRawType() != TypeOf.class) {
            throw new IllegalArgumentException("name the type directly, as in new TypeOf<List<String>>() {}");
        }
        type = parent.getActualTypeArguments()[0];
    }

    @Override
    public final String toString() {
        return type.getTypeName();
    }
}
