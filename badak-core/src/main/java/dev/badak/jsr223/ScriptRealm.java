package dev.badak.jsr223;

import dev.badak.BadakException;
import dev.badak.Realm;
import dev.badak.Script;
import dev.badak.engine.Handle;
import dev.badak.engine.JavaCalls;
import dev.badak.engine.Session;
import dev.badak.interop.Bridge;
import dev.badak.runtime.GlobalObject;
import dev.badak.runtime.JSObject;
import dev.badak.values.PropertyKey;
import java.util.Objects;
import javax.script.Bindings;
import javax.script.ScriptContext;
import javax.script.ScriptEngine;
import javax.script.ScriptException;
import org.jspecify.annotations.Nullable;

/** The realm behind one {@link Bindings}. */
final class ScriptRealm {
    private static final PropertyKey FILENAME = PropertyKey.of(ScriptEngine.FILENAME);

    final Session session;
    final Bridge bridge;
    final GlobalObject global;

    /** Null if the bindings are this realm's own. */
    final @Nullable ForeignBindings foreign;

    private final BadakScriptEngine creator;
    private final Realm realm;
    private final ContextScope scope;

    /** That of the running call, if it is not the creator's. */
    private @Nullable ScriptContext callContext;

    @SuppressWarnings("NullAway") // The parts only keep the reference.
    ScriptRealm(BadakScriptEngine creator, @Nullable ForeignBindings foreign) {
        this.creator = creator;
        this.foreign = foreign;
        this.realm = BadakScriptEngineFactory.ENGINE.newRealm(creator.options.toBuilder()
                .output(new ContextWriter(this, false))
                .errorOutput(new ContextWriter(this, true))
                .build());
        Handle handle = (Handle) realm.global();
        this.session = handle.session();
        this.bridge = handle.bridge();
        this.global = session.realm.global;
        this.scope = new ContextScope(this);
        global.setPrototypeOf(scope);
        session.companion = this;
    }

    /** The realm of an object that a script gave to Java, or null if it is no such object. */
    static @Nullable ScriptRealm ownerOf(Object object) {
        if (object instanceof GlobalBindings bindings) {
            return bindings.realm;
        }
        dev.badak.runtime.Realm owner = Bridge.realmOf(object);
        return owner != null && Session.of(owner).companion instanceof ScriptRealm realm ? realm : null;
    }

    /** Calls that come through an interface or a view have no context of their own. */
    ScriptContext context() {
        return callContext != null ? callContext : creator.getContext();
    }

    static String nameFor(@Nullable Object fileName) {
        return fileName == null ? "<eval>" : fileName.toString();
    }

    /** Runs the script, or the source if there is none. */
    @Nullable
    Object eval(String source, @Nullable Script script, ScriptContext context) throws ScriptException {
        enter();
        ScriptContext outer = callContext;
        try {
            begin(context);
            Handle result = (Handle) (script != null ? realm.eval(script) : realm.eval(fileName(), source));
            return finish(result.value());
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError thrown) {
            throw failure(thrown);
        } finally {
            exit(outer);
        }
    }

    private String fileName() {
        Object own = global.ownContent(FILENAME);
        return nameFor(own != null ? bridge.toJava(own) : scope.attribute(ScriptEngine.FILENAME));
    }

    /** Calls a method of the receiver, or a global function if there is none. */
    @Nullable
    Object invoke(@Nullable Object receiver, String name, @Nullable Object[] arguments, ScriptContext context)
            throws ScriptException, NoSuchMethodException {
        PropertyKey key = PropertyKey.of(Objects.requireNonNull(name, "name"));
        enter();
        ScriptContext outer = callContext;
        try {
            begin(context);
            JSObject self = objectFor(receiver);
            Object found = self == global ? global.load(key, true) : self.get(key);
            if (!(found instanceof JSObject function) || !function.isCallable()) {
                throw new NoSuchMethodException("there is no function named " + name);
            }
            return finish(JavaCalls.call(bridge, function, self, arguments));
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError thrown) {
            throw failure(thrown);
        } finally {
            exit(outer);
        }
    }

    /** Null if the receiver, or the global object if there is none, lacks a method. */
    <T> @Nullable T implement(@Nullable Object receiver, Class<T> type) {
        return session.<@Nullable T>call(() -> {
            JSObject object = objectFor(receiver);
            return bridge.canImplement(object, type) ? bridge.implement(object, type) : null;
        });
    }

    private JSObject objectFor(@Nullable Object receiver) {
        return receiver == null || receiver instanceof GlobalBindings ? global : (JSObject) bridge.toScript(receiver);
    }

    private void enter() throws ScriptException {
        try {
            session.enter();
        } catch (BadakException refusal) {
            throw translate(refusal);
        }
    }

    private void begin(ScriptContext context) {
        if (context != context()) {
            callContext = context;
        }
        if (foreign != null) {
            foreign.read(this);
        }
    }

    private @Nullable Object finish(Object result) {
        session.finish();
        if (foreign != null) {
            foreign.write(this);
        }
        return bridge.toJava(result);
    }

    private ScriptException failure(Throwable thrown) {
        RuntimeException failure = session.failure(thrown);
        if (!(failure instanceof BadakException known)) {
            return new ScriptException(failure);
        }
        if (foreign != null && known.kind() == BadakException.Kind.THROWN) {
            try {
                // What the script assigned before it threw stays assigned, as in any other bindings.
                session.call(() -> finish(Boolean.TRUE));
            } catch (RuntimeException later) {
                known.addSuppressed(later);
            }
        }
        return translate(known);
    }

    private void exit(@Nullable ScriptContext outer) {
        if (callContext != outer) {
            callContext = outer;
        }
        session.exit();
    }

    /** The cause is the exception of a Java method that the script let pass, or else the failure itself. */
    static ScriptException translate(BadakException failure) {
        BadakException.Frame at = failure.position().orElse(null);
        ScriptException exception = at == null
                ? new ScriptException(failure.reason())
                : new ScriptException(failure.reason(), at.sourceName(), at.line(), at.column());
        exception.initCause(failure.getCause() != null ? failure.getCause() : failure);
        return exception;
    }
}
