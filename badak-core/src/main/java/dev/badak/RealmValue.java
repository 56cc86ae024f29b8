package dev.badak;

import dev.badak.builtins.console.Inspector;
import dev.badak.engine.Handle;
import dev.badak.engine.JavaCalls;
import dev.badak.engine.Session;
import dev.badak.interop.Bridge;
import dev.badak.runtime.Calls;
import dev.badak.runtime.Compare;
import dev.badak.runtime.Convert;
import dev.badak.runtime.Describe;
import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Message;
import dev.badak.runtime.Messages;
import dev.badak.runtime.Properties;
import dev.badak.runtime.async.Promise;
import dev.badak.values.DeferredString;
import dev.badak.values.Numbers;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;
import java.lang.reflect.Type;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The one kind of {@link Value}. A primitive is read without entering the realm. */
final class RealmValue implements Value, Handle {
    private static final Message NOT_A_STRING = Message.typeError("{} is not a string");

    final Embedding embedding;
    private final Object value;

    /** Unless the value is an object, this is for a thread that is in the realm: it flattens a rope. */
    RealmValue(Embedding embedding, Object value) {
        this.embedding = embedding;
        this.value = value instanceof DeferredString ? value.toString() : value;
    }

    @Override
    public Session session() {
        return embedding.session;
    }

    @Override
    public Bridge bridge() {
        return embedding.bridge;
    }

    @Override
    public Object value() {
        return value;
    }

    @Override
    public String typeOf() {
        return Convert.typeOf(value).text;
    }

    @Override
    public boolean isUndefined() {
        return value == Undefined.VALUE;
    }

    @Override
    public boolean isNullish() {
        return Convert.isNullish(value);
    }

    @Override
    public boolean asBoolean() {
        return value instanceof Boolean bool ? bool : (Boolean) toPrimitive(boolean.class);
    }

    @Override
    public int asInt() {
        return value instanceof Integer integer ? integer : (Integer) toPrimitive(int.class);
    }

    @Override
    public long asLong() {
        return value instanceof Integer integer ? integer.longValue() : (Long) toPrimitive(long.class);
    }

    @Override
    public double asDouble() {
        return Numbers.isNumber(value) ? Numbers.unbox(value) : (Double) toPrimitive(double.class);
    }

    @Override
    public String asString() {
        return value instanceof String text
                ? text
                : session().call(() -> {
                    throw NOT_A_STRING.error(value);
                });
    }

    private Object toPrimitive(Class<?> type) {
        return Objects.requireNonNull(convert(type));
    }

    @Override
    public <T> @Nullable T as(Class<T> type) {
        return convert(type);
    }

    @Override
    public <T> @Nullable T as(TypeOf<T> type) {
        return convert(type.type);
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The bridge gives that type, or its box.
    private <T> @Nullable T convert(Type type) {
        return (T) session().<@Nullable Object>call(() -> bridge().toJava(value, type));
    }

    @Override
    public @Nullable Object toJava() {
        if (value instanceof String || value instanceof Integer || value instanceof Boolean) {
            return value;
        }
        return session().<@Nullable Object>call(() -> bridge().toJava(value));
    }

    @Override
    @SuppressWarnings("unchecked") // The bridge gives a future of that type.
    public <T> CompletableFuture<T> toFuture(Class<T> type) {
        return (CompletableFuture<T>) session().call(() -> {
            Promise promise = value instanceof Promise same ? same : Promise.resolved(session().realm, value);
            return Objects.requireNonNull(bridge().toJava(promise, new FutureOf(type)));
        });
    }

    @Override
    public Value get(String key) {
        return embedding.value(() -> property(PropertyKey.of(key)));
    }

    @Override
    public Value get(int index) {
        return embedding.value(() -> property(PropertyKey.of(index)));
    }

    private Object property(PropertyKey key) {
        return Properties.get(session().realm, value, key);
    }

    @Override
    public void set(String key, @Nullable Object assigned) {
        embedding.value(() -> {
            Properties.set(session().realm, value, PropertyKey.of(key), bridge().toScript(assigned), true);
            return Undefined.VALUE;
        });
    }

    @Override
    public Value call(@Nullable Object... arguments) {
        Session session = embedding.session;
        session.enter();
        try {
            return embedding.finish(embedding.call(value, Undefined.VALUE, arguments));
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError thrown) {
            throw session.failure(thrown);
        } finally {
            session.exit();
        }
    }

    @Override
    public Value invoke(String method, @Nullable Object... arguments) {
        return embedding.value(() -> {
            Object function = property(PropertyKey.of(method));
            if (!Calls.isCallable(function)) {
                throw notAFunction(method);
            }
            return embedding.call(function, value, arguments);
        });
    }

    static JSException notAFunction(String name) {
        return Messages.NOT_A_FUNCTION.error(name);
    }

    @Override
    public Value construct(@Nullable Object... arguments) {
        return embedding.value(() -> {
            JSObject constructor = Calls.requireConstructor(value);
            return constructor.construct(JavaCalls.convert(bridge(), arguments), constructor);
        });
    }

    @Override
    public String toString() {
        if (value instanceof String text) {
            return text;
        }
        try {
            return session().call(() -> Inspector.inspect(value));
        } catch (BadakException | IllegalStateException unavailable) {
            return value instanceof JSObject ? "[" + typeOf() + "]" : Describe.value(value);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RealmValue that && Compare.sameValue(value, that.value);
    }

    @Override
    public int hashCode() {
        if (value instanceof JSObject) {
            return System.identityHashCode(value);
        }
        return Numbers.isNumber(value) ? Double.hashCode(Numbers.unbox(value)) : value.hashCode();
    }
}
