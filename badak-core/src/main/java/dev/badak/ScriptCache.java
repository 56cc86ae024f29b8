package dev.badak;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Spares a host that evaluates the same text again and again from parsing it each time. A text is kept only when it
 * comes a second time, so that those which never repeat die young. Racing threads lose an entry at worst.
 */
final class ScriptCache {
    private static final int SIZE = 256;

    /** With the size, this bounds what the cache can pin. */
    private static final int MAX_LENGTH = 1 << 13;

    private final int[] lastMissed = new int[SIZE];
    private final @Nullable Script[] scripts = new Script[SIZE];

    Script get(String name, String source) {
        Objects.requireNonNull(name, "name");
        if (Objects.requireNonNull(source, "source").length() > MAX_LENGTH) {
            return new Script(name, source);
        }
        int hash = source.hashCode();
        int bucket = (hash ^ hash >>> 8 ^ hash >>> 16) & (SIZE - 1);
        Script known = scripts[bucket];
        if (known != null && known.source().equals(source) && known.name().equals(name)) {
            return known;
        }
        Script script = new Script(name, source);
        if (lastMissed[bucket] == hash) {
            scripts[bucket] = script;
        }
        lastMissed[bucket] = hash;
        return script;
    }
}
