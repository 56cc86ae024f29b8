package dev.badak.engine;

import dev.badak.runtime.Agent;
import dev.badak.runtime.AllocationSampler;
import java.lang.ref.WeakReference;
import java.util.function.BooleanSupplier;

/**
 * Decides whether an agent retains more than its cap. Only the agent's thread uses it.
 *
 * <p>A {@link Census} gives the verdict. It is slow, so it runs only when the agent may have passed the cap, and then
 * for a small share of the time unless the heap is filling up. It starts from the agent, and goes on from the sampler's
 * survivors. Those may have died since, so a verdict that rests on them is confirmed after a full collection.
 */
final class MemoryMeter {
    /** After a census, the script runs this many times as long before the next. */
    private static final int REST_FACTOR = 30;

    /** The rest ends early once the heap has lost one part in this many of its free room. */
    private static final int URGENT_SHARE = 6;

    /** Growth of the heap that no census explains is a strike at one part in this many of the free room. */
    private static final int STRIKE_SHARE = 3;

    /** One strike may be the work of another realm, which its own cap has stopped by the time of the next. */
    private static final int MAX_STRIKES = 2;

    private static final long UNKNOWN = Long.MAX_VALUE;

    private final Agent agent;
    private final AllocationSampler sampler;
    private final long cap;
    private final BooleanSupplier isAbandoned;

    /** By the last census. */
    private long retained;

    private long allocatedSinceCensus;
    private long allocatedSinceCollection;
    private boolean collectedSinceCensus;
    private long collections = UNKNOWN;
    private long restUntil = System.nanoTime();

    /** The least that has been in the heap since the last census. */
    private long lowWater = UNKNOWN;

    private long buffersLowWater = UNKNOWN;

    /** The least that has been in the heap apart from what the agent is known to retain, in this call and strike. */
    private long others = UNKNOWN;

    private int strikes;

    /** A census gives up when {@code isAbandoned} says that the script is to stop anyway. */
    MemoryMeter(Agent agent, AllocationSampler sampler, long cap, BooleanSupplier isAbandoned) {
        this.agent = agent;
        this.sampler = sampler;
        this.cap = cap;
        this.isAbandoned = isAbandoned;
    }

    void endCall() {
        others = UNKNOWN;
        strikes = 0;
    }

    /** Takes the bytes that the agent is known to have allocated since it last asked. */
    boolean isOverCap(long allocated) {
        allocatedSinceCensus += allocated;
        long count = Heap.collections();
        if (count > collections) {
            sampler.age();
            collectedSinceCensus = true;
            allocatedSinceCollection = 0;
        }
        collections = count;
        allocatedSinceCollection += allocated;
        long settled = Heap.settled();
        lowWater = Math.min(lowWater, settled);
        others = Math.min(others, Math.max(0, settled - retained));
        long buffers = Heap.inBuffers();
        buffersLowWater = Math.min(buffersLowWater, buffers);
        if (buffers - buffersLowWater > cap) {
            // Memory outside the heap brings on no collection, so its samples would never age.
            sampler.age();
            buffersLowWater = buffers;
            return examine();
        }
        if (settled + buffers + allocatedSinceCollection <= cap) {
            // The whole JVM holds less than the agent may.
            return false;
        }
        boolean isUrgent = settled - lowWater > (Heap.MAX - lowWater) / URGENT_SHARE;
        boolean mayBeOver = collectedSinceCensus || allocatedSinceCensus > cap - retained;
        return (isUrgent || (mayBeOver && System.nanoTime() - restUntil >= 0)) && examine();
    }

    private boolean examine() {
        long start = System.nanoTime();
        Census census = new Census(cap, isAbandoned);
        if (census.add(agent) > cap) {
            return true;
        }
        retained = addSurvivors(census);
        if ((retained > cap || isUnexplained(Heap.settled())) && !isAbandoned.getAsBoolean() && confirm()) {
            return true;
        }
        lowWater = Heap.settled();
        allocatedSinceCensus = 0;
        collectedSinceCensus = false;
        long end = System.nanoTime();
        restUntil = end + (end - start) * REST_FACTOR;
        return false;
    }

    private boolean confirm() {
        System.gc();
        long live = Heap.settled();
        if (Heap.collections() > collections) {
            collections = Heap.collections();
            sampler.age();
        }
        Census census = new Census(cap, isAbandoned);
        census.add(agent);
        retained = addSurvivors(census);
        if (isUnexplained(live)) {
            others = live - retained;
            strikes++;
        }
        return retained > cap || strikes >= MAX_STRIKES;
    }

    private long addSurvivors(Census census) {
        for (WeakReference<Object> sample : sampler.survivors()) {
            census.add(sample.get());
        }
        return census.finish();
    }

    /** The last line of defence, against a hoard that no sample leads to. */
    private boolean isUnexplained(long heapBytes) {
        return heapBytes - retained - others > Math.max(cap, (Heap.MAX - others) / STRIKE_SHARE);
    }
}
