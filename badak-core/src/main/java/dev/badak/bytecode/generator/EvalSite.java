package dev.badak.bytecode.generator;

import dev.badak.bytecode.FunctionTemplate;
import dev.badak.syntax.Scope;
import dev.badak.syntax.Source;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** A call in the form of a direct eval. It remembers a few short texts that it has compiled. */
public final class EvalSite {
    private static final int CACHE_SIZE = 8;
    private static final int MAX_CACHED_LENGTH = 4096;

    private final Scope scope;
    private final AtomicReferenceArray<@Nullable FunctionTemplate> cache = new AtomicReferenceArray<>(CACHE_SIZE);

    EvalSite(Scope scope) {
        this.scope = scope;
    }

    public FunctionTemplate compile(String text) {
        // Each evaluation of a tagged template's text is a new site, with a new template object.
        if (text.length() > MAX_CACHED_LENGTH || text.indexOf('`') >= 0 || isInEvalCode()) {
            return compileAnew(text);
        }
        int index = Math.floorMod(text.hashCode(), CACHE_SIZE);
        FunctionTemplate template = cache.get(index);
        if (template == null || !template.source().text().equals(text)) {
            template = compileAnew(text);
            cache.set(index, template);
        }
        return template;
    }

    /** Caches within cached code would have no bound in all. */
    private boolean isInEvalCode() {
        for (Scope each = scope; each != null; each = each.parent) {
            if (each.kind == Scope.Kind.EVAL) {
                return true;
            }
        }
        return false;
    }

    private FunctionTemplate compileAnew(String text) {
        return Templates.directEval(Source.dynamic(scope.function.source.origin(), text), scope);
    }

    @Override
    public String toString() {
        return "eval site";
    }
}
