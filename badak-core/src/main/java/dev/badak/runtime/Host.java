package dev.badak.runtime;

import dev.badak.syntax.Source;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** What a realm needs from the program around it. */
public interface Host {
    /** Writes text from {@code console}. */
    void print(String text, boolean isError);

    default ZoneId timeZone() {
        return ZoneId.systemDefault();
    }

    default long currentTimeMillis() {
        return System.currentTimeMillis();
    }

    /** The name of the module that a specifier means, or null if there is none. {@code referrer} is a source's name. */
    default @Nullable String resolveModule(String specifier, String referrer) {
        return null;
    }

    /** The text of a module that {@link #resolveModule} named. */
    default Source loadModule(String name) throws java.io.IOException {
        throw new java.io.FileNotFoundException(name);
    }

    /** Adds properties, such as {@code url}, to the {@code import.meta} of the module with this name. */
    default void initializeImportMeta(JSObject meta, String name) {}

    /** HostPromiseRejectionTracker: a promise was rejected with no handler, or such a promise has now been given one. */
    default void trackRejection(JSObject promise, Object reason, boolean handled) {}
}
