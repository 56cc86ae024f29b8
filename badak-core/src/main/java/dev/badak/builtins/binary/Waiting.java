package dev.badak.builtins.binary;

import dev.badak.runtime.Agent;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.ObjectTemplate;
import dev.badak.runtime.PendingJobs;
import dev.badak.runtime.Realm;
import dev.badak.runtime.async.Promise;
import dev.badak.runtime.binary.BinaryMessages;
import dev.badak.runtime.binary.SharedMemory;
import dev.badak.runtime.binary.TypedArray;
import dev.badak.runtime.binary.WaiterLists;
import dev.badak.values.Keys;
import dev.badak.values.PropertyKey;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One <a href="https://tc39.es/ecma262/#sec-dowait">wait</a> for an element of shared memory to be notified. */
final class Waiting {
    private static final ObjectTemplate RESULT = new ObjectTemplate(PropertyKey.of("async"), Keys.VALUE);
    private static final String NOT_EQUAL = "not-equal";
    private static final String TIMED_OUT = "timed-out";

    private final WaiterLists lists;
    private final TypedArray array;
    private final int index;
    private final long expected;
    private final double timeoutMillis;

    Waiting(WaiterLists lists, TypedArray array, int index, long expected, double timeoutMillis) {
        this.lists = lists;
        this.array = array;
        this.index = index;
        this.expected = expected;
        this.timeoutMillis = timeoutMillis;
    }

    /** Returns how many it woke. */
    static int wake(TypedArray array, int index, int limit) {
        SharedMemory memory = array.buffer.shared;
        List<WaiterLists.Waiter> waiters =
                memory == null ? List.of() : memory.waiters.take(array.bytePosition(index), limit);
        for (WaiterLists.Waiter waiter : waiters) {
            waiter.wake();
        }
        return waiters.size();
    }

    /** Inside the critical section: the outcome if there is nothing to wait for. */
    private @Nullable String immediateOutcome() {
        return AtomicCells.load(array, index) != expected ? NOT_EQUAL : timeoutMillis == 0 ? TIMED_OUT : null;
    }

    /** Whoever takes the waiter off its list first, a notifier or the waiter itself, decides the outcome. */
    private String leave(WaiterLists.Waiter waiter) {
        return lists.remove(array.bytePosition(index), waiter) ? TIMED_OUT : "ok";
    }

    String block(Agent agent) {
        if (!agent.canBlock) {
            throw BinaryMessages.CANNOT_BLOCK.error();
        }
        BlockedThread waiter = new BlockedThread();
        synchronized (lists) {
            String outcome = immediateOutcome();
            if (outcome != null) {
                return outcome;
            }
            lists.add(array.bytePosition(index), waiter);
        }
        String outcome;
        try {
            waiter.sleep(agent, (long) Math.ceil(timeoutMillis * 1e6));
        } finally {
            outcome = leave(waiter);
        }
        return outcome;
    }

    JSObject promise(Realm realm) {
        synchronized (lists) {
            String outcome = immediateOutcome();
            if (outcome != null) {
                return RESULT.create(realm, false, outcome);
            }
            PendingPromise waiter = new PendingPromise(realm);
            waiter.ticket = realm.agent.pendingJobs().add(waiter, timeoutMillis);
            lists.add(array.bytePosition(index), waiter);
            return RESULT.create(realm, true, waiter.promise);
        }
    }

    private static final class BlockedThread implements WaiterLists.Waiter {
        private final CountDownLatch notified = new CountDownLatch(1);

        @Override
        public void wake() {
            notified.countDown();
        }

        void sleep(Agent agent, long nanos) {
            long start = System.nanoTime();
            try {
                for (long left = nanos; left > 0; left = nanos - (System.nanoTime() - start)) {
                    if (notified.await(Math.min(left, PendingJobs.POLL_NANOS), TimeUnit.NANOSECONDS)) {
                        return;
                    }
                    agent.poll();
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw PendingJobs.interrupted(agent);
            }
        }
    }

    private final class PendingPromise implements WaiterLists.Waiter, Runnable {
        private final Agent agent;
        private final Promise promise;
        private PendingJobs.@Nullable Ticket ticket;

        PendingPromise(Realm realm) {
            this.agent = realm.agent;
            this.promise = new Promise(realm);
        }

        @Override
        public void wake() {
            PendingJobs.Ticket job = Objects.requireNonNull(ticket);
            if (agent == Agent.current()) {
                job.runNow();
            } else {
                job.wake();
            }
        }

        @Override
        public void run() {
            promise.resolve(leave(this));
        }
    }
}
