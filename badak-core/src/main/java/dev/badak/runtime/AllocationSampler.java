package dev.badak.runtime;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * Estimates the memory that a realm retains. Every so many allocated bytes it tracks one object weakly; the samples that
 * survive collection stand for what is still reachable, from anywhere, compiled frames included.
 */
public final class AllocationSampler {
    /** A typical small object or scope with what it alone holds. */
    public static final int SMALL_OBJECT = 64;

    private final int interval;
    private final Runnable onSample;
    private final Set<Sample> samples = new HashSet<>();
    private final ReferenceQueue<Object> collected = new ReferenceQueue<>();
    private final SplittableRandom random = new SplittableRandom(1);
    private long untilSample;
    private long sinceSample;
    private long retained;

    private static final class Sample extends WeakReference<Object> {
        final long bytes;

        Sample(Object object, long bytes, ReferenceQueue<Object> queue) {
            super(object, queue);
            this.bytes = bytes;
        }
    }

    /** {@code onSample} runs on the script's thread, and may terminate it. */
    public AllocationSampler(int interval, Runnable onSample) {
        this.interval = interval;
        this.onSample = onSample;
    }

    public void allocated(Object object, int bytes) {
        sinceSample += bytes;
        if (sinceSample >= untilSample) {
            samples.add(new Sample(object, sinceSample, collected));
            retained += sinceSample;
            sinceSample = 0;
            // At random, so that a loop that keeps every other object cannot hide them.
            untilSample = random.nextInt(interval * 2);
            onSample.run();
        }
    }

    /** Includes garbage that the JVM has not collected yet. */
    public long retainedBytes() {
        for (Reference<?> dead; (dead = collected.poll()) != null; ) {
            samples.remove((Sample) dead);
            retained -= ((Sample) dead).bytes;
        }
        return retained;
    }
}
