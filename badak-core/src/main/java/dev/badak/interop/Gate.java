package dev.badak.interop;

import dev.badak.runtime.JSException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The way back into a realm for Java code that holds one of its objects. The embedding API provides it. */
public interface Gate {
    /**
     * Runs work inside the realm, from any thread, which may be inside already. What the script throws comes out as the
     * API's own exception.
     */
    <T extends @Nullable Object> T enter(Supplier<T> work);

    /** Runs work inside the realm, now or soon, for a caller that wants no result. */
    default void post(Runnable work) {
        enter(() -> {
            work.run();
            return Boolean.TRUE;
        });
    }

    /** The API's exception for what a script threw. Called inside the realm. */
    RuntimeException failure(JSException thrown);

    /** What this realm's script threw, if the throwable is the API's exception for that. */
    @Nullable
    JSException original(Throwable thrown);

    /** The value of this realm that one of the API's own objects stands for, if it does. */
    default @Nullable Object unwrap(Object handle) {
        return null;
    }

    /** A value as an instance of one of the API's own types, or null if that type stands for no values. */
    default @Nullable Object wrap(Object value, Class<?> type) {
        return null;
    }
}
