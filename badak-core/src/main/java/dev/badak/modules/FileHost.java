package dev.badak.modules;

import dev.badak.runtime.Host;
import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.syntax.Source;
import dev.badak.values.PropertyKey;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A host whose modules are files, named by their real paths. It also keeps the rejections that nothing has handled. */
public abstract class FileHost implements Host {
    private final Map<JSObject, Object> unhandled = new LinkedHashMap<>();

    protected FileHost() {}

    /** Reads UTF-8, with U+FFFD for bytes that are not. */
    public static Source read(String file) throws IOException {
        try (InputStream in = new FileInputStream(file)) {
            return new Source(file, new String(in.readAllBytes(), StandardCharsets.UTF_8));
        }
    }

    /** The name under which a file is a module, so that every way to reach it gives the same one. */
    public static String moduleName(File file) throws IOException {
        return file.getCanonicalPath();
    }

    @Override
    public @Nullable String resolveModule(String specifier, String referrer) {
        try {
            File file = specifier.startsWith("file:") ? new File(URI.create(specifier)) : new File(specifier);
            if (specifier.startsWith("./") || specifier.startsWith("../")) {
                file = new File(new File(referrer).getAbsoluteFile().getParentFile(), specifier);
            }
            return file.isAbsolute() && file.isFile() ? moduleName(file) : null;
        } catch (IOException | IllegalArgumentException namesNoFile) {
            return null;
        }
    }

    @Override
    public Source loadModule(String name) throws IOException {
        return read(name);
    }

    @Override
    public void initializeImportMeta(JSObject meta, String name) {
        File file = new File(name).getAbsoluteFile();
        meta.createDataProperty(PropertyKey.of("dirname"), String.valueOf(file.getParent()));
        meta.createDataProperty(PropertyKey.of("filename"), file.getPath());
        meta.createDataProperty(PropertyKey.of("url"), file.toPath().toUri().toString());
    }

    @Override
    public void trackRejection(JSObject promise, Object reason, boolean handled) {
        if (handled) {
            unhandled.remove(promise);
        } else {
            unhandled.put(promise, reason);
        }
    }

    /** Throws the reason of the oldest rejection that still has no handler, if there is one. */
    public final void throwUnhandledRejection() {
        if (!unhandled.isEmpty()) {
            throw new JSException(unhandled.values().iterator().next());
        }
    }
}
