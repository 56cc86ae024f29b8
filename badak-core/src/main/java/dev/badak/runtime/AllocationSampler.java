package dev.badak.runtime;

import dev.badak.values.Work;
import java.lang.ref.WeakReference;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Finds what only the variables of running code hold, which Java cannot read. It keeps weak references to every large
 * allocation and to a sample of the small ones. Those that outlive a collection lead to the rest.
 */
public final class AllocationSampler {
    /** The mean number of bytes between two samples. */
    private static final int INTERVAL = 1 << 17;

    private static final int BYTES_PER_REPORT = 1 << 20;
    private static final int MIN_SWEEP_SIZE = 1 << 12;

    private final Listener listener;
    private List<WeakReference<Object>> samples = new ArrayList<>(0);
    private int sweepSize = MIN_SWEEP_SIZE;

    /** How many samples, from the first, were taken before the latest {@link #age}. */
    private int aged;

    private int untilSample = INTERVAL;
    private long unreported;

    /** Runs on the script's thread, and may stop it. */
    public interface Listener {
        void allocated(long bytes);
    }

    public AllocationSampler(Listener listener) {
        this.listener = listener;
    }

    /** For a new object or scope. The object comes first, as it does in a load, so the compiler can drop both. */
    public static void small(Object object, AllocationSampler sampler) {
        sampler.count(object, Work.OBJECT_BYTES);
    }

    /** For what a built-in returns, new or not. One that returns nothing large may have added to its receiver. */
    public static void result(Object value, Object receiver, AllocationSampler sampler) {
        if (value instanceof JSObject) {
            sampler.count(value, Work.OBJECT_BYTES);
        } else if (value instanceof String text) {
            sampler.count(value, text.length() * Work.CHAR_BYTES);
        } else if (value instanceof BigInteger integer) {
            sampler.count(value, integer.bitLength() / Byte.SIZE);
        } else if (receiver instanceof JSObject) {
            sampler.count(receiver, Work.OBJECT_BYTES);
        }
    }

    private void count(Object object, int bytes) {
        untilSample -= bytes;
        if (untilSample < 0) {
            // At random, so that a loop that keeps every other object cannot hide them.
            untilSample = ThreadLocalRandom.current().nextInt(2 * INTERVAL);
            track(object, Math.max(bytes, INTERVAL));
        }
    }

    void track(Object object, long bytes) {
        if (samples.size() >= sweepSize) {
            sweep();
        }
        samples.add(new WeakReference<>(object));
        unreported += bytes;
        if (unreported >= BYTES_PER_REPORT) {
            long reported = unreported;
            unreported = 0;
            listener.allocated(reported);
        }
    }

    /** Drops the samples that have been collected, and repeats. */
    private void sweep() {
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<WeakReference<Object>> kept = new ArrayList<>();
        int agedKept = 0;
        for (int i = 0; i < samples.size(); i++) {
            Object object = samples.get(i).get();
            if (object != null && seen.add(object)) {
                kept.add(samples.get(i));
                agedKept += i < aged ? 1 : 0;
            }
        }
        samples = kept;
        aged = agedKept;
        sweepSize = Math.max(MIN_SWEEP_SIZE, 4 * kept.size());
    }

    /** Notes that the JVM has collected garbage since the samples so far, or all but the last few, were taken. */
    public void age() {
        aged = samples.size();
    }

    /** The samples that have outlived a collection. Some may have died since. */
    public List<WeakReference<Object>> survivors() {
        return samples.subList(0, aged);
    }

    /** For when no code is running, so that what the host keeps of a script's results is not the script's. */
    public void clear() {
        if (!samples.isEmpty()) {
            samples = new ArrayList<>(0);
            sweepSize = MIN_SWEEP_SIZE;
            aged = 0;
        }
    }
}
