package dev.badak.runtime;

import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.Library;
import dev.badak.values.PropertyKey;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** One global object, and the built-ins that go with it. They are created on first use, so a new realm is cheap. */
public final class Realm {
    public final Agent agent;
    public final Host host;
    public final JSObject objectPrototype;
    public final JSObject functionPrototype;
    public final JSObject arrayPrototype;
    public final GlobalObject global;

    /** Whether other realms share the agent, so that every call has to record which realm is running. */
    public boolean hasSiblings;

    /** The session that drives this realm, which a higher layer defines. */
    public @Nullable Object session;

    private final Library library;
    private final @Nullable JSObject[] intrinsics = new JSObject[Intrinsic.count()];
    private @Nullable Object[] slots = JSObject.NO_VALUES;

    /** State that a family of built-ins keeps for each realm. Subclass it once, in a constant. */
    public abstract static class Slot<T> {
        private static final AtomicInteger COUNT = new AtomicInteger();

        private final int index = COUNT.getAndIncrement();

        protected abstract T create(Realm realm);

        @SuppressWarnings("unchecked") // Only this slot writes its index.
        public final T in(Realm realm) {
            Object value = index < realm.slots.length ? realm.slots[index] : null;
            if (value == null) {
                value = create(realm);
                realm.slots = Arrays.copyOf(realm.slots, Math.max(realm.slots.length, index + 1));
                realm.slots[index] = value;
            }
            return (T) value;
        }
    }

    @SuppressWarnings("NullAway") // The intrinsics keep the realm, and use it only later.
    public Realm(Agent agent, Host host, Library library) {
        this.agent = agent;
        this.host = host;
        this.library = library;
        this.objectPrototype = intrinsic(Intrinsic.OBJECT_PROTOTYPE);
        this.functionPrototype = intrinsic(Intrinsic.FUNCTION_PROTOTYPE);
        this.arrayPrototype = intrinsic(Intrinsic.ARRAY_PROTOTYPE);
        this.global = new GlobalObject(this, newState(Intrinsic.GLOBAL));
        intrinsics[Intrinsic.GLOBAL.ordinal()] = global;
        agent.adopt(this);
    }

    public JSObject intrinsic(Intrinsic intrinsic) {
        JSObject object = intrinsics[intrinsic.ordinal()];
        return object != null ? object : create(intrinsic);
    }

    /** Null if nothing has needed it yet. Unlike {@link #intrinsic}, this is safe on the compiler's thread. */
    public @Nullable JSObject existingIntrinsic(Intrinsic intrinsic) {
        return intrinsics[intrinsic.ordinal()];
    }

    private JSObject create(Intrinsic intrinsic) {
        Intrinsic parent = intrinsic.parent();
        JSObject object = newState(intrinsic).createObject(parent == null ? null : intrinsic(parent));
        intrinsics[intrinsic.ordinal()] = object;
        return object;
    }

    private IntrinsicState newState(Intrinsic intrinsic) {
        return new IntrinsicState(this, IntrinsicLayout.of(intrinsic, library));
    }

    /** The value or {@link Accessor} that a built-in property started with, such as %Array.prototype.values%. */
    public Object original(Intrinsic owner, PropertyKey key) {
        JSObject object = intrinsic(owner);
        IntrinsicState state = object == global ? global.builtins : (IntrinsicState) Watch.of(object);
        Field field = Objects.requireNonNull(state).layout.shape.find(key);
        return state.original(Objects.requireNonNull(field, "no such built-in").index - 1);
    }

    /** Writes a script's output through the host, within the output limit. */
    public void print(String text, boolean isError) {
        agent.beforeOutput(text.length());
        host.print(text, isError);
    }

    /** An empty {@code {}}. */
    public JSObject newObject() {
        return JSObject.create(objectPrototype);
    }
}
