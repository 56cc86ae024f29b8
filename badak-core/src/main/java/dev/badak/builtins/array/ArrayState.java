package dev.badak.builtins.array;

import dev.badak.runtime.Assumption;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Watch;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.Keys;
import dev.badak.values.Symbol;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the array methods keep for each realm. */
final class ArrayState {
    static final Realm.Slot<ArrayState> SLOT = new Realm.Slot<>() {
        @Override
        protected ArrayState create(Realm realm) {
            return new ArrayState(realm);
        }
    };

    /** One in this many moves of a long array turns it into a queue. */
    private static final int MOVES_PER_QUEUE = 32;

    /** The objects that are being joined, outermost first. */
    @Nullable
    JSObject[] joining = new JSObject[4];

    int joinDepth;

    private final Assumption sameConstructor;
    private final Assumption sameSpecies;
    private final boolean startedIntact;
    private int longMoves;

    private ArrayState(Realm realm) {
        JSObject constructor = realm.intrinsic(Intrinsic.ARRAY);
        startedIntact = realm.arrayPrototype.ownContent(Keys.CONSTRUCTOR) == constructor
                && constructor.ownContent(Symbol.SPECIES) == realm.original(Intrinsic.ARRAY, Symbol.SPECIES);
        sameConstructor = Objects.requireNonNull(Watch.of(realm.arrayPrototype)).unchanged(Keys.CONSTRUCTOR);
        sameSpecies = Objects.requireNonNull(Watch.of(constructor)).unchanged(Symbol.SPECIES);
    }

    /** Whether the species that arrays inherit is still {@code Array}. */
    boolean hasDefaultSpecies() {
        return startedIntact && sameConstructor.isValid() && sameSpecies.isValid();
    }

    /**
     * Counts a {@code shift} or {@code unshift} that is about to move a long array. An array that is moved again and
     * again soon gets a yes, while one that is moved once is very likely to stay dense.
     */
    boolean isTimeToQueue() {
        return ++longMoves % MOVES_PER_QUEUE == 0;
    }
}
