package dev.badak.runtime.async;

import dev.badak.runtime.Assumption;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Shape;
import dev.badak.runtime.Watch;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.Keys;
import dev.badak.values.PropertyKey;
import dev.badak.values.Symbol;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A realm's Promise, and which of its properties no script has changed, so that nobody needs to look them up. */
public final class PromiseIntrinsics {
    private static final Realm.Slot<PromiseIntrinsics> SLOT = new Realm.Slot<>() {
        @Override
        protected PromiseIntrinsics create(Realm realm) {
            return new PromiseIntrinsics(realm);
        }
    };

    public final JSObject constructor;

    private final JSObject prototype;
    private final @Nullable Assumption constructorIntact;
    private final @Nullable Assumption speciesIntact;
    private final @Nullable Assumption thenIntact;

    private PromiseIntrinsics(Realm realm) {
        constructor = realm.intrinsic(Intrinsic.PROMISE);
        prototype = realm.intrinsic(Intrinsic.PROMISE_PROTOTYPE);
        constructorIntact = watch(realm, Intrinsic.PROMISE_PROTOTYPE, Keys.CONSTRUCTOR);
        speciesIntact = watch(realm, Intrinsic.PROMISE, Symbol.SPECIES);
        thenIntact = watch(realm, Intrinsic.PROMISE_PROTOTYPE, Keys.THEN);
    }

    public static PromiseIntrinsics of(Realm realm) {
        return SLOT.in(realm);
    }

    private static @Nullable Assumption watch(Realm realm, Intrinsic owner, PropertyKey key) {
        JSObject object = realm.intrinsic(owner);
        return object.ownContent(key) == realm.original(owner, key)
                ? Objects.requireNonNull(Watch.of(object)).unchanged(key)
                : null;
    }

    private static boolean holds(@Nullable Assumption assumption) {
        return assumption != null && assumption.isValid();
    }

    private boolean inheritsConstructor(Promise promise) {
        return promise.shape == Shape.EMPTY && promise.prototype == prototype && holds(constructorIntact);
    }

    /** Whether the promise's {@code constructor} property is this realm's Promise. */
    boolean isConstructorOf(Promise promise) {
        return inheritsConstructor(promise) || promise.get(Keys.CONSTRUCTOR) == constructor;
    }

    /** Whether invoking the promise's {@code then} would do nothing but subscribe and make a built-in promise. */
    public boolean isPlain(Promise promise) {
        return inheritsConstructor(promise) && holds(speciesIntact) && holds(thenIntact);
    }

    public JSObject speciesOf(JSObject object) {
        return object instanceof Promise promise && isPlain(promise)
                ? constructor
                : Properties.speciesConstructor(object, constructor);
    }
}
