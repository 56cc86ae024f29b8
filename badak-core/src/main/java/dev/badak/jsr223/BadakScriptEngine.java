package dev.badak.jsr223;

import dev.badak.BadakException;
import dev.badak.RealmOptions;
import dev.badak.Script;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.util.Objects;
import javax.script.AbstractScriptEngine;
import javax.script.Bindings;
import javax.script.Compilable;
import javax.script.CompiledScript;
import javax.script.Invocable;
import javax.script.ScriptContext;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineFactory;
import javax.script.ScriptException;
import org.jspecify.annotations.Nullable;

/** Finds the realm that a call's bindings stand for, and passes the call on. */
final class BadakScriptEngine extends AbstractScriptEngine implements Compilable, Invocable {
    final RealmOptions options;
    private final BadakScriptEngineFactory factory;
    private final ForeignRealms foreignRealms = new ForeignRealms();

    BadakScriptEngine(BadakScriptEngineFactory factory, RealmOptions options) {
        this.factory = factory;
        this.options = options;
        context.setBindings(createBindings(), ScriptContext.ENGINE_SCOPE);
    }

    @Override
    public ScriptEngineFactory getFactory() {
        return factory;
    }

    @Override
    public Bindings createBindings() {
        return new GlobalBindings(new ScriptRealm(this, null));
    }

    private ScriptRealm realmOf(Bindings bindings) {
        return Objects.requireNonNull(bindings, "bindings") instanceof GlobalBindings own
                ? own.realm
                : foreignRealms.realmOf(bindings, this);
    }

    private static Bindings engineScope(ScriptContext context) {
        return context.getBindings(ScriptContext.ENGINE_SCOPE);
    }

    @Override
    public @Nullable Object eval(String source, ScriptContext given) throws ScriptException {
        return realmOf(engineScope(given)).eval(Objects.requireNonNull(source, "script"), null, given);
    }

    // The inherited methods that take bindings would build a context for each call.
    @Override
    public @Nullable Object eval(String source, Bindings bindings) throws ScriptException {
        return realmOf(bindings).eval(Objects.requireNonNull(source, "script"), null, context);
    }

    @Override
    public @Nullable Object eval(Reader reader, ScriptContext given) throws ScriptException {
        return eval(read(reader), given);
    }

    @Override
    public @Nullable Object eval(Reader reader, Bindings bindings) throws ScriptException {
        return eval(read(reader), bindings);
    }

    private static String read(Reader reader) throws ScriptException {
        StringWriter text = new StringWriter();
        try {
            reader.transferTo(text);
        } catch (IOException e) {
            throw new ScriptException(e);
        }
        return text.toString();
    }

    @Override
    public CompiledScript compile(Reader reader) throws ScriptException {
        return compile(read(reader));
    }

    @Override
    public CompiledScript compile(String source) throws ScriptException {
        String name = ScriptRealm.nameFor(context.getAttribute(ScriptEngine.FILENAME));
        try {
            return new Compiled(BadakScriptEngineFactory.ENGINE.compile(name, source));
        } catch (BadakException failure) {
            throw ScriptRealm.translate(failure);
        }
    }

    @Override
    public @Nullable Object invokeFunction(String name, @Nullable Object... arguments)
            throws ScriptException, NoSuchMethodException {
        ScriptContext current = context;
        return realmOf(engineScope(current)).invoke(null, name, arguments, current);
    }

    @Override
    public @Nullable Object invokeMethod(@Nullable Object receiver, String name, @Nullable Object... arguments)
            throws ScriptException, NoSuchMethodException {
        return ownerOf(receiver).invoke(receiver, name, arguments, context);
    }

    @Override
    public <T> @Nullable T getInterface(@Nullable Class<T> type) {
        return realmOf(engineScope(context)).implement(null, requireInterface(type));
    }

    @Override
    public <T> @Nullable T getInterface(@Nullable Object receiver, @Nullable Class<T> type) {
        return ownerOf(receiver).implement(receiver, requireInterface(type));
    }

    private static ScriptRealm ownerOf(@Nullable Object receiver) {
        ScriptRealm owner = receiver == null ? null : ScriptRealm.ownerOf(receiver);
        if (owner == null) {
            throw new IllegalArgumentException("not an object of a script: "
                    + (receiver == null ? null : receiver.getClass().getName()));
        }
        return owner;
    }

    private static <T> Class<T> requireInterface(@Nullable Class<T> type) {
        if (type == null || !type.isInterface()) {
            throw new IllegalArgumentException("not an interface: " + type);
        }
        return type;
    }

    private final class Compiled extends CompiledScript {
        private final Script script;

        Compiled(Script script) {
            this.script = script;
        }

        @Override
        public @Nullable Object eval(ScriptContext given) throws ScriptException {
            return realmOf(engineScope(given)).eval(script.source(), script, given);
        }

        @Override
        public @Nullable Object eval(@Nullable Bindings bindings) throws ScriptException {
            return bindings == null ? eval(context) : realmOf(bindings).eval(script.source(), script, context);
        }

        @Override
        public ScriptEngine getEngine() {
            return BadakScriptEngine.this;
        }
    }
}
