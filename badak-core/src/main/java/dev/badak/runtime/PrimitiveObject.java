package dev.badak.runtime;

import dev.badak.values.Numbers;
import org.jspecify.annotations.Nullable;

/** A Boolean, Number, Symbol, BigInt or String object. */
public sealed class PrimitiveObject extends JSObject permits StringObject {
    public final Object value;

    public PrimitiveObject(JSObject prototype, Object value) {
        this(Shape.EMPTY, prototype, value);
    }

    PrimitiveObject(Shape shape, @Nullable JSObject prototype, Object value) {
        super(shape, prototype);
        this.value = value;
    }

    @Override
    public final String builtinTag() {
        if (Strings.isString(value)) {
            return "String";
        }
        return Numbers.isNumber(value) ? "Number" : value instanceof Boolean ? "Boolean" : "Object";
    }
}
