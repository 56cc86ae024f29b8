package dev.badak.compiler;

import dev.badak.bytecode.Bytecode;
import dev.badak.compiler.build.Callee;
import dev.badak.compiler.build.Request;
import dev.badak.feedback.Seen;
import dev.badak.interpreter.Body;
import dev.badak.interpreter.InterpretedCode;
import dev.badak.runtime.Entry;
import dev.badak.runtime.Linkage;
import org.jspecify.annotations.Nullable;

/** One way into a function that may get compiled code: its start, a loop's header or a point of resumption. */
final class Unit implements Compilation.Owner {
    private final Tiering tiering;
    private final Linkage linkage;
    private final int pc;

    /** Words of bytecode interpreted that this unit's code would have saved. */
    private long heat;

    private int[] registerTypes = {};
    private int attempts;
    private int fingerprint;
    private int postponements;
    private @Nullable Compilation pending;
    private @Nullable Compilation installed;
    private boolean hopeless;

    Unit(Tiering tiering, Linkage linkage, int pc) {
        this.tiering = tiering;
        this.linkage = linkage;
        this.pc = pc;
    }

    /** The installed code, if any. */
    @Nullable
    Object code() {
        Compilation waiting = pending;
        if (waiting != null && waiting.isFinished()) {
            pending = null;
            install(waiting);
        }
        return installed == null ? null : installed.code();
    }

    private void install(Compilation compilation) {
        hopeless = compilation.code() == null;
        if (!hopeless && compilation.confirm()) {
            installed = compilation;
            if (compilation.code() instanceof Entry entry) {
                linkage.entry = entry;
            }
        }
    }

    @Override
    public void discard(Compilation compilation) {
        if (installed == compilation) {
            installed = null;
            if (pc == Request.WHOLE_FUNCTION) {
                linkage.entry = linkage.code;
            }
        }
    }

    /** Adds heat, and compiles once there is enough and the feedback has settled. Only a region has a frame. */
    void warm(int words, @Nullable Object[] frame) {
        if (code() != null || pending != null || hopeless) {
            return;
        }
        Body body = InterpretedCode.bodyOf(linkage);
        heat += words;
        noteTypes(frame);
        long threshold = tiering.threshold(body, attempts);
        if (heat < threshold * 3 / 4) {
            return;
        }
        if (heat - words < threshold * 3 / 4) {
            fingerprint = body.fingerprint();
        }
        if (heat < threshold) {
            return;
        }
        if (!tiering.settings.eager() && fingerprint != body.fingerprint() && postponements++ < 4) {
            heat = threshold / 2;
            return;
        }
        heat = 0;
        postponements = 0;
        attempts++;
        Request request = new Request(
                Callee.of(linkage),
                pc,
                scopeDepthIn(frame),
                registerTypes.clone(),
                attempts,
                linkage.agent.sampler != null,
                tiering.newForcedExits());
        pending = new Compilation(tiering, this, request);
        tiering.submit(pending);
        code();
    }

    private void noteTypes(@Nullable Object[] frame) {
        registerTypes = registerTypes.length == frame.length ? registerTypes : new int[frame.length];
        for (int i = 0; i < frame.length; i++) {
            Object value = frame[i];
            registerTypes[i] |= value == null ? Seen.UNDEFINED : Seen.typeOf(value);
        }
    }

    private static int scopeDepthIn(@Nullable Object[] frame) {
        return frame.length > 0 && frame[Bytecode.SCOPE] instanceof Object[] scope ? Linkage.depthOf(scope) : 0;
    }
}
