package dev.badak.builtins.function;

import dev.badak.runtime.Linkage;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Intrinsic;
import org.jspecify.annotations.Nullable;

/** The short texts that a realm's scripts compiled last. The same text again needs no parsing, and starts warm. */
final class RecentCode {
    private static final int SIZE = 64;
    private static final int MAX_LENGTH = 4096;

    static final Realm.Slot<RecentCode> SLOT = new Realm.Slot<>() {
        @Override
        protected RecentCode create(Realm realm) {
            return new RecentCode();
        }
    };

    /** The kind is the prototype of the function that is wanted, or the global object for {@code eval}. */
    record Text(Intrinsic kind, String origin, String parameters, String body) {
        // A record's own equals and hashCode would link method handles at start-up.
        private boolean isSameAs(Text other) {
            return kind == other.kind
                    && body.equals(other.body)
                    && parameters.equals(other.parameters)
                    && origin.equals(other.origin);
        }

        private int place() {
            return (body.hashCode() * 31 + parameters.hashCode()) & (SIZE - 1);
        }

        private boolean isShort() {
            return parameters.length() + body.length() <= MAX_LENGTH;
        }
    }

    private record Entry(Text text, Linkage code) {}

    private final @Nullable Entry[] entries = new Entry[SIZE];

    @Nullable
    Linkage find(Text text) {
        Entry entry = text.isShort() ? entries[text.place()] : null;
        return entry != null && entry.text.isSameAs(text) ? entry.code : null;
    }

    void add(Text text, Linkage code) {
        // Each compilation of a tagged template is a new site, with a new template object.
        if (text.isShort() && text.body.indexOf('`') < 0 && text.parameters.indexOf('`') < 0) {
            entries[text.place()] = new Entry(text, code);
        }
    }
}
