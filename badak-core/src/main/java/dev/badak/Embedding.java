package dev.badak;

import dev.badak.engine.Embedder;
import dev.badak.engine.JavaCalls;
import dev.badak.engine.Session;
import dev.badak.interop.Bridge;
import dev.badak.interop.Gate;
import dev.badak.runtime.Calls;
import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Termination;
import dev.badak.syntax.ParseException;
import java.io.Flushable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.ZoneId;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The side of a {@link Realm} that faces the engine: its host, and the gate by which Java code comes back in. */
final class Embedding implements Embedder, Gate {
    final Session session;
    final Bridge bridge;
    private final RealmOptions options;

    /** The promises that were rejected with no handler, and their reasons. */
    private @Nullable Map<JSObject, Object> rejections;

    @SuppressWarnings("NullAway") // The session and the bridge only keep the reference.
    Embedding(dev.badak.engine.Engine engine, RealmOptions options) {
        this.options = options;
        this.session = engine.newSession(this, options.limits);
        this.bridge = new Bridge(session.realm, options.policy, this);
        bridge.defineJavaObject();
    }

    /** Ends a call that has this result. */
    Value finish(Object result) {
        session.finish();
        return new RealmValue(this, result);
    }

    /** A whole call from Java. */
    Value value(Supplier<Object> work) {
        return session.call(() -> new RealmValue(this, work.get()));
    }

    Object call(Object function, Object receiver, @Nullable Object[] arguments) {
        return JavaCalls.call(bridge, Calls.requireCallable(function), receiver, arguments);
    }

    @Override
    public void print(String text, boolean isError) {
        Appendable chosen = isError && options.errorOutput != null ? options.errorOutput : options.output;
        Appendable destination = chosen != null ? chosen : isError ? System.err : System.out;
        try {
            destination.append(text);
            if (destination instanceof Flushable buffered) {
                buffered.flush();
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write the script's output", e);
        }
    }

    @Override
    public ZoneId timeZone() {
        return options.clock == null ? ZoneId.systemDefault() : options.clock.getZone();
    }

    @Override
    public long currentTimeMillis() {
        return options.clock == null ? System.currentTimeMillis() : options.clock.millis();
    }

    @Override
    public void trackRejection(JSObject promise, Object reason, boolean handled) {
        if (options.rejectionHandler == null) {
            return;
        }
        if (rejections == null) {
            rejections = new LinkedHashMap<>();
            session.realm.agent.whenIdle(this::reportRejections);
        }
        if (handled) {
            rejections.remove(promise);
        } else {
            rejections.put(promise, reason);
        }
    }

    private void reportRejections() {
        Map<JSObject, Object> pending = Objects.requireNonNull(rejections);
        while (!pending.isEmpty()) {
            Iterator<Object> oldest = pending.values().iterator();
            Object reason = oldest.next();
            oldest.remove();
            Objects.requireNonNull(options.rejectionHandler).accept(failure(new JSException(reason)));
        }
    }

    @Override
    public RuntimeException export(RuntimeException thrown) {
        if (thrown instanceof JSException exception) {
            return failure(exception);
        }
        if (thrown instanceof Termination stop) {
            return BadakException.of(stop);
        }
        return thrown instanceof ParseException error ? BadakException.of(error) : thrown;
    }

    @Override
    public <T> T enter(Supplier<T> work) {
        return session.call(work);
    }

    @Override
    public BadakException failure(JSException exception) {
        return BadakException.of(exception, new RealmValue(this, exception.value));
    }

    @Override
    public @Nullable JSException original(Throwable thrown) {
        return thrown instanceof BadakException failure
                        && failure.thrown().orElse(null) instanceof RealmValue value
                        && value.embedding == this
                ? new JSException(value.value())
                : null;
    }

    @Override
    public @Nullable Object unwrap(Object object) {
        if (!(object instanceof RealmValue value)) {
            return null;
        }
        // An object of another realm crosses as Java sees it, so that each use takes its turn there.
        return value.embedding == this || !(value.value() instanceof JSObject)
                ? value.value()
                : bridge.toScript(value.toJava());
    }

    @Override
    public @Nullable Object wrap(Object value, Class<?> type) {
        return type == Value.class ? new RealmValue(this, value) : null;
    }
}
