package dev.badak;

import dev.badak.engine.EngineOptions;
import java.util.Map;
import java.util.Objects;

/**
 * Makes realms, and keeps what they learn about the code that they run. One engine serves a whole application. It
 * needs no closing: its threads end when they are idle, and it holds none of its realms.
 */
public final class Engine {
    final dev.badak.engine.Engine core;
    final ScriptCache scripts = new ScriptCache();
    private final RealmOptions defaults;

    Engine(EngineOptions tiers, RealmOptions defaults) {
        this.core = new dev.badak.engine.Engine(tiers);
        this.defaults = Objects.requireNonNull(defaults, "defaults");
    }

    /** An engine whose realms have the {@linkplain RealmOptions#DEFAULT default options}. */
    public static Engine create() {
        return create(RealmOptions.DEFAULT);
    }

    /** An engine whose realms have these options, unless they are given others. */
    public static Engine create(RealmOptions defaults) {
        return new Engine(EngineOptions.of(EngineOptions.Tier.JVM, EngineOptions.Stress.NONE), defaults);
    }

    /**
     * Parses a script named {@code <eval>}.
     *
     * @throws BadakException for a syntax error
     */
    public Script compile(String source) {
        return compile(Script.UNNAMED, source);
    }

    /**
     * Parses a script. Errors and stack traces show its name.
     *
     * @throws BadakException for a syntax error
     */
    public Script compile(String name, String source) {
        Script script = scripts.get(name, source);
        script.check(core);
        return script;
    }

    /** A new global object, which shares no state with any other. */
    public Realm newRealm() {
        return newRealm(defaults);
    }

    /** A new global object with options of its own. */
    public Realm newRealm(RealmOptions options) {
        return new Realm(this, Objects.requireNonNull(options, "options"));
    }

    /** Runs source text in a new realm, and gives the value of its last statement. */
    public Value eval(String source) {
        return newRealm().eval(source);
    }

    /** Runs source text in a new realm, in which the inputs are global variables. */
    public Value eval(String source, Map<String, ?> inputs) {
        return eval(scripts.get(Script.UNNAMED, source), inputs);
    }

    /** Runs a script in a new realm, in which the inputs are global variables. */
    public Value eval(Script script, Map<String, ?> inputs) {
        return newRealm().eval(script, inputs);
    }
}
