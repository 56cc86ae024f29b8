package dev.badak.engine;

import java.lang.management.BufferPoolMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;
import java.util.List;

/** Readings of the JVM's whole heap. Loading this class is slow, so only a memory limit that comes into play does. */
final class Heap {
    static final long MAX = Runtime.getRuntime().maxMemory();

    private static final List<GarbageCollectorMXBean> COLLECTORS = ManagementFactory.getGarbageCollectorMXBeans();
    private static final List<MemoryPoolMXBean> POOLS = ManagementFactory.getMemoryPoolMXBeans();
    private static final List<BufferPoolMXBean> BUFFERS = ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class);

    private Heap() {}

    static long collections() {
        long count = 0;
        for (GarbageCollectorMXBean collector : COLLECTORS) {
            count += collector.getCollectionCount();
        }
        return count;
    }

    /** The bytes in use, without the new objects that no collection has looked at, most of which are garbage. */
    static long settled() {
        long bytes = 0;
        for (MemoryPoolMXBean pool : POOLS) {
            if (pool.getType() == MemoryType.HEAP) {
                MemoryUsage usage = takesNewObjects(pool.getName()) ? pool.getCollectionUsage() : pool.getUsage();
                bytes += usage == null ? 0 : usage.getUsed();
            }
        }
        return bytes;
    }

    /** The bytes outside the heap, where shared buffers are. */
    static long inBuffers() {
        long bytes = 0;
        for (BufferPoolMXBean pool : BUFFERS) {
            bytes += pool.getMemoryUsed();
        }
        return bytes;
    }

    private static boolean takesNewObjects(String pool) {
        return !pool.contains("Old") && !pool.contains("Tenured") && !pool.contains("Survivor");
    }
}
