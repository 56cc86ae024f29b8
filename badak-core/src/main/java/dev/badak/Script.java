package dev.badak;

import dev.badak.bytecode.FunctionTemplate;
import dev.badak.syntax.ParseException;
import dev.badak.syntax.Source;
import java.io.InvalidObjectException;
import java.io.Serial;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A classic script that {@link Engine#compile} has parsed. It holds no values, so any number of realms and threads may
 * run it at once, and each gains from what the others have taught the engine about it.
 *
 * <p>It also runs in other engines, and is serialised as its name and text. Each engine parses it on first use.
 */
public final class Script implements Serializable {
    static final String UNNAMED = "<eval>";

    @Serial
    private static final long serialVersionUID = 1;

    /** A script that wanders through more engines than this starts afresh, so that it does not collect them. */
    private static final int MAX_ENGINES = 8;

    /** The name in errors and stack traces. */
    private final String name;

    /** The text. */
    private final String source;

    /** Racing threads may both parse, and one result is then dropped. */
    private transient @Nullable Parsed parsed;

    private record Parsed(
            dev.badak.engine.Engine engine,
            FunctionTemplate template,
            @Nullable Parsed next) {}

    Script(String name, String source) {
        this.name = name;
        this.source = source;
    }

    /** The name in errors and stack traces. */
    public String name() {
        return name;
    }

    /** The text that was compiled. */
    public String source() {
        return source;
    }

    void check(dev.badak.engine.Engine engine) {
        try {
            templateFor(engine);
        } catch (ParseException error) {
            throw BadakException.of(error);
        }
    }

    FunctionTemplate templateFor(dev.badak.engine.Engine engine) {
        Parsed first = parsed;
        int engines = 0;
        for (Parsed each = first; each != null; each = each.next, engines++) {
            if (each.engine == engine) {
                return each.template;
            }
        }
        FunctionTemplate template = engine.compile(new Source(name, source));
        parsed = new Parsed(engine, template, engines < MAX_ENGINES ? first : null);
        return template;
    }

    @Serial
    private Object readResolve() throws InvalidObjectException {
        if (name == null || source == null) {
            throw new InvalidObjectException("a script needs a name and a text");
        }
        return this;
    }

    @Override
    public String toString() {
        return name;
    }
}
