package dev.badak.builtins.json;

import dev.badak.runtime.Realm;
import dev.badak.runtime.Shape;
import dev.badak.values.PropertyKey;
import org.jspecify.annotations.Nullable;

/** What a realm's JSON has looked like lately, so that small texts gain from it too. A collision only costs time. */
final class JsonMemory {
    static final Realm.Slot<JsonMemory> SLOT = new Realm.Slot<>() {
        @Override
        protected JsonMemory create(Realm realm) {
            return new JsonMemory();
        }
    };

    static final int MASK = 255;

    /** Longer keys are not worth the memory that they would pin. */
    static final int MAX_KEY_LENGTH = 64;

    /** By the hash of the key that the object stood under. None has a key that needs an escape. */
    final @Nullable Shape[] shapes = new Shape[MASK + 1];

    /** By a hash of the characters. None needs an escape. */
    final @Nullable PropertyKey[] parsedKeys = new PropertyKey[MASK + 1];

    /** By their own hash, each with its quoted form and a colon. */
    final @Nullable PropertyKey[] writtenKeys = new PropertyKey[MASK + 1];

    final String[] labels = new String[MASK + 1];
}
