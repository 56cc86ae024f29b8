package dev.badak.jsr223;

import java.io.IOException;
import java.io.Writer;
import javax.script.ScriptContext;
import org.jspecify.annotations.Nullable;

/** Passes a realm's output to whichever writer its context has at the time. A context with none discards it. */
record ContextWriter(ScriptRealm realm, boolean isError) implements Appendable {
    @Override
    public Appendable append(@Nullable CharSequence text) throws IOException {
        ScriptContext context = realm.context();
        Writer writer = isError ? context.getErrorWriter() : context.getWriter();
        if (writer != null) {
            writer.append(text).flush();
        }
        return this;
    }

    @Override
    public Appendable append(@Nullable CharSequence text, int start, int end) throws IOException {
        return append(String.valueOf(text).substring(start, end));
    }

    @Override
    public Appendable append(char c) throws IOException {
        return append(String.valueOf(c));
    }
}
