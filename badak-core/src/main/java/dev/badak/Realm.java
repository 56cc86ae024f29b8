package dev.badak;

import dev.badak.engine.Session;
import dev.badak.runtime.Calls;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One global object, with its own built-ins. Nothing that a script does here shows in another realm.
 *
 * <p>Any thread may call in, through the realm or through its values. Threads take turns, and Java code that a script
 * calls may call back. Promise jobs have run by the time that the outermost call returns. A call that fails throws a
 * {@link BadakException}.
 *
 * <p>Closing is optional: a realm is collected like any other object.
 */
public final class Realm implements AutoCloseable {
    private final Engine engine;
    private final Embedding embedding;
    private final Session session;

    Realm(Engine engine, RealmOptions options) {
        this.engine = engine;
        this.embedding = new Embedding(engine.core, options);
        this.session = embedding.session;
    }

    /** Runs source text, and gives the value of its last statement. Its declarations stay. */
    public Value eval(String source) {
        return eval(Script.UNNAMED, source);
    }

    /** The same, with a name for errors and stack traces. */
    public Value eval(String name, String source) {
        return eval(engine.scripts.get(name, source));
    }

    /** Runs a script, and gives the value of its last statement. Its declarations stay. */
    public Value eval(Script script) {
        return eval(script, Map.of());
    }

    /** {@linkplain #set Sets} the inputs and runs a script, with no other thread's call in between. */
    public Value eval(Script script, Map<String, ?> inputs) {
        session.enter();
        try {
            if (!inputs.isEmpty()) {
                for (Map.Entry<String, ?> input : inputs.entrySet()) {
                    assign(input.getKey(), input.getValue());
                }
            }
            return embedding.finish(session.evaluate(script.templateFor(engine.core)));
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError thrown) {
            throw session.failure(thrown);
        } finally {
            session.exit();
        }
    }

    /** A global variable, whether a property or a top-level {@code let}, {@code const} or class; or undefined. */
    public Value get(String name) {
        return embedding.value(() -> session.realm.global.load(PropertyKey.of(name), true));
    }

    /** Assigns to a global variable, and creates it if there is none. */
    public void set(String name, @Nullable Object value) {
        embedding.value(() -> {
            assign(name, value);
            return Undefined.VALUE;
        });
    }

    private void assign(String name, @Nullable Object value) {
        session.realm.global.assign(PropertyKey.of(name), embedding.bridge.toScript(value));
    }

    /** Calls the function that a global variable holds. */
    public Value call(String name, @Nullable Object... arguments) {
        session.enter();
        try {
            Object function = session.realm.global.load(PropertyKey.of(name), false);
            if (!Calls.isCallable(function)) {
                throw RealmValue.notAFunction(name);
            }
            return embedding.finish(embedding.call(function, Undefined.VALUE, arguments));
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError thrown) {
            throw session.failure(thrown);
        } finally {
            session.exit();
        }
    }

    /** The global object, {@code globalThis}. */
    public Value global() {
        return new RealmValue(embedding, session.realm.global);
    }

    /**
     * Stops the call that is running, if there is one, without waiting for it. That call throws a {@link
     * BadakException}, its pending jobs are dropped, and the realm can be used again.
     *
     * @return whether a call was running
     */
    public boolean cancel() {
        return session.cancel();
    }

    /** {@linkplain #cancel Cancels}, and makes every later call throw an {@link IllegalStateException}. */
    @Override
    public void close() {
        session.close();
    }
}
