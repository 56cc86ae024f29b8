package dev.badak.runtime;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** Gives running code the numbers that stand for it on an agent's stack. The number of collected code is used again. */
public final class CodeRegistry {
    /** The id of a built-in's activation, which a trace leaves out. */
    public static final int NATIVE = 0;

    private static final ReferenceQueue<FrameSource> COLLECTED = new ReferenceQueue<>();

    /** Read without the lock, so that threads which make errors do not wait for each other. */
    private static volatile AtomicReferenceArray<@Nullable Registration> entries = new AtomicReferenceArray<>(256);

    private static int count = NATIVE + 1;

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
        int id = COLLECTED.poll() instanceof Registration dead ? dead.id : newId();
        entries.setRelease(id, new Registration(code, id));
        return id;
    }

    private static int newId() {
        if (count == entries.length()) {
            AtomicReferenceArray<@Nullable Registration> larger = new AtomicReferenceArray<>(count * 2);
            for (int id = 0; id < count; id++) {
                larger.setPlain(id, entries.getPlain(id));
            }
            entries = larger;
        }
        return count++;
    }

    private static @Nullable FrameSource find(int id) {
        Registration registration = entries.getAcquire(id);
        return registration == null ? null : registration.get();
    }

    static void addFrames(int id, int position, List<StackFrame> frames) {
        FrameSource code = find(id);
        if (code != null) {
            code.addFrames(position, frames);
        }
    }
}
