package dev.badak;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The type {@code CompletableFuture<T>}, for a T that is known only at run time. */
record FutureOf(Type result) implements ParameterizedType {
    @Override
    public Type[] getActualTypeArguments() {
        return new Type[] {result};
    }

    @Override
    public Type getRawType() {
        return CompletableFuture.class;
    }

    @Override
    public @Nullable Type getOwnerType() {
        return null;
    }
}
