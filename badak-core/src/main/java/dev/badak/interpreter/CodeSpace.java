package dev.badak.interpreter;

import dev.badak.bytecode.FunctionTemplate;
import dev.badak.runtime.CodeFactory;
import dev.badak.runtime.FunctionCode;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What all the functions of one engine share. */
public final class CodeSpace implements CodeFactory {
    final @Nullable Optimizer optimizer;

    /** How many calls and loop turns a function runs without feedback. */
    final int coldRuns;

    final @Nullable Consumer<String> bytecodeDump;
    final @Nullable Consumer<String> cacheTrace;

    public CodeSpace(
            @Nullable Optimizer optimizer,
            int coldRuns,
            @Nullable Consumer<String> bytecodeDump,
            @Nullable Consumer<String> cacheTrace) {
        this.optimizer = optimizer;
        this.coldRuns = coldRuns;
        this.bytecodeDump = bytecodeDump;
        this.cacheTrace = cacheTrace;
    }

    @Override
    public FunctionCode codeFor(FunctionTemplate template) {
        // The template keeps its code, so that feedback outlives a realm and is collected with the script.
        if (template.attachment instanceof InterpretedCode known && known.space == this) {
            return known;
        }
        // Realms that race here must agree, because feedback and guards tell functions apart by their code.
        synchronized (template) {
            InterpretedCode code = template.attachment instanceof InterpretedCode rival && rival.space == this
                    ? rival
                    : new InterpretedCode(this, template);
            template.attachment = code;
            return code;
        }
    }
}
