package dev.badak.compiler;

import dev.badak.compiler.build.Callee;
import dev.badak.compiler.build.Request;
import dev.badak.interpreter.InterpretedCode;
import dev.badak.runtime.Entry;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A function that many realms run, none of them for long. Its code embeds nothing of any realm, and is the first entry
 * of each new linkage. Any thread may call here.
 */
final class SharedUnit implements Compilation.Owner {
    private final Tiering tiering;
    private final InterpretedCode code;
    private final boolean samplesAllocations;

    private volatile @Nullable Compilation current;

    /** The count of interpreted calls at which to compile next. */
    private volatile long due;

    private int attempts;

    SharedUnit(Tiering tiering, InterpretedCode code, boolean samplesAllocations) {
        this.tiering = tiering;
        this.code = code;
        this.samplesAllocations = samplesAllocations;
        this.due = tiering.sharedThreshold(0);
    }

    @Nullable
    Entry entry(int invocations) {
        Compilation compilation = current;
        if (compilation == null && invocations >= due) {
            compile();
            compilation = current;
        }
        return compilation != null && compilation.isFinished() ? (Entry) compilation.code() : null;
    }

    private synchronized void compile() {
        if (current == null) {
            Request request = new Request(
                    new Callee(code, null),
                    Request.WHOLE_FUNCTION,
                    0,
                    new int[0],
                    ++attempts,
                    samplesAllocations,
                    tiering.newForcedExits());
            Compilation compilation = new Compilation(tiering, this, request);
            current = compilation;
            tiering.submit(compilation);
        }
    }

    @Override
    public synchronized void discard(Compilation compilation) {
        if (current == compilation) {
            due = Objects.requireNonNull(code.existingBody()).feedback.invocations + tiering.sharedThreshold(attempts);
            current = null;
        }
    }
}
