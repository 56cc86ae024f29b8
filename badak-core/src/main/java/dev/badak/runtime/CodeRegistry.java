package dev.badak.runtime;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives running code the numbers that stand for it on an agent's stack. The number of collected code is used again. */
public final class CodeRegistry {
    /** The id of a built-in's activation, which a trace leaves out. */
    public static final int NATIVE = 0;

    private static final List<@Nullable Registration> ENTRIES = new ArrayList<>(Collections.singleton(null));
    private static final ReferenceQueue<FrameSource> COLLECTED = new ReferenceQueue<>();

    /** Interpreted or compiled code. */
    public interface FrameSource {
        /** Adds the calls that are active at a position of this code, innermost first. */
        void addFrames(int position, List<StackFrame> frames);
    }

    private static final class Registration extends WeakReference<FrameSource> {
        final int id;

        Registration(FrameSource code, int id) {
            super(code, COLLECTED);
            this.id = id;
        }
    }

    private CodeRegistry() {}

    public static synchronized int register(FrameSource code) {
        if (COLLECTED.poll() instanceof Registration dead) {
            ENTRIES.set(dead.id, new Registration(code, dead.id));
            return dead.id;
        }
        ENTRIES.add(new Registration(code, ENTRIES.size()));
        return ENTRIES.size() - 1;
    }

    private static synchronized @Nullable FrameSource find(int id) {
        Registration registration = ENTRIES.get(id);
        return registration == null ? null : registration.get();
    }

    static void addFrames(int id, int position, List<StackFrame> frames) {
        FrameSource code = find(id);
        if (code != null) {
            code.addFrames(position, frames);
        }
    }
}
