package dev.badak.jsr223;

import dev.badak.Engine;
import dev.badak.RealmOptions;
import dev.badak.interop.HostPolicy;
import java.util.List;
import java.util.Objects;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineFactory;
import org.jspecify.annotations.Nullable;

/**
 * Makes script engines. They are {@link javax.script.Compilable}, {@link javax.script.Invocable}, cheap, and safe to use
 * from many threads.
 */
public final class BadakScriptEngineFactory implements ScriptEngineFactory {
    /** Shared, so that a compiled script runs as it is with the bindings of any script engine. */
    static final Engine ENGINE = Engine.create();

    private static final String NAME = "badak";

    /** Hosts make a factory for each run, and options remember what is known about Java classes. */
    private static volatile Configuration latest = new Configuration("", RealmOptions.DEFAULT);

    private final @Nullable RealmOptions options;

    private record Configuration(String allowed, RealmOptions options) {}

    /**
     * The factory that a {@link javax.script.ScriptEngineManager} finds. Its engines may look up the classes that the
     * system property {@code badak.allow} lists, separated by commas, when the engine is made.
     *
     * @see RealmOptions.Builder#allowClasses
     */
    public BadakScriptEngineFactory() {
        this.options = null;
    }

    /** A factory whose engines have these options, except that output goes to the writers of the script context. */
    public BadakScriptEngineFactory(RealmOptions options) {
        this.options = Objects.requireNonNull(options, "options");
    }

    @Override
    public ScriptEngine getScriptEngine() {
        return new BadakScriptEngine(this, options != null ? options : optionsFromProperties());
    }

    private static RealmOptions optionsFromProperties() {
        String allowed = System.getProperty(HostPolicy.PROPERTY, "");
        Configuration known = latest;
        if (!known.allowed.equals(allowed)) {
            RealmOptions.Builder builder = RealmOptions.builder();
            known = new Configuration(allowed, (allowed.isBlank() ? builder : builder.allowClasses(allowed)).build());
            latest = known;
        }
        return known.options;
    }

    @Override
    public String getEngineName() {
        return "Badak";
    }

    @Override
    public String getEngineVersion() {
        Class<?> type = BadakScriptEngineFactory.class;
        String version = type.getModule().isNamed()
                ? type.getModule().getDescriptor().rawVersion().orElse(null)
                : type.getPackage().getImplementationVersion();
        return version == null ? "unknown" : version;
    }

    @Override
    public List<String> getExtensions() {
        return List.of("js");
    }

    @Override
    public List<String> getMimeTypes() {
        return List.of("text/javascript", "application/javascript", "text/ecmascript", "application/ecmascript");
    }

    @Override
    public List<String> getNames() {
        return List.of(NAME, "Badak", "js", "JS", "JavaScript", "javascript", "ECMAScript", "ecmascript");
    }

    @Override
    public String getLanguageName() {
        return "ECMAScript";
    }

    @Override
    public String getLanguageVersion() {
        return "2026";
    }

    @Override
    public @Nullable Object getParameter(String key) {
        return switch (key) {
            case ScriptEngine.NAME -> NAME;
            case ScriptEngine.ENGINE -> getEngineName();
            case ScriptEngine.ENGINE_VERSION -> getEngineVersion();
            case ScriptEngine.LANGUAGE -> getLanguageName();
            case ScriptEngine.LANGUAGE_VERSION -> getLanguageVersion();
            case "THREADING" -> "MULTITHREADED";
            default -> null;
        };
    }

    @Override
    public String getMethodCallSyntax(String object, String method, String... arguments) {
        return object + "." + method + "(" + String.join(", ", arguments) + ")";
    }

    @Override
    public String getOutputStatement(String text) {
        StringBuilder statement = new StringBuilder("print(\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ') {
                statement.append(c < 16 ? "\\x0" : "\\x").append(Integer.toHexString(c));
            } else {
                statement.append(c == '"' || c == '\\' ? "\\" : "").append(c);
            }
        }
        return statement.append("\")").toString();
    }

    @Override
    public String getProgram(String... statements) {
        StringBuilder program = new StringBuilder();
        for (String statement : statements) {
            program.append(Objects.requireNonNull(statement)).append(";\n");
        }
        return program.toString();
    }
}
